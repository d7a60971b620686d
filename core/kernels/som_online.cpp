#include "core/kernels/som_online.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/som_online.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hazemap::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t chunkVectors = 4;

template <bool HasGaps>
HWY_INLINE Vector towards(Vector sample, Vector neurons) {
    const Vector difference = hn::Sub(sample, neurons);
    return HasGaps ? hn::IfThenZeroElse(hn::IsNaN(sample), difference) : difference;
}

HWY_INLINE Vector sharesAt(const Shares& shares, std::size_t first) {
    const Vector column = hn::LoadU(tag, &shares.columns[first]);
    const Vector winner = hn::Set(tag, shares.winnerColumn);
    return hn::Or(hn::IfThenElseZero(hn::Lt(column, winner), hn::LoadU(tag, &shares.left[first])),
                  hn::IfThenElseZero(hn::Ge(column, winner), hn::LoadU(tag, &shares.right[first])));
}

/// One component of a vector of neurons.
template <bool HasGaps>
HWY_INLINE void moveAndMeasure(float* weights, Vector share, Vector target, Vector next, Vector& sum) {
    const Vector before = hn::LoadU(tag, weights);
    const Vector after = hn::MulAdd(share, towards<HasGaps>(target, before), before);
    hn::StoreU(after, tag, weights);
    const Vector difference = towards<HasGaps>(next, after);
    sum = hn::MulAdd(difference, difference, sum);
}

/// Returns the smallest distance of each lane.
template <bool HasGaps>
Vector sweep(float* codebook, const OnlineStep step, std::span<float> distances) {
    const std::size_t lanes = hn::Lanes(tag);
    const std::size_t chunk = chunkVectors * lanes;
    const std::size_t components = step.target.size();
    Vector least = hn::Set(tag, std::numeric_limits<float>::infinity());
    for (std::size_t done = 0; done < distances.size(); done += chunk) {
        const std::size_t first = step.backwards ? distances.size() - chunk - done : done;
        const Vector share0 = sharesAt(step.shares, first);
        const Vector share1 = sharesAt(step.shares, first + lanes);
        const Vector share2 = sharesAt(step.shares, first + 2 * lanes);
        const Vector share3 = sharesAt(step.shares, first + 3 * lanes);
        Vector sum0 = hn::Zero(tag), sum1 = sum0, sum2 = sum0, sum3 = sum0;
        float* weights = codebook + first * components;
        for (std::size_t j = 0; j < components; ++j, weights += chunk) {
            const Vector target = hn::Set(tag, step.target[j]);
            const Vector next = hn::Set(tag, step.next[j]);
            moveAndMeasure<HasGaps>(weights, share0, target, next, sum0);
            moveAndMeasure<HasGaps>(weights + lanes, share1, target, next, sum1);
            moveAndMeasure<HasGaps>(weights + 2 * lanes, share2, target, next, sum2);
            moveAndMeasure<HasGaps>(weights + 3 * lanes, share3, target, next, sum3);
        }
        hn::StoreU(sum0, tag, &distances[first]);
        hn::StoreU(sum1, tag, &distances[first + lanes]);
        hn::StoreU(sum2, tag, &distances[first + 2 * lanes]);
        hn::StoreU(sum3, tag, &distances[first + 3 * lanes]);
        least = hn::Min(least, hn::Min(hn::Min(sum0, sum1), hn::Min(sum2, sum3)));
    }
    return least;
}

std::size_t firstEqual(std::span<const float> values, Vector wanted) {
    for (std::size_t first = 0; first < values.size(); first += hn::Lanes(tag)) {
        const auto equal = hn::Eq(hn::LoadU(tag, &values[first]), wanted);
        if (!hn::AllFalse(tag, equal)) {
            return first + static_cast<std::size_t>(hn::FindFirstTrue(tag, equal));
        }
    }
    return 0;
}

} // namespace

std::size_t chunkSize() {
    return chunkVectors * hn::Lanes(tag);
}

std::size_t moveAndSearch(std::span<float> codebook, const OnlineStep& step, std::span<float> distances) {
    const Vector least =
        step.hasGaps ? sweep<true>(codebook.data(), step, distances) : sweep<false>(codebook.data(), step, distances);
    return firstEqual(distances, hn::MinOfLanes(tag, least));
}

} // namespace hazemap::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hazemap::kernels {

HWY_EXPORT(chunkSize);
HWY_EXPORT(moveAndSearch);

std::size_t chunkSize() {
    return HWY_DYNAMIC_DISPATCH(chunkSize)();
}

std::size_t moveAndSearch(std::span<float> codebook, const OnlineStep& step, std::span<float> distances) {
    return HWY_DYNAMIC_DISPATCH(moveAndSearch)(codebook, step, distances);
}

} // namespace hazemap::kernels
#endif
