#pragma once

#include "core/data/matrix.h"
#include "core/lattice/lattice.h"

namespace hazemap {

inline constexpr Index defaultRegionCount = 8;

/// A lattice cut into connected patches, numbered from the heaviest down.
struct Regions {
    std::vector<Index> regionOfCell; ///< Every cell has one, empty cells too.
    std::vector<double> weights;     ///< Per region: the sum over its cells.

    Index size() const { return static_cast<Index>(weights.size()); }
    /// The cells of one region, ascending.
    std::vector<Index> cellsOf(Index region) const;
};

/// Ward's agglomerative clustering of a lattice's cells, merging only groups that touch. Built once, cut at any count.
class RegionTree {
public:
    RegionTree() = default;
    /// `features` has a row per cell, compared by Euclidean distance; `weights` counts each cell's members.
    /// A cell of weight 0 joins the most similar cell beside it, and never makes a region of its own.
    RegionTree(const Lattice& lattice, const Matrix<float>& features, std::span<const float> weights);

    /// The most regions there can be: the number of cells that have members, and at least 1.
    Index maxCount() const;
    /// `count` is clamped to 1…maxCount. Each further region splits one patch and leaves the others alone.
    Regions cut(Index count) const;

private:
    struct Merge {
        Index kept;
        Index absorbed;
    };

    std::vector<float> weights_;
    std::vector<Merge> merges_; ///< In order; a group goes by the name of one of its cells.
};

} // namespace hazemap
