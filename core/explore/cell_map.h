#pragma once

#include "core/data/groups.h"
#include "core/lattice/lattice.h"

namespace hazemap {

/// What a SOM and a GTM have in common: a lattice, and rows that each belong to one cell.
struct CellMap {
    CellMap(Lattice cells, std::vector<Index> cellOfEachRow);

    /// The members of distinct cells, ascending.
    std::vector<Index> rowsIn(std::span<const Index> cells) const;
    /// The one of some cells that has the most members.
    Index busiest(std::span<const Index> cells) const;
    /// The number of members of each cell.
    std::vector<float> hits() const;

    Lattice lattice;
    std::vector<Index> cellOfRow; ///< noIndex for a row that could not be placed.
    Groups members;
};

} // namespace hazemap
