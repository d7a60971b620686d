#include "core/explore/cell_map.h"

namespace hazemap {

CellMap::CellMap(Lattice cells, std::vector<Index> cellOfEachRow)
    : lattice(cells), cellOfRow(std::move(cellOfEachRow)), members(Groups::invert(cellOfRow, lattice.size())) {}

std::vector<Index> CellMap::rowsIn(std::span<const Index> cells) const {
    if (cells.size() == 1) {
        const auto rows = members[cells.front()];
        return {rows.begin(), rows.end()};
    }
    // One pass over all rows is quicker than merging many long member lists.
    std::vector<char> chosen(lattice.size(), 0);
    for (const Index cell : cells) {
        chosen[cell] = 1;
    }
    std::vector<Index> rows;
    for (Index row = 0; row < cellOfRow.size(); ++row) {
        if (cellOfRow[row] != noIndex && chosen[cellOfRow[row]] != 0) {
            rows.push_back(row);
        }
    }
    return rows;
}

Index CellMap::busiest(std::span<const Index> cells) const {
    return std::ranges::max(cells, {}, [this](Index cell) { return members[cell].size(); });
}

std::vector<float> CellMap::hits() const {
    std::vector<float> counts(lattice.size());
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        counts[cell] = static_cast<float>(members[cell].size());
    }
    return counts;
}

} // namespace hazemap
