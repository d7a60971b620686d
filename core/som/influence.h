#pragma once

#include "core/som/som_options.h"

namespace hazemap {

/// The neighbourhood function h at one radius. On a grid it depends only on how many rows and columns two cells are
/// apart, and on the parity of their rows.
class Influence {
public:
    Influence(const Lattice& lattice, Neighbourhood shape, double radius);

    /// `factor · h` for a winner in a row of the given parity, by offset from it: 2·rows − 1 by 2·cols − 1, with the
    /// winner in the middle. Shares too small to move a neuron are 0, which keeps denormal numbers away.
    Matrix<float> shares(Index parity, double factor) const;

    /// Whether h is all but 1 between any two cells.
    bool isFlat() const;

    /// Replaces the row of each cell by `Σ_c h(cell, c) · row c`.
    void spread(Matrix<double>& perCell) const;

private:
    /// h from an entry of `down_` and one of `across_`.
    double at(double down, double across) const;
    /// The entries of `across_` from a cell to each column of the row `to`.
    std::span<const double> acrossFrom(Index cell, Index to) const;
    /// The entries of `down_` from a row to each row.
    std::span<const double> downFrom(Index row) const;
    void spreadGaussian(Matrix<double>& perCell) const;
    void spreadBubble(Matrix<double>& perCell) const;

    Lattice lattice_;
    Neighbourhood shape_;
    double reach_; ///< The bubble's squared radius.
    // By offset, along one axis: the Gaussian's factor, or for a bubble the squared distance.
    std::vector<double> down_;
    Matrix<double> across_; ///< A row for each pair of parities, from and to.
};

} // namespace hazemap
