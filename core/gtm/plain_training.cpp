#include "core/gtm/annealing.h"
#include "core/gtm/aspect_update.h"
#include "core/gtm/row_sums.h"
#include "core/gtm/symbol_plane.h"
#include "core/gtm/training.h"

#include <tbb/parallel_for.h>

#include <optional>

namespace hazemap {
namespace {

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

/// Every row may lie anywhere. A step is one iteration on all points, with any drafts before it (see Annealing).
class PlainTraining final : public GtmTraining {
public:
    PlainTraining(const SymbolRows& data, std::span<const Index> heldOut, const GtmOptions& options)
        : GtmTraining(data, heldOut, options) {
        options_.iterations = options.kind == GtmKind::Global ? 1 : options.iterations;
        result_.progress.total = options_.iterations;
    }

    bool step(const std::stop_token& stop) override;

private:
    bool prepare(const std::stop_token& stop);
    bool improve(const std::stop_token& stop);
    bool passOverData(const std::stop_token& stop);
    bool isDraft() const { return working_->pointLattice != options_.pointLattice(); }

    std::optional<DataPass> pass_;
    std::optional<AspectUpdate> update_;
    Posteriors posteriors_;

    // The work of the current step. A stop may leave it before or after the update, and the next step resumes there.
    std::shared_ptr<Gtm> working_;
    bool awaitsPass_ = false;
    int iterations_ = 0; ///< How many updates `working_` has had.
    std::vector<PosteriorSummary> summaries_;
    std::vector<GtmLikelihoods> likelihoods_; ///< Per iteration.
};

bool PlainTraining::prepare(const std::stop_token& stop) {
    const std::vector<bool> heldOut = heldOutFlags();
    const auto chain = estimateChain(heldOut, mostModelledPairs(options_), stop);
    if (stop.stop_requested()) {
        return false;
    }
    result_.counts = Counts::ofAll(*chain, data_, heldOut, stop);
    pass_.emplace(result_.counts, options_.pointLattice().size(), stop);
    const bool ordersCells = options_.kind == GtmKind::Gtm && !stop.stop_requested();
    const auto plane =
        ordersCells ? symbolPlane(chain->vocabulary, data_, heldOut, options_.seed, stop) : std::vector<Point>();
    if (stop.stop_requested()) {
        return false;
    }
    addToTotals(result_.counts);
    temperOnlyLongRows();
    update_.emplace(chain, options_);
    working_ = std::make_shared<Gtm>(update_->initialModel(plane));
    awaitsPass_ = true;
    return true;
}

bool PlainTraining::improve(const std::stop_token& stop) {
    auto next = update_->improve(*working_, pass_->statistics(), stop);
    if (!next) {
        return false;
    }
    working_ = std::move(next);
    ++iterations_;
    awaitsPass_ = true;
    return true;
}

bool PlainTraining::passOverData(const std::stop_token& stop) {
    const Annealing annealing(options_, iterations_);
    if (options_.kind == GtmKind::Gtm) {
        working_->width = annealing.width;
        working_->pointLattice = annealing.points;
        working_->weights = annealing.priors;
    }
    posteriors_.loadAll(*working_, Basis(*working_), stop);
    summaries_.resize(result_.counts.size());
    pass_->run(posteriors_, annealing.longest, summaries_, stop);
    if (stop.stop_requested()) {
        return false;
    }
    awaitsPass_ = false;
    if (iterations_ > 0) {
        likelihoods_.push_back(
            meanLikelihoods(pass_->statistics().trainingLogLift, pass_->statistics().heldOutLogLift));
    }
    return true;
}

bool PlainTraining::step(const std::stop_token& stop) {
    if (!working_ && !prepare(stop)) {
        return false;
    }
    while (awaitsPass_ || iterations_ <= result_.progress.done || isDraft()) {
        if (!(awaitsPass_ ? passOverData(stop) : improve(stop))) {
            return false;
        }
    }

    recordUse(*working_, pass_->statistics());
    result_.model = working_;
    std::swap(result_.summaries, summaries_);
    result_.history = likelihoods_;
    result_.progress.done = iterations_;
    return true;
}

} // namespace

std::unique_ptr<GtmTraining> plainTraining(const SymbolRows& data, std::span<const Index> heldOut,
                                           const GtmOptions& options) {
    return std::make_unique<PlainTraining>(data, heldOut, options);
}

} // namespace hazemap
