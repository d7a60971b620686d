#include "core/segments/counts.h"

#include "core/data/random_bits.h"
#include "core/segments/agreement.h"

#include <cmath>
#include <numeric>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr Index fewestSegments = 6;
constexpr Index mostSegments = 12;
/// Short of a half, so that other data from the same source stays under a half too.
constexpr double largestShare = 0.47;

/// Whether the last segment of `trials[at]` took away far more scatter than one more does, as with separate groups.
bool endsClearGroups(std::span<const CountTrial> trials, std::size_t at) {
    // Fewer segments than usual have a further test to pass.
    const double clearElbow = trials[at].count < fewestSegments ? 3 : 4;
    const double gain = trials[at - 1].scatter - trials[at].scatter;
    const double next = trials[at].scatter - trials[at + 1].scatter;
    const double noticeable = std::max(0.05 * trials[at].scatter, 0.005 * trials.front().scatter);
    return gain > clearElbow * next && gain > noticeable && trials[at].agreement > 0.9;
}

/// How well the borders repeat that `fine` adds to `coarse`: about 0 if they fall anywhere, and 1 at best.
double addedAgreement(const CountTrial& coarse, const CountTrial& fine, std::span<const float> weights) {
    const double given = Agreement(coarse.own.labels, std::span(fine.labels).first(1), weights, fine.count).randIndex;
    return (fine.agreement - given) / std::max(1 - given, 1e-9);
}

/// Whether a few groups are beyond doubt, and each usual number would only cut them into pieces that do not repeat.
bool needsNoMore(const CountTrial& few, std::span<const CountTrial> usual, std::span<const float> weights,
                 const Resamples& resamples) {
    // Where the space stays the same, even pieces of one round cloud repeat fairly well.
    const double repeating = resamples.positions.empty() ? 0.85 : 0.4;
    return few.agreement > 0.95 && std::ranges::none_of(usual, [&](const CountTrial& fine) {
               return addedAgreement(few, fine, weights) > repeating;
           });
}

/// A number that changes by chance is itself a disagreement. So there is a usual one, and each step away from it must
/// gain more than the error of the estimate. Where the rows' own places are in doubt, each border costs more of them.
Index bestAgreed(std::span<const CountTrial> trials, const Resamples& resamples) {
    constexpr double agreementPerStep = 0.06;
    const double usual = resamples.thinsRows ? fewestSegments : 8;
    // Where no number keeps the largest segment small, as when most rows are identical, size cannot decide.
    const double allowed =
        std::max(largestShare, std::ranges::min_element(trials, {}, &CountTrial::largest)->largest + 0.02);
    const auto merit = [&](const CountTrial& trial) {
        return std::pair(trial.largest <= allowed, trial.agreement - agreementPerStep * std::abs(trial.count - usual));
    };
    return std::ranges::max_element(trials, {}, merit)->count;
}

} // namespace

CountTrials::CountTrials(const std::vector<KMeans>& versions, std::uint64_t seed)
    : weights_(versions.front().weights()), searches_(versions.size()) {
    tbb::parallel_for(std::size_t{0}, versions.size(), [&](std::size_t version) {
        searches_[version] = std::make_unique<CentreSearch>(versions[version], randomBits(seed, version));
    });
}

CountTrial CountTrials::tryCount(Index count) const {
    const std::size_t chains = count < fewestSegments ? 1 : 2;
    CountTrial trial{.count = count, .labels = std::vector<std::vector<Index>>(searches_.size())};
    tbb::parallel_for(std::size_t{0}, searches_.size(), [&](std::size_t version) {
        Clustering found = searches_[version]->best(count, chains);
        trial.labels[version] = found.labels;
        if (version == 0) {
            trial.own = std::move(found);
        }
    });
    const std::size_t pairs = searches_.size() * (searches_.size() - 1) / 2;
    for (std::size_t version = 1; version < searches_.size(); ++version) {
        const Agreement withEarlier(trial.labels[version], std::span(trial.labels).first(version), weights_, count);
        trial.agreement += withEarlier.randIndex * static_cast<double>(version) / static_cast<double>(pairs);
    }
    const std::vector<double> sizes = weightPerLabel(trial.own.labels, weights_, count);
    trial.largest = std::ranges::max(sizes) / std::max(std::reduce(sizes.begin(), sizes.end()), 1e-30);
    trial.scatter = trial.own.scatter(weights_);
    return trial;
}

CountTrial CountTrials::choose(const Resamples& resamples, const std::stop_token& stop) const {
    constexpr double rowsPerSegment = 5;
    const double rows = std::transform_reduce(weights_.begin(), weights_.end(), 0.0, std::plus(),
                                              [](float weight) { return double{std::ceil(weight)}; });
    const auto most = static_cast<Index>(std::clamp(rows / rowsPerSegment, 2.0, double{mostSegments}));
    std::vector<CountTrial> trials;
    for (Index count = 1; count <= most + 1; ++count) {
        trials.push_back(tryCount(count));
        if (stop.stop_requested()) {
            return std::move(trials.back());
        }
    }
    const auto usual = std::span(trials).first(most).subspan(std::min(fewestSegments, most) - 1);
    for (std::size_t at = most - 1; at > 0; --at) {
        const CountTrial& trial = trials[at];
        if (endsClearGroups(trials, at) &&
            (trial.count >= usual.front().count ? trial.largest <= largestShare
                                                : needsNoMore(trial, usual, weights_, resamples))) {
            return std::move(trials[at]);
        }
    }
    return std::move(trials[bestAgreed(usual, resamples) - 1]);
}

} // namespace hazemap
