#pragma once

#include "core/lattice/lattice.h"

#include <array>

namespace hazemap {

/// Averages the positions of a lattice's cells; around the circle along an axis that wraps.
class MeanPosition {
public:
    /// Two per axis: the coordinate and 0, or where the axis wraps, a cosine and a sine.
    using Terms = std::array<float, 4>;

    explicit MeanPosition(const Lattice& lattice) : lattice_(lattice), period_(lattice.period()) {}

    /// What to average for a cell.
    Terms termsOf(Index cell) const;
    Point fromMeans(const Terms& means) const;

private:
    Lattice lattice_;
    Point period_;
};

} // namespace hazemap
