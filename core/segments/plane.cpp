#include "core/segments/plane.h"

#include "core/linear/truncated_svd.h"

#include <cmath>
#include <numeric>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

/// Of a disc with the segment's share of most of the square.
float radiusOfShare(float share) {
    return std::min(std::sqrt(share), 1.0F);
}

float gapInPlane(const Matrix<float>& plane, std::size_t one, std::size_t other) {
    return std::hypot(plane(one, 0) - plane(other, 0), plane(one, 1) - plane(other, 1));
}

/// Moves two places along their line by `step` of the way to lying `wanted` apart.
void approachGap(Matrix<float>& plane, std::size_t one, std::size_t other, float wanted, float step) {
    if (gapInPlane(plane, one, other) < 1e-4F) {
        plane(one, 0) += 1e-3F * std::cos(static_cast<float>(one));
        plane(one, 1) += 1e-3F * std::sin(static_cast<float>(one));
    }
    const float factor = step * (wanted / gapInPlane(plane, one, other) - 1) / 2;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const float move = factor * (plane(one, axis) - plane(other, axis));
        plane(one, axis) += move;
        plane(other, axis) -= move;
    }
}

Matrix<float> principalPlane(const Segments& segments, const KMeans& rows) {
    std::vector<float> mean(rows.axes());
    for (Index segment = 0; segment < segments.size(); ++segment) {
        for (std::size_t axis = 0; axis < mean.size(); ++axis) {
            mean[axis] += segments.shares[segment] * segments.centres(segment, axis);
        }
    }
    Matrix<float> centred(rows.size(), rows.axes());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::ranges::transform(rows.point(row), mean, centred.row(row).begin(),
                               [root = std::sqrt(rows.weights()[row])](float x, float m) { return root * (x - m); });
    }
    const Svd svd = truncatedSvd(centred, {});
    Matrix<float> plane(segments.size(), 2);
    for (std::size_t side = 0; side < 2; ++side) {
        double skew = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            skew += std::pow(double{svd.left(row, side)}, 3) / std::sqrt(rows.weights()[row]);
        }
        for (Index segment = 0; segment < segments.size(); ++segment) {
            for (std::size_t axis = 0; axis < mean.size(); ++axis) {
                const float along = (segments.centres(segment, axis) - mean[axis]) * svd.right(axis, side);
                plane(segment, side) += skew < 0 ? -along : along;
            }
        }
    }
    return plane;
}

} // namespace

Matrix<float> canonicalPlane(const Segments& segments, const KMeans& rows) {
    Matrix<float> plane = principalPlane(segments, rows);
    for (std::size_t axis = 0; axis < 2; ++axis) {
        float spread = 1e-30F;
        for (Index segment = 0; segment < segments.size(); ++segment) {
            spread += segments.shares[segment] * plane(segment, axis) * plane(segment, axis);
        }
        for (Index segment = 0; segment < segments.size(); ++segment) {
            plane(segment, axis) /= 2 * std::sqrt(spread);
        }
    }
    makeRoom(plane, segments.shares);
    return plane;
}

void makeRoom(Matrix<float>& plane, std::span<const float> shares) {
    constexpr int rounds = 100;
    // Small steps, so that the order of the segments hardly matters.
    constexpr float step = 0.1F;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t one = 0; one < shares.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const float wanted = radiusOfShare(shares[one]) + radiusOfShare(shares[other]);
                if (gapInPlane(plane, one, other) < wanted) {
                    approachGap(plane, one, other, wanted, step);
                }
            }
        }
        for (std::size_t at = 0; at < plane.values().size(); ++at) {
            const float limit = 1 - 0.8F * radiusOfShare(shares[at / 2]);
            plane.values()[at] = std::clamp(plane.values()[at], -limit, limit);
        }
    }
}

std::vector<Point> Segments::planePositions(const Positions& rows) const {
    const std::vector<Index> segmentOfRow = assign(rows).segments;
    const Matrix<float>& means = centres;
    // Per segment, the x and y that a step from its centre gives: a step all the way to another centre leads to it.
    Matrix<float> leanings(2 * std::size_t{size()}, means.cols());
    for (Index own = 0; own < size(); ++own) {
        for (Index other = 0; other < size(); ++other) {
            const float apart = squaredDistance(means.row(own), means.row(other)) * gapInPlane(plane, own, other);
            for (std::size_t at = 0; at < 2 * means.cols() && apart > 0; ++at) {
                const std::size_t axis = at / 2;
                leanings(2 * std::size_t{own} + at % 2, axis) +=
                    (means(other, axis) - means(own, axis)) * (plane(other, at % 2) - plane(own, at % 2)) / apart;
            }
        }
    }
    std::vector<Point> places(rows.size());
    tbb::parallel_for(std::size_t{0}, rows.size(), [&](std::size_t row) {
        const std::size_t own = segmentOfRow[row];
        Point lean;
        for (std::size_t axis = 0; axis < means.cols(); ++axis) {
            const double step = rows.means(row, axis) - means(own, axis);
            lean = {lean.x + step * leanings(2 * own, axis), lean.y + step * leanings(2 * own + 1, axis)};
        }
        const double reach = radiusOfShare(shares[own]) / std::sqrt(0.25 + lean.x * lean.x + lean.y * lean.y);
        places[row] = {std::clamp(plane(own, 0) + reach * lean.x, -1.0, 1.0),
                       std::clamp(plane(own, 1) + reach * lean.y, -1.0, 1.0)};
    });
    return places;
}

} // namespace hazemap
