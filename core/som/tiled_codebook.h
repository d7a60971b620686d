#pragma once

#include "core/data/groups.h"
#include "core/data/matrix.h"
#include "core/kernels/aligned_vector.h"
#include "core/lattice/lattice.h"

namespace hazemap {

/// A bounding box per row.
struct Boxes {
    Matrix<float> low;
    Matrix<float> high;
};

/// A codebook cut into small rectangles of the lattice, and those gathered into districts. Neighbours on a map are
/// alike, so the boxes around both are tight.
struct TiledCodebook {
    TiledCodebook(const Lattice& lattice, const Matrix<float>& codebook);

    /// Components by `tileSize`, in the order of `cellsOfTile`. A tile at the edge repeats its last neuron.
    std::span<const float> tile(Index index) const { return std::span(weights).subspan(index * stride, stride); }

    std::size_t tileSize;
    Lattice tiles; ///< How the tiles lie beside each other.
    std::vector<Index> tileOfCell;
    Groups cellsOfTile;
    Groups tilesOfDistrict;
    Boxes tileBoxes;
    Boxes districtBoxes;
    std::size_t stride;
    kernels::AlignedVector<float> weights;
};

} // namespace hazemap
