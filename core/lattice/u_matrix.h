#pragma once

#include "core/data/matrix.h"
#include "core/lattice/lattice.h"

namespace hazemap {

/// Euclidean, between the vectors of two cells.
double squaredDistance(const Matrix<float>& vectors, Index a, Index b);

/// Per cell, the mean Euclidean distance from its vector to those of its direct neighbours.
std::vector<float> uMatrixOf(const Lattice& lattice, const Matrix<float>& vectors);

} // namespace hazemap
