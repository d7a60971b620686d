#include "core/lattice/mean_position.h"

#include <cmath>
#include <numbers>

namespace hazemap {
namespace {

constexpr double turn = 2 * std::numbers::pi;

std::array<float, 2> toTerms(double coordinate, double period) {
    if (period == 0) {
        return {static_cast<float>(coordinate), 0};
    }
    const auto angle = static_cast<float>(turn * coordinate / period);
    return {std::cos(angle), std::sin(angle)};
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

MeanPosition::Terms MeanPosition::termsOf(Index cell) const {
    const Point position = lattice_.position(cell);
    const auto x = toTerms(position.x, period_.x);
    const auto y = toTerms(position.y, period_.y);
    return {x[0], x[1], y[0], y[1]};
}

Point MeanPosition::fromMeans(const Terms& means) const {
    return {fromTerms(means[0], means[1], period_.x), fromTerms(means[2], means[3], period_.y)};
}

} // namespace hazemap
