#include "core/gtm/positions.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numbers>

namespace hazemap {
namespace {

constexpr double turn = 2 * std::numbers::pi;

struct AxisMoments {
    double mean = 0;
    double variance = 0;
};

/// Describes positions along one axis by two numbers that can be averaged.
struct Axis {
    double centre = 0; ///< Taken off before squaring, for precision.
    double period = 0;

    std::array<double, 2> encode(double position) const {
        const double offset = position - centre;
        if (period > 0) {
            return {std::cos(turn * offset / period), std::sin(turn * offset / period)};
        }
        return {offset, offset * offset};
    }

    AxisMoments decode(float first, float second) const {
        if (period > 0) {
            // That of a wrapped Gaussian, up to that of an even spread.
            const double angular = -std::log(std::clamp(first * first + second * second, 1e-9F, 1.0F));
            return {centre + std::atan2(second, first) * period / turn,
                    std::min(angular / (turn * turn), 1.0 / 12) * period * period};
        }
        return {centre + first, std::max(0.0F, second - first * first)};
    }
};

/// A ring has one axis, along the cells' numbers.
std::array<Axis, 2> axesOf(const Lattice& points) {
    if (points.topology == Topology::Ring) {
        return {Axis{0, static_cast<double>(points.size())}, Axis{}};
    }
    const Point centre = points.isRound() ? Point{} : Point{(points.cols - 1) / 2.0, (points.rows - 1) / 2.0};
    return {Axis{centre.x, points.period().x}, Axis{centre.y, points.period().y}};
}

Point alongRing(const Lattice& ring, double cells) {
    const Point top = ring.position(0);
    const double angle = turn * cells / ring.size();
    return {-top.y * std::sin(angle), top.y * std::cos(angle)};
}

Index cellNearest(const Lattice& points, Point place) {
    Index nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (Index cell = 0; cell < points.size(); ++cell) {
        const Point step = points.displacement(place, points.position(cell));
        if (const double distance = std::hypot(step.x, step.y); distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

} // namespace

Panel pointCoordinates(const Lattice& points) {
    const auto axes = axesOf(points);
    Panel coordinates(4, points.size());
    for (Index point = 0; point < points.size(); ++point) {
        const Point place =
            points.topology == Topology::Ring ? Point{static_cast<double>(point), 0} : points.position(point);
        const std::array values{axes[0].encode(place.x), axes[1].encode(place.y)};
        for (std::size_t row = 0; row < 4; ++row) {
            coordinates.row(row)[point] = static_cast<float>(values[row / 2][row % 2]);
        }
    }
    return coordinates;
}

GtmPlacement placementOf(const Gtm& model, const Counts& counts, std::span<const PosteriorSummary> summaries) {
    const Lattice& points = model.pointLattice;
    const auto axes = axesOf(points);
    const std::vector<float> blank(counts.size());
    GtmPlacement placement{counts.merged, std::vector<Index>(counts.size()), blank, blank, blank, blank, blank};
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, counts.size(), 4096), [&](const auto& rows) {
        for (std::size_t row = rows.begin(); row < rows.end(); ++row) {
            const PosteriorSummary& summary = summaries[row];
            const AxisMoments across = axes[0].decode(summary.means[0], summary.means[1]);
            const AxisMoments down = axes[1].decode(summary.means[2], summary.means[3]);
            const Point mean =
                points.topology == Topology::Ring ? alongRing(points, across.mean) : Point{across.mean, down.mean};
            // Without evidence every point ties, and the first would fake a cluster in a corner.
            const bool tied = model.kind == GtmKind::Gtm && counts.distinct.sizeOf(row) == 0;
            placement.cell[row] = tied ? cellNearest(points, mean) : summary.mode;
            placement.probability[row] = summary.modeProbability;
            placement.logLikelihood[row] = static_cast<float>(counts.globalLogLikelihood[row] + summary.logTotal);
            placement.x[row] = static_cast<float>(mean.x);
            placement.y[row] = static_cast<float>(mean.y);
            placement.spread[row] = static_cast<float>(std::sqrt(across.variance + down.variance));
        }
    });
    return placement;
}

} // namespace hazemap
