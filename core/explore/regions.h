#pragma once

#include "core/data/matrix.h"
#include "core/lattice/lattice.h"

namespace hazemap {

inline constexpr Index defaultRegionCount = 8;

/// A lattice cut into patches.
struct Regions {
    std::vector<Index> regionOfCell; ///< Every cell has one, empty cells too.
    std::vector<double> weights;     ///< Per region: the sum over its cells.

    Index size() const { return static_cast<Index>(weights.size()); }
    /// The cells of one region, ascending.
    std::vector<Index> cellsOf(Index region) const;
    /// The region of each of some cells; noIndex stays.
    std::vector<Index> regionsOf(std::vector<Index> cells) const;
};

/// Ward's agglomerative clustering of a lattice's cells, merging only groups that touch. Built once, cut at any count.
class RegionTree {
public:
    RegionTree() = default;
    /// `features` has a row per cell, compared by Euclidean distance; `weights` counts each cell's members.
    /// A cell of weight 0 joins the most similar cell beside it, and never makes a region of its own.
    /// On a guided map, `segmentOfCell` keeps the territories apart until each is one group.
    RegionTree(const Lattice& lattice, const Matrix<float>& features, std::span<const float> weights,
               std::span<const Index> segmentOfCell = {});

    /// The most regions there can be: the number of cells that have members, and at least 1.
    Index maxCount() const;
    /// `count` is at most `maxCount`; 0 gives a guided map's segments, or else `defaultRegionCount`. Each further
    /// region
    /// splits one patch and leaves the others alone. Segments keep their order, and the rest go from the heaviest down.
    Regions cut(Index count) const;

    /// The regions that these numbers describe, with the unused numbers closed up.
    Regions drawn(std::span<const Index> regionOfCell) const;
    /// The union takes the lowest of the numbers.
    Regions merged(const Regions& regions, std::span<const Index> some) const;
    /// Undoes the last merge within a region, if there was one. The lighter half takes the next free number.
    Regions split(const Regions& regions, Index region) const;

private:
    struct Merge {
        Index kept;
        Index absorbed;
    };

    std::vector<float> weights_;
    std::vector<Index> segmentOfCell_; ///< All 0 on a map without segments.
    Index usualCount_ = defaultRegionCount;
    std::vector<Merge> merges_; ///< In order; a group goes by the name of one of its cells.
};

} // namespace hazemap
