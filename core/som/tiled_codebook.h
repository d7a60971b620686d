#pragma once

#include "core/kernels/aligned_vector.h"
#include "core/som/slabs.h"

namespace hazemap {

/// A codebook cut into small rectangles of the lattice, and those gathered into districts. Neighbours on a map are
/// alike, so the slabs around both are tight.
struct TiledCodebook {
    TiledCodebook(const Lattice& lattice, const Matrix<float>& codebook);

    /// Components by `tileSize`, in the order of `cellsOfTile`. A tile at the edge repeats its last neuron.
    std::span<const float> tile(Index index) const { return std::span(weights).subspan(index * stride, stride); }

    std::size_t tileSize;
    Lattice tiles; ///< How the tiles lie beside each other.
    std::vector<Index> tileOfCell;
    Groups cellsOfTile;
    Groups tilesOfDistrict;
    Slabs tileSlabs;
    Slabs districtSlabs;
    std::size_t stride;
    kernels::AlignedVector<float> weights;
};

} // namespace hazemap
