#include "core/data/indices.h"
#include "core/data/random_bits.h"
#include "core/segments/agreement.h"
#include "core/segments/centre_search.h"
#include "core/segments/plane.h"

#include <memory>
#include <numeric>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr Index fewestSegments = 6;
constexpr Index mostSegments = 12;
/// Short of a half, so that other data from the same source stays under a half too.
constexpr double largestShare = 0.47;
/// What a further segment must add to the agreement. Less is within the error of its estimate, and a number that
/// changes by chance is itself a disagreement.
constexpr double agreementPerSegment = 0.03;
/// Clear groups show as a last segment that takes away this many times more scatter than the next one would.
constexpr double clearElbow = 4;

/// One number of segments, tried on the rows and on each resample.
struct Trial {
    Clustering own;
    std::vector<std::vector<Index>> labels; ///< Per version of the rows.
    double agreement = 0;                   ///< Between any two versions.
    double scatter = 0;
    double largest = 0; ///< The share of the largest segment.
};

using Searches = std::vector<std::unique_ptr<CentreSearch>>;

Searches searchesOf(const std::vector<KMeans>& versions, std::uint64_t seed) {
    Searches searches(versions.size());
    tbb::parallel_for(std::size_t{0}, versions.size(), [&](std::size_t version) {
        searches[version] = std::make_unique<CentreSearch>(versions[version], randomBits(seed, version));
    });
    return searches;
}

Trial tryCount(const Searches& searches, std::span<const float> weights, Index count) {
    Trial trial{.labels = std::vector<std::vector<Index>>(searches.size())};
    tbb::parallel_for(std::size_t{0}, searches.size(), [&](std::size_t version) {
        Clustering found = searches[version]->best(count, 1);
        trial.labels[version] = found.labels;
        if (version == 0) {
            trial.own = std::move(found);
        }
    });
    const std::size_t pairs = searches.size() * (searches.size() - 1) / 2;
    for (std::size_t version = 1; version < searches.size(); ++version) {
        const Agreement withEarlier(trial.labels[version], std::span(trial.labels).first(version), weights, count);
        trial.agreement += withEarlier.randIndex * static_cast<double>(version) / static_cast<double>(pairs);
    }
    const std::vector<double> sizes = weightPerLabel(trial.own.labels, weights, count);
    trial.largest = std::ranges::max(sizes) / std::max(std::reduce(sizes.begin(), sizes.end()), 1e-30);
    trial.scatter = trial.own.scatter(weights);
    return trial;
}

std::size_t chooseTrial(const std::vector<Trial>& trials) {
    for (std::size_t at = trials.size() - 1; at > 0; --at) {
        const double gain = trials[at - 1].scatter - trials[at].scatter;
        const double next = at + 1 < trials.size() ? trials[at].scatter - trials[at + 1].scatter : gain;
        if (gain > clearElbow * next && gain > 0.1 * trials[at].scatter && trials[at].agreement > 0.9 &&
            trials[at].largest <= largestShare) {
            return at;
        }
    }
    // Where no number keeps the largest segment small, as when most rows are identical, size cannot decide.
    const double allowed =
        std::max(largestShare, std::ranges::min_element(trials, {}, &Trial::largest)->largest + 0.02);
    return std::ranges::max(firstIndices(trials.size()), {}, [&](Index at) {
        return trials[at].agreement - agreementPerSegment * at - (trials[at].largest > allowed ? 2 : 0);
    });
}

/// Searches harder, through the groups of several searches, since each hides some solutions.
Clustering bestOfAll(const KMeans& rows, Clustering best, Index count, const SegmentOptions& options) {
    std::vector<Clustering> found(4);
    tbb::parallel_for(std::size_t{0}, found.size(), [&](std::size_t at) {
        found[at] = CentreSearch(rows, randomBits(~options.seed, at)).best(count, 3);
    });
    for (Clustering& other : found) {
        if (other.scatter(rows.weights()) < best.scatter(rows.weights())) {
            best = std::move(other);
        }
    }
    return rows.refine(std::move(best.centres));
}

/// Also drops centres without rows.
Clustering largestFirst(const KMeans& rows, const Clustering& found) {
    const std::vector<double> sizes = weightPerLabel(found.labels, rows.weights(), found.centres.rows());
    std::vector<Index> order = firstIndices(sizes.size());
    std::ranges::stable_sort(order, std::greater(), [&](Index centre) { return sizes[centre]; });
    const auto used = std::ranges::count_if(sizes, [](double size) { return size > 0; });
    Matrix<float> centres(std::max<std::size_t>(used, 1), rows.axes());
    for (std::size_t at = 0; at < centres.rows(); ++at) {
        std::ranges::copy(found.centres.row(order[at]), centres.row(at).begin());
    }
    return rows.label(std::move(centres));
}

} // namespace

Segments findSegments(const Positions& rows, const Resamples& resamples, const SegmentOptions& options) {
    const ComparedRows compared(rows, resamples, options.seed);
    const KMeans& own = compared.versions.front();
    const Searches searches = searchesOf(compared.versions, options.seed);
    const Index first = options.count > 0 ? options.count : fewestSegments;
    const Index last = options.count > 0 ? options.count : mostSegments;
    std::vector<Trial> trials;
    for (Index count = first; count <= last && (trials.empty() || !options.stop.stop_requested()); ++count) {
        trials.push_back(tryCount(searches, own.weights(), count));
    }
    const std::size_t chosen = chooseTrial(trials);
    const Index count = first + static_cast<Index>(chosen);
    const Clustering best = largestFirst(own, bestOfAll(own, trials[chosen].own, count, options));

    Segments segments{best.centres, {}, firstIndices(best.centres.rows())};
    Agreement agreement(best.labels, std::span(trials[chosen].labels).subspan(1), own.weights(), count);
    agreement.stabilities.resize(best.centres.rows());
    describeSegments(segments, own, best.labels, agreement);
    segments.plane = canonicalPlane(segments, own);
    return segments;
}

} // namespace hazemap
