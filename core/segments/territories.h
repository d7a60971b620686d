#pragma once

#include "core/data/matrix.h"
#include "core/lattice/lattice.h"

namespace hazemap {

/// A segment per cell, such that each segment with any claim is one patch, if the cells are enough. `claims` is cells
/// by segments. A segment keeps the largest patch in which its claim is the strongest, and the other cells go to the
/// neighbouring patch that claims them most.
std::vector<Index> territoriesOf(const Lattice& lattice, const Matrix<float>& claims);

} // namespace hazemap
