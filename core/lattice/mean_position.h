#pragma once

#include "core/lattice/lattice.h"

#include <array>

namespace hazemap {

/// Averages the positions of a lattice's cells; around the circle along an axis that wraps.
class MeanPosition {
public:
    explicit MeanPosition(const Lattice& lattice);

    /// `probabilities` has one value per cell, and they sum to 1.
    Point operator()(std::span<const float> probabilities) const;

private:
    Point period_;
    std::vector<std::array<double, 4>> terms_; ///< Per cell, two per axis: the coordinate and 0, or a cosine and sine.
};

} // namespace hazemap
