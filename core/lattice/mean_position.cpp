#include "core/lattice/mean_position.h"

#include <cmath>
#include <numbers>

namespace hazemap {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// The first cell reaches back at least this far on either grid, and a mean inside it must not jump to the far edge.
constexpr double firstCellReach = 0.4;

Point alongRing(const Lattice& ring, double cells) {
    const Point top = ring.position(0);
    const double angle = turn * cells / ring.size();
    return {-top.y * std::sin(angle), top.y * std::cos(angle)};
}

} // namespace

std::array<float, 2> MeanPosition::Axis::encode(double position) const {
    const double offset = position - centre;
    if (period > 0) {
        const double angle = turn * offset / period;
        return {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
    }
    return {static_cast<float>(offset), static_cast<float>(offset * offset)};
}

MeanPosition::Axis::Moments MeanPosition::Axis::decode(float first, float second) const {
    if (period > 0) {
        // That of a wrapped Gaussian, up to that of an even spread.
        const double angular = -std::log(std::clamp(first * first + second * second, 1e-9F, 1.0F));
        return {centre + std::atan2(second, first) * period / turn,
                std::min(angular / (turn * turn), 1.0 / 12) * period * period};
    }
    return {centre + first, std::max(0.0F, second - first * first)};
}

MeanPosition::MeanPosition(const Lattice& lattice) : lattice_(lattice) {
    const auto axis = [](Index cells, double period) {
        return Axis{period > 0 ? period / 2 - firstCellReach : (cells - 1) / 2.0, period};
    };
    if (lattice.topology == Topology::Ring) {
        across_.period = lattice.size();
    } else if (!lattice.isRound()) {
        across_ = axis(lattice.cols, lattice.period().x);
        down_ = axis(lattice.rows, lattice.period().y);
    }
}

MeanPosition::Terms MeanPosition::termsOf(Index cell) const {
    const Point place =
        lattice_.topology == Topology::Ring ? Point{static_cast<double>(cell), 0} : lattice_.position(cell);
    const auto x = across_.encode(place.x);
    const auto y = down_.encode(place.y);
    return {x[0], x[1], y[0], y[1]};
}

MeanPosition::Summary MeanPosition::fromMeans(const Terms& means) const {
    const Axis::Moments x = across_.decode(means[0], means[1]);
    const Axis::Moments y = down_.decode(means[2], means[3]);
    return {lattice_.topology == Topology::Ring ? alongRing(lattice_, x.mean) : Point{x.mean, y.mean},
            std::sqrt(x.variance + y.variance)};
}

} // namespace hazemap
