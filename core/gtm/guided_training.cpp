#include "core/gtm/annealing.h"
#include "core/gtm/aspect_update.h"
#include "core/gtm/forecast_fit.h"
#include "core/gtm/guided_plan.h"
#include "core/gtm/positions.h"
#include "core/gtm/row_sums.h"
#include "core/gtm/training.h"

#include <stdexcept>
#include <utility>

namespace hazemap {
namespace {

/// A territory is small and its rows start in order, so it needs far less annealing than a whole map. As in Annealing,
/// σ falls during the first 70% of these iterations.
constexpr int scheduledIterations = 14;
constexpr double startWidthShare = 0.6;
constexpr int updateRounds = 1;

/// While the map anneals on a sample, every so many iterations take all rows, to give a picture.
constexpr int iterationsPerFullPass = 5;

/// Training ends when an iteration gains less than this, in nats per step: a tenth of a percent of perplexity.
constexpr double leastGainPerStep = 1e-3;
/// For the progress bar: so many more steps are expected for as long as the score rises.
constexpr int expectedFurtherSteps = 3;

/// The pseudo-counts of the symbol shares, relative to the real ones.
constexpr float sharePriorWeight = 0.05F;

/// Makes shares of the counts that fell to each aspect, smoothed towards those of all aspects together.
void normaliseShares(Matrix<float>& counts, const Chain& chain) {
    const auto aspects = static_cast<float>(counts.cols());
    std::vector<float> scales(counts.cols());
    for (std::size_t symbol = 0; symbol < counts.rows(); ++symbol) {
        const auto row = counts.row(symbol);
        const float prior = sharePriorWeight * std::reduce(row.begin(), row.end()) / aspects + chain.unigram[symbol];
        std::ranges::transform(row, row.begin(), [prior](float count) { return count + prior; });
        addScaled(scales, row);
    }
    std::ranges::transform(scales, scales.begin(), [](float total) { return 1 / total; });
    for (std::size_t symbol = 0; symbol < counts.rows(); ++symbol) {
        multiplyBy(counts.row(symbol), scales);
    }
}

/// Each row lies in its segment's territory. The map anneals, on a sample if the data is large, and then learns until
/// the score of the rows that are set aside stops rising. The last step fits the forecast on those rows, and then
/// learns from them too.
class GuidedTraining final : public GtmTraining {
public:
    GuidedTraining(const SymbolRows& data, std::span<const Index> heldOut, const GtmOptions& options,
                   GtmGuidance guidance);

    bool step(const std::stop_token& stop) override;

private:
    /// What comes next. A stop leaves the phase as it was, and the next step resumes there.
    enum class Phase { Prepare, Start, Improve, Pass, FitForecast, PassOverAll, Finished };

    void prepare(const std::stop_token& stop);
    void countRows(const std::stop_token& stop);
    void improve(const std::stop_token& stop);
    void fitForecast(const std::stop_token& stop);
    bool scoreHasStopped(const GuidedRows::LogLifts& lifts);
    void publish();

    bool isAnnealing(int iterations) const { return iterations < Annealing::lengthOf(schedule_); }
    bool isDraft(int iterations) const {
        return sample_ && isAnnealing(iterations) && iterations != 1 && iterations % iterationsPerFullPass != 0 &&
               iterations < options_.iterations && !closing_;
    }
    GuidedRows& rowsOfIteration() { return sample_ && (iterations_ == 0 || isDraft(iterations_)) ? *sample_ : *all_; }

    GtmGuidance guidance_;
    GtmOptions schedule_; ///< The options that Annealing is given.
    GuidedRows::Roles roles_;
    std::unique_ptr<GuidedRows> all_;
    std::unique_ptr<GuidedRows> sample_;
    std::unique_ptr<AspectUpdate> update_;

