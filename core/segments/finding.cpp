#include "core/data/indices.h"
#include "core/data/random_bits.h"
#include "core/segments/agreement.h"
#include "core/segments/counts.h"
#include "core/segments/plane.h"

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

/// Searches harder, through the groups of several searches, since each hides some solutions.
Clustering bestOfAll(const KMeans& rows, Clustering best, Index count, const SegmentOptions& options) {
    constexpr std::size_t searches = 8;
    constexpr std::size_t chains = 3;
    std::vector<Clustering> found(searches);
    tbb::parallel_for(std::size_t{0}, found.size(), [&](std::size_t at) {
        found[at] = CentreSearch(rows, randomBits(~options.seed, at)).best(count, chains);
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
    const CountTrials trials(compared.versions, options.seed);
    const CountTrial chosen =
        options.count > 0 ? trials.tryCount(options.count) : trials.choose(resamples, options.stop);
    const Clustering best = largestFirst(own, bestOfAll(own, chosen.own, chosen.count, options));

    Segments segments{best.centres};
    Agreement agreement(best.labels, std::span(chosen.labels).subspan(1), own.weights(), chosen.count);
    agreement.stabilities.resize(best.centres.rows());
    describeSegments(segments, own, best.labels, agreement);
    segments.plane = canonicalPlane(segments, own);
    return segments;
}

} // namespace hazemap
