#pragma once

#include "core/lattice/lattice.h"
#include "core/som/sample_summary.h"

namespace hazemap {

/// Uniform in the data's bounding box.
Matrix<float> randomCodebook(const SampleSummary& summary, const Lattice& lattice, std::uint64_t seed);

/// A grid over one standard deviation either way along the two largest principal axes, the larger along the lattice's
/// longer side. Components count by `axisWeights`. Data with only one axis gets a line.
Matrix<float> principalCodebook(const Samples& samples, const SampleSummary& summary,
                                std::span<const float> axisWeights, const Lattice& lattice);

} // namespace hazemap
