#pragma once

#include "core/lattice/lattice.h"

#include <array>

namespace hazemap {

/// Averages the positions of a lattice's cells; around the circle along an axis that wraps, and on a ring.
class MeanPosition {
public:
    /// Two per axis: the coordinate and its square, or where the axis wraps, a cosine and a sine.
    using Terms = std::array<float, 4>;

    struct Summary {
        Point mean;
        double spread = 0; ///< The root mean squared distance from `mean`.
    };

    explicit MeanPosition(const Lattice& lattice);

    /// What to average for a cell.
    Terms termsOf(Index cell) const;
    Summary fromMeans(const Terms& means) const;

private:
    struct Axis {
        struct Moments {
            double mean = 0;
            double variance = 0;
        };

        std::array<float, 2> encode(double position) const;
        Moments decode(float first, float second) const;

        double centre = 0; ///< Taken off before squaring, for precision.
        double period = 0;
    };

    Lattice lattice_;
    Axis across_; ///< On a ring the only one, along the cells' numbers.
    Axis down_;
};

} // namespace hazemap
