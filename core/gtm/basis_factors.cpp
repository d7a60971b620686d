#include "core/gtm/basis_factors.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace hazemap {
namespace {

/// Normalised weights from squared distances in aspect spacings. Those that a float sum would lose are 0.
std::vector<double> gaussian(std::vector<double> squared, double width) {
    const double nearest = std::ranges::min(squared);
    for (double& value : squared) {
        const double exponent = (nearest - value) / (2 * width * width);
        value = exponent > -16 ? std::exp(exponent) : 0;
    }
    const double total = std::reduce(squared.begin(), squared.end());
    for (double& value : squared) {
        value /= total;
    }
    return squared;
}

void addWeights(SparseRows& factor, std::span<const double> weights, Index first, Index step, double scale = 1) {
    for (Index at = 0; at < weights.size(); ++at) {
        if (weights[at] > 0) {
            factor.add(first + at * step, static_cast<float>(scale * weights[at]));
        }
    }
}

/// The weights of the aspects along one axis, at each point along it. On a sheet the outermost of both coincide.
std::vector<std::vector<double>> axisWeights(Index aspects, Index points, bool wraps, double width) {
    const Lattice line{1, aspects, Grid::Rect, wraps ? Topology::Cylinder : Topology::Sheet};
    std::vector<std::vector<double>> weights;
    std::vector<double> squared(aspects);
    for (Index point = 0; point < points; ++point) {
        const double along = points > 1 ? point / (points - 1.0) : 0.5;
        const Point place{wraps ? static_cast<double>(point) * aspects / points : along * (aspects - 1), 0};
        for (Index aspect = 0; aspect < aspects; ++aspect) {
            squared[aspect] = std::pow(line.displacement(place, line.position(aspect)).x, 2);
        }
        weights.push_back(gaussian(squared, width));
    }
    return weights;
}

std::vector<SparseRows> gridFactors(const Lattice& aspects, const Lattice& points, double width) {
    const bool wraps = aspects.topology == Topology::Torus;
    SparseRows down{aspects.size()};
    for (const auto& weights : axisWeights(aspects.rows, points.rows, wraps, width)) {
        for (Index col = 0; col < aspects.cols; ++col) {
            addWeights(down, weights, col, aspects.cols);
            down.endRow();
        }
    }
    SparseRows across{points.rows * aspects.cols};
    const auto colWeights = axisWeights(aspects.cols, points.cols, wraps, width);
    for (Index point = 0; point < points.size(); ++point) {
        addWeights(across, colWeights[points.colOf(point)], points.rowOf(point) * aspects.cols, 1);
        across.endRow();
    }
    return {down, across};
}

double radiusOf(Point place) {
    return std::hypot(place.x, place.y);
}

/// The hub counts as one spacing from the rim, however many aspects the rim holds. By the plain distance, the inner
/// half of a large disc would be the hub alone and the outer half would have none of it.
SparseRows roundFactor(const Lattice& aspects, const Lattice& points, double width) {
    const Index first = aspects.topology == Topology::Hub ? 1 : 0;
    std::vector<Point> rim;
    for (Index aspect = first; aspect < aspects.size(); ++aspect) {
        rim.push_back(aspects.position(aspect));
    }
    const double squaredSpacing = rim.size() > 1 ? aspects.squaredDistance(first, first + 1) : 1;
    double pointRadius = 1e-9;
    for (Index point = 0; point < points.size(); ++point) {
        pointRadius = std::max(pointRadius, radiusOf(points.position(point)));
    }
    const double scale = radiusOf(rim.front()) / pointRadius;

    SparseRows factor{aspects.size()};
    std::vector<double> squared(rim.size());
    for (Index point = 0; point < points.size(); ++point) {
        const Point place = points.position(point);
        std::ranges::transform(rim, squared.begin(), [&](Point aspect) {
            return (std::pow(scale * place.x - aspect.x, 2) + std::pow(scale * place.y - aspect.y, 2)) / squaredSpacing;
        });
        double hubShare = 0;
        if (first == 1) {
            const double outwards = radiusOf(place) / pointRadius;
            hubShare = gaussian({std::pow(outwards, 2), std::pow(1 - outwards, 2)}, width).front();
            factor.add(0, static_cast<float>(hubShare));
        }
        addWeights(factor, gaussian(squared, width), first, 1, 1 - hubShare);
        factor.endRow();
    }
    return factor;
}

SparseRows identity(Index size) {
    SparseRows factor{size};
    for (Index at = 0; at < size; ++at) {
        factor.add(at, 1);
        factor.endRow();
    }
    return factor;
}

} // namespace

std::vector<SparseRows> basisFactors(const Gtm& model) {
    if (model.kind != GtmKind::Gtm) {
        return {identity(model.aspectLattice.size())};
    }
    if (model.aspectLattice.isRound()) {
        return {roundFactor(model.aspectLattice, model.pointLattice, model.width)};
    }
    return gridFactors(model.aspectLattice, model.pointLattice, model.width);
}

double widthInSpacings(const Lattice& aspects) {
    return aspects.isRound() ? aspects.size() / std::numbers::pi : std::max(aspects.rows, aspects.cols);
}

} // namespace hazemap
