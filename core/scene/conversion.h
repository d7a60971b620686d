#pragma once

#include "core/explore/gtm_atlas.h"

namespace hazemap {

/// Visits as conversion judges them: by where they stood before they first reached the goal. Placed whole, they would
/// gather around the goal itself, and that region would seem to convert.
struct Conversion {
    std::vector<Index> cells; ///< Per visit; noIndex for one that has nothing before the goal.
    std::vector<bool> reached;

    /// `visits` is the map's own data or any other. Without a goal, it is empty.
    static Conversion of(const GtmAtlas& atlas, const Dataset& visits, const VisitCut& cut);

    bool empty() const { return cells.empty(); }
    /// For each cell of the map, the converted share of some visits. A last entry has those without a cell.
    std::vector<Share> perCell(std::span<const Index> rows, const Lattice& lattice) const;
};

/// The sum over some cells.
Share sumOver(std::span<const Share> perCell, std::span<const Index> cells);
/// NaN where there is nothing to count.
double rateOf(Share share);

} // namespace hazemap
