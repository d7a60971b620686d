#pragma once

#include "core/gtm/gtm.h"

namespace hazemap {

/// Φᵀ, points by aspects, as sparse factors to apply in order. On a sheet or torus the Gaussian splits by axis, which
/// at the default sizes saves six multiplications of seven.
std::vector<SparseRows> basisFactors(const Gtm& model);

/// How many aspect spacings a lattice of aspects measures across.
double widthInSpacings(const Lattice& aspects);

} // namespace hazemap