    Phase phase_ = Phase::Prepare;
    std::shared_ptr<Gtm> working_;
    int iterations_ = 0;   ///< How many updates `working_` has had.
    bool closing_ = false; ///< Whether the last step has begun.
    double lastScore_ = -std::numeric_limits<double>::infinity();
    std::shared_ptr<const ForecastBlend> blend_;
};

GuidedTraining::GuidedTraining(const SymbolRows& data, std::span<const Index> heldOut, const GtmOptions& options,
                               GtmGuidance guidance)
    : GtmTraining(data, heldOut, options), guidance_(std::move(guidance)) {
    options_.kind = GtmKind::Gtm;
    options_.endState = options.endState && data.ordered();
    const auto isInSquare = [](Point start) { return std::abs(start.x) <= 1.001 && std::abs(start.y) <= 1.001; };
    if (guidance_.segmentCount == 0 || guidance_.segmentCount > options_.pointLattice().size() ||
        guidance_.segmentOfRow.size() != data.size() || guidance_.startOfRow.size() != data.size() ||
        !allBelow(guidance_.segmentOfRow, guidance_.segmentCount) ||
        !std::ranges::all_of(guidance_.startOfRow, isInSquare)) {
        throw std::invalid_argument("every row needs a segment and a start, and every segment a point");
    }
    if (data.size() == 0) {
        throw std::invalid_argument("there is no row to learn from");
    }
    schedule_ = options_;
    schedule_.iterations = std::min(options.iterations, scheduledIterations);
    if (options.startWidth <= 0) {
        schedule_.startWidth = std::max(options.endWidth, startWidthShare * Annealing(schedule_, 0).width);
    }
    result_.progress.total = schedule_.iterations + 1;
}

void GuidedTraining::prepare(const std::stop_token& stop) {
    roles_.heldOut = heldOutFlags();
    roles_.setAside = setAsideRows(roles_.heldOut, options_.seed);
    const auto chain = estimateChain(roles_.heldOut, guidedPairLimit(data_, options_), stop);
    if (stop.stop_requested()) {
        return;
    }
    update_ = std::make_unique<AspectUpdate>(chain, options_);
    working_ = std::make_shared<Gtm>(update_->initialModel({}));
    working_->width = Annealing(schedule_, 0).width;
    if (chain->order > 0) {
        working_->guide.symbolShares = Matrix<float>(chain->vocabulary.size(), working_->aspects.cols());
        normaliseShares(working_->guide.symbolShares, *chain);
    }
    countRows(stop);
}

void GuidedTraining::countRows(const std::stop_token& stop) {
    Gtm& model = *working_;
    const Groups rowsOfSegment = Groups::invert(guidance_.segmentOfRow, guidance_.segmentCount);
    planTerritories(model, rowsOfSegment, guidance_.startOfRow, roles_.heldOut);
    const std::vector<Index> once(guidance_.segmentCount, 1);
    all_ = std::make_unique<GuidedRows>(model, data_, rowsOfSegment, once, roles_, guidance_.startOfRow, stop);
    if (const auto sample = AnnealingSample::draw(data_, rowsOfSegment, roles_, model.aspects.rows(), options_.seed)) {
        sample_ = std::make_unique<GuidedRows>(model, data_, sample->rowsOfSegment, sample->weights, roles_,
                                               guidance_.startOfRow, stop);
    }
    if (stop.stop_requested()) {
        return;
    }

    MergedRows merged{std::vector<Index>(data_.size())};
    for (Index segment = 0; segment < guidance_.segmentCount; ++segment) {
        addToTotals(all_->countsOf(segment));
        appendForPlacement(result_.counts, merged.distinctOf, all_->countsOf(segment), rowsOfSegment[segment]);
    }
    result_.counts.merged = std::make_shared<const MergedRows>(std::move(merged));
    temperOnlyLongRows();
    schedule_.temper = options_.temper;
    all_->learnFromSetAside(false);
    guidance_ = {};
    phase_ = Phase::Start;
}

void GuidedTraining::improve(const std::stop_token& stop) {
    const Gtm& last = *working_;
    auto next = std::make_shared<Gtm>(Gtm{last.kind, last.chain, last.aspectLattice, last.pointLattice,
                                          Annealing(schedule_, iterations_ + 1).width, last.aspects, last.weights});
    next->guide = last.guide;
    GuidedRows& rows = rowsOfIteration();
    if (Matrix<float>& shares = next->guide.symbolShares; !shares.empty()) {
        rows.attributeSymbols(shares, stop);
        normaliseShares(shares, *last.chain);
    }
    const auto attribute = [&](Matrix<float>& aspects) { rows.attributeSteps(aspects, stop); };
    if (update_->updateAspects(next->aspects, updateRounds, attribute, stop)) {
        working_ = std::move(next);
        ++iterations_;
        phase_ = Phase::Pass;
    }
}

void GuidedTraining::fitForecast(const std::stop_token& stop) {
    closing_ = true;
    sample_.reset();
    if (!data_.areDocuments()) {
        blend_ = std::make_shared<const ForecastBlend>(
            fitForecastBlend(*working_, data_, roles_.heldOut, roles_.setAside, stop));
    }
    if (!stop.stop_requested()) {
        all_->learnFromSetAside(true);
        phase_ = Phase::PassOverAll;
    }
}

bool GuidedTraining::scoreHasStopped(const GuidedRows::LogLifts& lifts) {
    // Fewer than ten rows leave none to set aside.
    const auto setAside = static_cast<double>(std::ranges::count(roles_.setAside, true));
    const double perRow = setAside > 0 ? lifts.setAside / setAside : lifts.training / trainingRows();
    const double gain = perRow - std::exchange(lastScore_, perRow);
    return !isAnnealing(iterations_ - 1) && gain <= leastGainPerStep * meanTrainingSteps();
}

void GuidedTraining::publish() {
    const GuidedRows::LogLifts lifts = all_->logLifts();
    all_->recordUse(*working_);
    result_.model = working_;
    result_.summaries = all_->summaries();
    result_.history.push_back(meanLikelihoods(lifts.training, lifts.heldOut));
    result_.blend = blend_;

    int stepsLeft = 0;
    if (closing_) {
        phase_ = Phase::Finished;
    } else if (scoreHasStopped(lifts) || iterations_ >= options_.iterations) {
        phase_ = Phase::FitForecast;
        stepsLeft = 1;
    } else {
        phase_ = Phase::Improve;
        const int expectedEnd = std::max(iterations_, Annealing::lengthOf(schedule_)) + expectedFurtherSteps;
        stepsLeft = 1;
        for (int iteration = iterations_ + 1; iteration <= std::min(expectedEnd, options_.iterations); ++iteration) {
            stepsLeft += isDraft(iteration) ? 0 : 1;
        }
    }
    ++result_.progress.done;
    result_.progress.total = result_.progress.done + stepsLeft;
}

bool GuidedTraining::step(const std::stop_token& stop) {
    while (phase_ != Phase::Finished && !stop.stop_requested()) {
        if (phase_ == Phase::Prepare) {
            prepare(stop);
        } else if (phase_ == Phase::Improve) {
            improve(stop);
        } else if (phase_ == Phase::FitForecast) {
            fitForecast(stop);
        } else if (phase_ == Phase::Start) {
            rowsOfIteration().runFromStarts(*working_, stop);
            phase_ = stop.stop_requested() ? phase_ : Phase::Improve;
        } else {
            rowsOfIteration().run(*working_, Annealing(schedule_, iterations_).longest, stop);
            if (stop.stop_requested()) {
                break;
            }
            if (phase_ == Phase::Pass && !isDraft(iterations_)) {
                publish();
                return true;
            }
            phase_ = Phase::Improve;
        }
    }
    return phase_ == Phase::Finished;
}

} // namespace

std::unique_ptr<GtmTraining> guidedTraining(const SymbolRows& data, std::span<const Index> heldOut,
                                            const GtmOptions& options, GtmGuidance guidance) {
    return std::make_unique<GuidedTraining>(data, heldOut, options, std::move(guidance));
}

} // namespace hazemap
