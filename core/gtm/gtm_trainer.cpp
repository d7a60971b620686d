#include "core/gtm/gtm_trainer.h"

#include "core/gtm/annealing.h"
#include "core/gtm/aspect_update.h"
#include "core/gtm/positions.h"
#include "core/gtm/row_sums.h"
#include "core/gtm/symbol_plane.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>
#include <optional>

namespace hazemap {
namespace {

struct RowTotals {
    RowTotals() = default;
    RowTotals(const Counts& counts, std::span<const Index> copies) {
        for (std::size_t row = 0; row < counts.size(); ++row) {
            const auto values = counts.distinct.valuesOf(row);
            rows += copies[row];
            steps += copies[row] * std::reduce(values.begin(), values.end(), 0.0);
            globalLogLikelihood += copies[row] * counts.globalLogLikelihood[row];
        }
    }

    double mean(double logLift) const {
        return rows > 0 ? (globalLogLikelihood + logLift) / rows : std::numeric_limits<double>::quiet_NaN();
    }

    double rows = 0;
    double steps = 0;
    double globalLogLikelihood = 0;
};

void recordUse(Gtm& model, const PassStatistics& statistics) {
    const Chain& chain = *model.chain;
    model.rowUse.assign(statistics.rowUse().begin(), statistics.rowUse().end());
    model.contextUse = Matrix<float>(chain.contextCount(), model.pointLattice.size());
    tbb::parallel_for(Index{0}, chain.contextCount(), [&](Index context) {
        const auto use = sumRows(TaskRange(chain.firstFeature(context), chain.remainder(context) + 1, 512),
                                 model.contextUse.cols(), [&](const TaskRange& part, std::span<float> sums) {
                                     for (std::size_t feature = part.begin(); feature < part.end(); ++feature) {
                                         addScaled(sums, statistics.expected.row(feature));
                                     }
                                 });
        std::ranges::copy(use, model.contextUse.row(context).begin());
    });
}

} // namespace

struct GtmTrainer::State {
    bool prepare(const std::stop_token& stop);
    bool improve(const std::stop_token& stop);
    bool passOverData(const std::stop_token& stop);
    bool isDraft() const { return working->pointLattice != options.pointLattice(); }

    SymbolRows data;
    std::vector<Index> heldOutRows;
    GtmOptions options;

    Counts counts;
    RowTotals training;
    RowTotals heldOut;
    std::optional<DataPass> pass;
    std::optional<AspectUpdate> update;
    Posteriors posteriors;

    // The work of the current step. A stop may leave it before or after the update, and the next step resumes there.
    std::shared_ptr<Gtm> working;
    bool awaitsPass = false;
    int iterations = 0; ///< How many updates `working` has had.
    std::vector<PosteriorSummary> workingSummaries;
    std::vector<GtmLikelihoods> likelihoods; ///< Per iteration.

    // The last finished step.
    int done = 0;
    std::shared_ptr<const Gtm> model;
    std::vector<PosteriorSummary> summaries;
};

bool GtmTrainer::State::prepare(const std::stop_token& stop) {
    std::vector<bool> mask(data.size());
    for (const Index row : heldOutRows) {
        mask[row] = true;
    }
    const std::size_t points = options.pointLattice().size();
    const std::size_t maxPairs =
        options.maxTableSize / std::max<std::size_t>(16, points + options.aspectLattice().size());
    const auto chain =
        std::make_shared<const Chain>(Chain::estimate(Vocabulary::choose(data, mask, options.maxSymbols, stop),
                                                      options.order, options.endState, data, mask, maxPairs, stop));
    if (stop.stop_requested()) {
        return false;
    }
    counts = Counts::ofAll(*chain, data, mask, stop);
    pass.emplace(counts, points, stop);
    const bool ordersCells = options.kind == GtmKind::Gtm && !stop.stop_requested();
    const auto plane =
        ordersCells ? symbolPlane(chain->vocabulary, data, mask, options.seed, stop) : std::vector<Point>();
    if (stop.stop_requested()) {
        return false;
    }
    training = RowTotals(counts, counts.trainingCopies);
    heldOut = RowTotals(counts, counts.heldOutCopies);
    // Where most rows are short, they move the aspects, and the few long ones follow.
    options.temper = options.temper && training.steps > Annealing(options, 0).longest * training.rows;
    update.emplace(chain, options);
    working = std::make_shared<Gtm>(update->initialModel(plane));
    awaitsPass = true;
    return true;
}

bool GtmTrainer::State::improve(const std::stop_token& stop) {
    auto next = update->improve(*working, pass->statistics(), stop);
    if (!next) {
        return false;
    }
    working = std::move(next);
    ++iterations;
    awaitsPass = true;
    return true;
}

bool GtmTrainer::State::passOverData(const std::stop_token& stop) {
    const Annealing annealing(options, iterations);
    if (options.kind == GtmKind::Gtm) {
        working->width = annealing.width;
        working->pointLattice = annealing.points;
        working->weights = annealing.priors;
    }
    posteriors.loadAll(*working, Basis(*working), stop);
    workingSummaries.resize(counts.size());
    pass->run(posteriors, annealing.longest, workingSummaries, stop);
    if (stop.stop_requested()) {
        return false;
    }
    awaitsPass = false;
    if (iterations > 0) {
        const PassStatistics& statistics = pass->statistics();
        likelihoods.push_back({training.mean(statistics.trainingLogLift), heldOut.mean(statistics.heldOutLogLift),
                               training.mean(0), heldOut.mean(0)});
    }
    return true;
}

GtmTrainer::GtmTrainer(const SymbolRows& data, std::span<const Index> heldOut, const GtmOptions& options)
    : state_(std::make_unique<State>(State{data, {heldOut.begin(), heldOut.end()}, options})) {
    if (options.kind == GtmKind::Global) {
        state_->options.iterations = 1;
    }
}

GtmTrainer::~GtmTrainer() = default;

bool GtmTrainer::step(const std::stop_token& stop) {
    State& state = *state_;
    if (!state.working && !state.prepare(stop)) {
        return false;
    }
    while (state.awaitsPass || state.iterations <= state.done || state.isDraft()) {
        if (!(state.awaitsPass ? state.passOverData(stop) : state.improve(stop))) {
            return false;
        }
    }

    recordUse(*state.working, state.pass->statistics());
    state.model = state.working;
    std::swap(state.summaries, state.workingSummaries);
    state.done = state.iterations;
    return true;
}

Progress GtmTrainer::progress() const {
    return {state_->done, state_->options.iterations};
}

std::shared_ptr<const Gtm> GtmTrainer::model() const {
    return state_->model;
}

GtmPlacement GtmTrainer::placement() const {
    return placementOf(*state_->model, state_->counts, state_->summaries);
}

std::span<const GtmLikelihoods> GtmTrainer::history() const {
    return std::span(state_->likelihoods).first(state_->done);
}

} // namespace hazemap
