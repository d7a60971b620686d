#include "core/kernels/nearest_centres.h"

#include <algorithm>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/nearest_centres.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hazemap::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using PointTag = hn::CappedTag<float, pointsPerTile / 2>;
using PointVec = hn::Vec<PointTag>;

HWY_INLINE void keepNearer(PointVec score, std::size_t centre, PointVec& least, PointVec& nearest) {
    nearest = hn::IfThenElse(hn::Lt(score, least), hn::Set(PointTag(), static_cast<float>(centre)), nearest);
    least = hn::Min(score, least);
}

/// Works on two vectors of points by four centres. At the end a group repeats its last centre.
void nearestCentresImpl(std::span<const float> tiles, std::span<const float> centres,
                        std::span<const float> halfSquares, std::span<std::int32_t> nearest, std::span<float> scores) {
    const PointTag tag;
    const hn::RebindToSigned<PointTag> indexTag;
    const std::size_t lanes = hn::Lanes(tag);
    const std::size_t count = halfSquares.size();
    const std::size_t axes = centres.size() / count;
    for (std::size_t first = 0; first < nearest.size(); first += 2 * lanes) {
        const float* const points = &tiles[(first - first % pointsPerTile) * axes + first % pointsPerTile];
        PointVec leastP = hn::Set(tag, std::numeric_limits<float>::max()), leastQ = leastP;
        PointVec nearestP = hn::Zero(tag), nearestQ = nearestP;
        for (std::size_t c0 = 0; c0 < count; c0 += 4) {
            const std::size_t c1 = std::min(c0 + 1, count - 1);
            const std::size_t c2 = std::min(c0 + 2, count - 1);
            const std::size_t c3 = std::min(c0 + 3, count - 1);
            PointVec p0 = hn::Set(tag, halfSquares[c0]), p1 = hn::Set(tag, halfSquares[c1]);
            PointVec p2 = hn::Set(tag, halfSquares[c2]), p3 = hn::Set(tag, halfSquares[c3]);
            PointVec q0 = p0, q1 = p1, q2 = p2, q3 = p3;
            for (std::size_t axis = 0; axis < axes; ++axis) {
                const PointVec p = hn::LoadU(tag, points + axis * pointsPerTile);
                const PointVec q = hn::LoadU(tag, points + axis * pointsPerTile + lanes);
                const auto subtract = [&](std::size_t centre, PointVec& fromP, PointVec& fromQ) HWY_ATTR {
                    const PointVec value = hn::Set(tag, centres[centre * axes + axis]);
                    fromP = hn::NegMulAdd(value, p, fromP);
                    fromQ = hn::NegMulAdd(value, q, fromQ);
                };
                subtract(c0, p0, q0);
                subtract(c1, p1, q1);
                subtract(c2, p2, q2);
                subtract(c3, p3, q3);
            }
            keepNearer(p0, c0, leastP, nearestP);
            keepNearer(q0, c0, leastQ, nearestQ);
            keepNearer(p1, c1, leastP, nearestP);
            keepNearer(q1, c1, leastQ, nearestQ);
            keepNearer(p2, c2, leastP, nearestP);
            keepNearer(q2, c2, leastQ, nearestQ);
            keepNearer(p3, c3, leastP, nearestP);
            keepNearer(q3, c3, leastQ, nearestQ);
        }
        hn::StoreU(leastP, tag, &scores[first]);
        hn::StoreU(leastQ, tag, &scores[first + lanes]);
        hn::StoreU(hn::ConvertTo(indexTag, nearestP), indexTag, &nearest[first]);
        hn::StoreU(hn::ConvertTo(indexTag, nearestQ), indexTag, &nearest[first + lanes]);
    }
}

} // namespace
} // namespace hazemap::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hazemap::kernels {

HWY_EXPORT(nearestCentresImpl);

void nearestCentres(std::span<const float> tiles, std::span<const float> centres, std::span<const float> halfSquares,
                    std::span<std::int32_t> nearest, std::span<float> scores) {
    HWY_DYNAMIC_DISPATCH(nearestCentresImpl)(tiles, centres, halfSquares, nearest, scores);
}

} // namespace hazemap::kernels
#endif
