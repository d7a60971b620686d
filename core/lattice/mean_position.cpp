#include "core/lattice/mean_position.h"

#include <cmath>
#include <numbers>

namespace hazemap {
namespace {

constexpr double turn = 2 * std::numbers::pi;

std::array<double, 2> toTerms(double coordinate, double period) {
    if (period == 0) {
        return {coordinate, 0};
    }
    return {std::cos(turn * coordinate / period), std::sin(turn * coordinate / period)};
}

double fromTerms(double first, double second, double period) {
    if (period == 0) {
        return first;
    }
    // The first cell reaches back to about −0.4 on either grid, and a mean inside it must not jump to the far edge.
    const double coordinate = std::atan2(second, first) / turn * period;
    return coordinate < -0.4 ? coordinate + period : coordinate;
}

} // namespace

MeanPosition::MeanPosition(const Lattice& lattice) : period_(lattice.period()), terms_(lattice.size()) {
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        const Point position = lattice.position(cell);
        const auto x = toTerms(position.x, period_.x);
        const auto y = toTerms(position.y, period_.y);
        terms_[cell] = {x[0], x[1], y[0], y[1]};
    }
}

Point MeanPosition::operator()(std::span<const float> probabilities) const {
    std::array<double, 4> sums{};
    for (std::size_t cell = 0; cell < terms_.size(); ++cell) {
        for (std::size_t term = 0; term < sums.size(); ++term) {
            sums[term] += probabilities[cell] * terms_[cell][term];
        }
    }
    return {fromTerms(sums[0], sums[1], period_.x), fromTerms(sums[2], sums[3], period_.y)};
}

} // namespace hazemap
