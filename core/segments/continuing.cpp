#include "core/segments/agreement.h"
#include "core/segments/plane.h"

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

/// The mean of the rows that each part held, those of its halves included. A part that held none of them starts at
/// the mean of all, from where it may win rows back.
Matrix<float> meansOfParts(const Segments& old, const KMeans& rows, std::span<const Index> parts) {
    const std::size_t all = old.centres.rows();
    Matrix<double> sums(all + 1, rows.axes());
    std::vector<double> masses(all + 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t part = parts[row]; part <= all;) {
            masses[part] += rows.weights()[row];
            for (std::size_t axis = 0; axis < rows.axes(); ++axis) {
                sums(part, axis) += double{rows.weights()[row]} * rows.point(row)[axis];
            }
            const bool isHalf = part >= old.topParts() && part < all;
            part = isHalf ? old.splitParts[(part - old.topParts()) / 2] : std::max(all, part + 1);
        }
    }
    Matrix<float> means(all, rows.axes());
    for (std::size_t part = 0; part < all; ++part) {
        const std::size_t source = masses[part] > 0 ? part : all;
        std::ranges::transform(sums.row(source), means.row(part).begin(),
                               [&](double sum) { return static_cast<float>(sum / std::max(masses[source], 1e-30)); });
    }
    return means;
}

struct Refitted {
    Matrix<float> centres;
    std::vector<Index> parts; ///< Per row.
};

Refitted refitParts(const Segments& old, const KMeans& rows, std::span<const Index> oldParts) {
    // Running on would let the borders creep along directions in which the data cannot tell them apart.
    constexpr double stillMoving = 0.01;
    Refitted now{meansOfParts(old, rows, oldParts), std::vector(rows.size(), noIndex)};
    const auto divide = [&](Index whole, Index first, Index count) {
        const WeightedRows members = rowsLabelled(now.parts, whole, rows.weights());
        const auto values = now.centres.values().subspan(first * rows.axes(), count * rows.axes());
        Matrix<float> start(count, rows.axes());
        std::ranges::copy(values, start.values().begin());
        const Clustering found = rows.subset(members).refine(std::move(start), stillMoving);
        std::ranges::copy(found.centres.values(), values.begin());
        for (std::size_t at = 0; at < members.rows.size(); ++at) {
            now.parts[members.rows[at]] = first + found.labels[at];
        }
    };
    divide(noIndex, 0, old.topParts());
    for (Index split = 0; split < old.splitParts.size(); ++split) {
        divide(old.splitParts[split], old.topParts() + 2 * split, 2);
    }
    return now;
}

} // namespace

Segments continueSegments(const Positions& rows, const Resamples& resamples, const Segments& old,
                          std::span<const Index> oldParts, const SegmentOptions& options) {
    const ComparedRows compared(rows, resamples, options.seed);
    std::vector<Index> parts(compared.rows.size());
    std::ranges::transform(compared.rows, parts.begin(),
                           [&](Index row) { return oldParts[row] < old.centres.rows() ? oldParts[row] : noIndex; });
    if (std::ranges::all_of(parts, [](Index part) { return part == noIndex; })) {
        return findSegments(rows, resamples, options);
    }
    Segments segments = old;
    std::vector<std::vector<Index>> labels(compared.versions.size());
    tbb::parallel_for(std::size_t{0}, labels.size(), [&](std::size_t version) {
        Refitted refitted = refitParts(old, compared.versions[version], parts);
        for (const Index part : refitted.parts) {
            labels[version].push_back(old.segmentOfPart[part]);
        }
        if (version == 0) {
            segments.centres = std::move(refitted.centres);
        }
    });
    const KMeans& own = compared.versions.front();
    describeSegments(segments, own, labels[0], {labels[0], std::span(labels).subspan(1), own.weights(), old.size()});
    makeRoom(segments.plane, segments.shares);
    return segments;
}

} // namespace hazemap
