#pragma once

#include "core/lattice/lattice.h"
#include "core/segments/positions.h"

#include <functional>
#include <stop_token>

namespace hazemap {

/// Where rows belong, with an element per row in each list.
struct Membership {
    std::vector<Index> segments;
    std::vector<float> certainties; ///< The chance that other data on the same row would give the same segment.

    bool consistent() const { return certainties.size() == segments.size(); }
    bool operator==(const Membership&) const = default;
};

/// A division of a space: a row goes to the nearest centre.
struct Segments {
    Matrix<float> centres;          ///< Segments by axes.
    std::vector<float> shares;      ///< Per segment, of the rows' weight.
    std::vector<float> stabilities; ///< Per segment: the share of its members that stay together in a resample.
    Matrix<float> plane;            ///< Segments by x and y, from −1 to 1: alike ones are near, and each has room.
    float agreement = 1;            ///< The mean adjusted Rand index between these segments and those of a resample.
    float borderVariance = 0;       ///< Of the position of a border, between resamples.

    Index size() const { return static_cast<Index>(shares.size()); }

    /// For the rows that were fitted and for new ones alike.
    Membership assign(const Positions& rows) const;
    /// The same for more rows than should be held at once. `place` is called from several threads, for a few each.
    Membership assign(std::size_t rows, const std::function<Positions(std::span<const Index>)>& place) const;
    /// Each row's place in `plane`: around its segment's, on the side of the segments that it leans towards.
    std::vector<Point> planePositions(const Positions& rows) const;

    bool consistent() const;
    bool operator==(const Segments&) const = default;
};

struct SegmentOptions {
    /// 0 chooses among 6 to 12, or fewer for a few clear groups or under 30 rows. It never exceeds the distinct rows.
    Index count = 0;
    std::uint64_t seed = 1;
    std::stop_token stop; ///< After a stop request the result is consistent, but of no use.
};

/// Weighted k-means, the best of many starts, on a sample if the rows are many. The number of segments is the one that
/// resamples agree on best, with none over half of the rows. They are numbered largest first; there is at least one.
/// Without the space's `resamples`, stabilities overlook its own noise, and can be far too high.
Segments findSegments(const Positions& rows, const Resamples& resamples, const SegmentOptions& options = {});

/// Fits the old segments to new rows, which may lie in another space. Numbers and the plane stay.
/// `oldSegments` has each new row's segment in `old`, or noIndex: by shared ids, or by placing the row in the old
/// space.
Segments continueSegments(const Positions& rows, const Resamples& resamples, const Segments& old,
                          std::span<const Index> oldSegments, const SegmentOptions& options = {});

/// What became of each segment, among the rows that had one before.
struct SegmentMoves {
    Matrix<Index> counts;     ///< Rows that went from one segment (the row) to another (the column).
    std::vector<Index> moved; ///< The rows whose segment changed, ascending.
    /// The segments that no longer hold: under half of the old members stayed, or they are under half of the new.
    std::vector<Index> dissolved;

    bool consistent() const { return counts.rows() == counts.cols() && allBelow(dissolved, counts.rows()); }
};

/// Both lists have a segment below `count` per row; `before` has noIndex for a new row.
SegmentMoves movesBetween(std::span<const Index> before, std::span<const Index> after, Index count);

} // namespace hazemap
