#include "core/som/tiled_codebook.h"

#include "core/kernels/som_search.h"

#include <bit>
#include <tuple>

namespace hazemap {
namespace {

constexpr Index districtSide = 2;

/// The lattice of the rectangles that cover `fine`, and the rectangle of each of its cells.
std::pair<Lattice, std::vector<Index>> cover(const Lattice& fine, Index height, Index width) {
    const Lattice coarse{(fine.rows + height - 1) / height, (fine.cols + width - 1) / width};
    std::vector<Index> coarseOf;
    coarseOf.reserve(fine.size());
    for (Index row = 0; row < fine.rows; ++row) {
        for (Index col = 0; col < fine.cols; ++col) {
            coarseOf.push_back(coarse.cellOf(row / height, col / width));
        }
    }
    return {coarse, std::move(coarseOf)};
}

} // namespace

TiledCodebook::TiledCodebook(const Lattice& lattice, const Matrix<float>& codebook)
    : tileSize(kernels::tileSize()), stride(tileSize * codebook.cols()) {
    const Index height = 1U << (std::countr_zero(tileSize) / 2);
    std::tie(tiles, tileOfCell) = cover(lattice, height, static_cast<Index>(tileSize) / height);
    const auto [districts, districtOfTile] = cover(tiles, districtSide, districtSide);
    cellsOfTile = Groups::invert(tileOfCell, tiles.size());
    tilesOfDistrict = Groups::invert(districtOfTile, districts.size());
    std::vector<Index> districtOfCell(lattice.size());
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        districtOfCell[cell] = districtOfTile[tileOfCell[cell]];
    }
    tileSlabs = Slabs(lattice, codebook, cellsOfTile);
    districtSlabs = Slabs(lattice, codebook, Groups::invert(districtOfCell, districts.size()));

    weights.resize(tiles.size() * stride);
    for (Index index = 0; index < tiles.size(); ++index) {
        const auto cells = cellsOfTile[index];
        for (std::size_t slot = 0; slot < tileSize; ++slot) {
            const auto neuron = codebook.row(cells[std::min(slot, cells.size() - 1)]);
            for (std::size_t j = 0; j < neuron.size(); ++j) {
                weights[index * stride + j * tileSize + slot] = neuron[j];
            }
        }
    }
}

} // namespace hazemap
