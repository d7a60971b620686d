#include "core/som/tiled_codebook.h"

#include "core/kernels/som_search.h"

#include <bit>
#include <tuple>

namespace hazemap {
namespace {

constexpr Index districtSide = 3;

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

Boxes enclose(const Groups& groups, const Matrix<float>& low, const Matrix<float>& high) {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    Boxes boxes{{groups.size(), low.cols(), infinity}, {groups.size(), low.cols(), -infinity}};
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const Index member : groups[group]) {
            for (std::size_t j = 0; j < low.cols(); ++j) {
                boxes.low(group, j) = std::min(boxes.low(group, j), low(member, j));
                boxes.high(group, j) = std::max(boxes.high(group, j), high(member, j));
            }
        }
    }
    return boxes;
}

} // namespace

TiledCodebook::TiledCodebook(const Lattice& lattice, const Matrix<float>& codebook)
    : tileSize(kernels::tileSize()), stride(tileSize * codebook.cols()) {
    const Index height = 1U << (std::countr_zero(tileSize) / 2);
    std::tie(tiles, tileOfCell) = cover(lattice, height, static_cast<Index>(tileSize) / height);
    const auto [districts, districtOfTile] = cover(tiles, districtSide, districtSide);
    cellsOfTile = Groups::invert(tileOfCell, tiles.size());
    tilesOfDistrict = Groups::invert(districtOfTile, districts.size());
    tileBoxes = enclose(cellsOfTile, codebook, codebook);
    districtBoxes = enclose(tilesOfDistrict, tileBoxes.low, tileBoxes.high);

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
