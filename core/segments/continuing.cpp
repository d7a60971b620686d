#include "core/segments/agreement.h"
#include "core/segments/counts.h"
#include "core/segments/plane.h"

namespace hazemap {
namespace {

/// The mean of the rows that each segment held. One that held none of them starts at the mean of all, from where it
/// may win rows back.
Matrix<float> meansOfSegments(const KMeans& rows, std::span<const Index> segments, Index count) {
    Matrix<double> sums(count + 1, rows.axes());
    std::vector<double> masses(count + 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const Index group : {std::min(segments[row], count), count}) {
            masses[group] += rows.weights()[row];
            for (std::size_t axis = 0; axis < rows.axes(); ++axis) {
                sums(group, axis) += double{rows.weights()[row]} * rows.point(row)[axis];
            }
        }
    }
    Matrix<float> means(count, rows.axes());
    for (Index segment = 0; segment < count; ++segment) {
        const Index source = masses[segment] > 0 ? segment : count;
        std::ranges::transform(sums.row(source), means.row(segment).begin(),
                               [&](double sum) { return static_cast<float>(sum / std::max(masses[source], 1e-30)); });
    }
    return means;
}

} // namespace

Segments continueSegments(const Positions& rows, const Resamples& resamples, const Segments& old,
                          std::span<const Index> oldSegments, const SegmentOptions& options) {
    // Running on would let the borders creep along directions in which the data cannot tell them apart.
    constexpr double stillMoving = 0.01;
    const ComparedRows compared(rows, resamples, options.seed);
    std::vector<Index> starts(compared.rows.size());
    std::ranges::transform(compared.rows, starts.begin(), [&](Index row) { return oldSegments[row]; });
    Segments segments = old;
    const KMeans& own = compared.versions.front();
    Clustering found = own.refine(meansOfSegments(own, starts, old.size()), stillMoving);
    segments.centres = std::move(found.centres);
    // The resamples start afresh: from the old segments they would agree with them whatever the data.
    const CountTrial fresh = CountTrials(compared.versions, options.seed).tryCount(old.size());
    describeSegments(segments, own, found.labels,
                     {found.labels, std::span(fresh.labels).subspan(1), own.weights(), old.size()});
    makeRoom(segments.plane, segments.shares);
    return segments;
}

} // namespace hazemap
