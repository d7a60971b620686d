#include "core/kernels/responsibilities.h"

#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/responsibilities.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace hazemap::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 16>;
using Floats = hn::Vec<Tag>;

constexpr float tiny = 1e-35F;

HWY_INLINE float sumOf(Floats values) {
    return hn::GetLane(hn::SumOfLanes(Tag(), values));
}

/// exp(x) for x ≤ 0, to 3 parts in a million, at half the cost of the library's. Flushing keeps denormals away.
HWY_INLINE Floats expOfNegative(Floats x) {
    const Tag d;
    const hn::RebindToSigned<Tag> integers;
    // Adding 1.5 · 2^23 rounds to an integer, and leaves that in the low bits.
    const auto rounder = hn::Set(d, 12582912.0F);
    const auto log2e = hn::Set(d, std::numbers::log2e_v<float>);
    const auto rounded = hn::MulAdd(x, log2e, rounder);
    const auto fraction = hn::MulAdd(x, log2e, hn::Sub(rounder, rounded));
    auto power = hn::MulAdd(fraction, hn::Set(d, 0.009582853F), hn::Set(d, 0.05590643F));
    power = hn::MulAdd(fraction, power, hn::Set(d, 0.24024099F));
    power = hn::MulAdd(fraction, power, hn::Set(d, 0.69312419F));
    power = hn::MulAdd(fraction, power, hn::Set(d, 1.0F));
    const auto bits = hn::Add(hn::BitCast(integers, power), hn::ShiftLeft<23>(hn::BitCast(integers, rounded)));
    return hn::IfThenElseZero(hn::Gt(x, hn::Set(d, -40.0F)), hn::BitCast(d, bits));
}

/// Writes the scores, and returns the highest in every lane.
HWY_INLINE Floats writeScores(const SoftmaxInput& input, float* out) {
    const Tag d;
    const std::size_t count = input.evidence.size();
    const float* evidence = input.evidence.data();
    const float* logPrior = input.logPrior.data();
    const auto temper = hn::Set(d, input.temper);
    auto highest = hn::Set(d, hwy::LowestValue<float>());
#pragma GCC unroll 2
    for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
        const auto score = hn::MulAdd(temper, hn::LoadU(d, evidence + at), hn::LoadU(d, logPrior + at));
        hn::StoreU(score, d, out + at);
        highest = hn::Max(highest, score);
    }
    return hn::MaxOfLanes(d, highest);
}

SoftmaxSummary softmaxOf(const SoftmaxInput& input, float* out) {
    const Tag d;
    const std::size_t lanes = hn::Lanes(d);
    const std::size_t count = input.evidence.size();
    const float* coordinates = input.coordinates.data();
    const auto highest = writeScores(input, out);

    std::size_t mode = 0;
    while (mode + lanes < count && hn::AllFalse(d, hn::Eq(hn::LoadU(d, out + mode), highest))) {
        mode += lanes;
    }
    mode += HWY_MAX(0, hn::FindFirstTrue(d, hn::Eq(hn::LoadU(d, out + mode), highest)));

    auto total = hn::Zero(d);
    auto sum0 = hn::Zero(d);
    auto sum1 = hn::Zero(d);
    auto sum2 = hn::Zero(d);
    auto sum3 = hn::Zero(d);
    for (std::size_t at = 0; at < count; at += lanes) {
        const auto odds = expOfNegative(hn::Sub(hn::LoadU(d, out + at), highest));
        hn::StoreU(odds, d, out + at);
        total = hn::Add(total, odds);
        sum0 = hn::MulAdd(odds, hn::LoadU(d, coordinates + at), sum0);
        sum1 = hn::MulAdd(odds, hn::LoadU(d, coordinates + count + at), sum1);
        sum2 = hn::MulAdd(odds, hn::LoadU(d, coordinates + 2 * count + at), sum2);
        sum3 = hn::MulAdd(odds, hn::LoadU(d, coordinates + 3 * count + at), sum3);
    }
    const float share = 1 / sumOf(total);
    const auto scale = hn::Set(d, input.weight * share);
#pragma GCC unroll 4
    for (std::size_t at = 0; at < count; at += lanes) {
        hn::StoreU(hn::Mul(hn::LoadU(d, out + at), scale), d, out + at);
    }
    return {hn::GetLane(highest) - std::log(share),
            static_cast<std::uint32_t>(mode),
            share,
            {share * sumOf(sum0), share * sumOf(sum1), share * sumOf(sum2), share * sumOf(sum3)}};
}

void scaledLogOf(float* values, std::size_t count, float scale) {
    const Tag d;
    for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
        const auto scaled = hn::Mul(hn::LoadU(d, values + at), hn::Set(d, scale));
        const auto positive = hn::Gt(scaled, hn::Set(d, tiny));
        hn::StoreU(hn::IfThenElse(positive, hn::Log(d, scaled), hn::Set(d, logOfZero)), d, values + at);
    }
}

void divideAll(const float* dividends, float* divisors, std::size_t count) {
    const Tag d;
    for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
        const auto divisor = hn::Max(hn::LoadU(d, divisors + at), hn::Set(d, tiny));
        hn::StoreU(hn::Div(hn::LoadU(d, dividends + at), divisor), d, divisors + at);
    }
}

float addSharesOf(const float* a, const float* b, std::size_t count, float weight, float* out) {
    const Tag d;
    auto products = hn::Zero(d);
    for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
        products = hn::MulAdd(hn::LoadU(d, a + at), hn::LoadU(d, b + at), products);
    }
    const float total = sumOf(products);
    const auto scale = hn::Set(d, total > 1e-25F ? weight / total : 0);
    for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
        const auto product = hn::Mul(hn::LoadU(d, a + at), hn::LoadU(d, b + at));
        hn::StoreU(hn::MulAdd(product, scale, hn::LoadU(d, out + at)), d, out + at);
    }
    return total;
}

} // namespace
} // namespace hazemap::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hazemap::kernels {

HWY_EXPORT(softmaxOf);
HWY_EXPORT(scaledLogOf);
HWY_EXPORT(divideAll);
HWY_EXPORT(addSharesOf);

SoftmaxSummary softmax(const SoftmaxInput& input, std::span<float> out) {
    return HWY_DYNAMIC_DISPATCH(softmaxOf)(input, out.data());
}

void scaledLog(std::span<float> values, float scale) {
    HWY_DYNAMIC_DISPATCH(scaledLogOf)(values.data(), values.size(), scale);
}

void divideInto(std::span<const float> dividends, std::span<float> divisors) {
    HWY_DYNAMIC_DISPATCH(divideAll)(dividends.data(), divisors.data(), divisors.size());
}

float addShares(std::span<const float> a, std::span<const float> b, float weight, std::span<float> out) {
    return HWY_DYNAMIC_DISPATCH(addSharesOf)(a.data(), b.data(), a.size(), weight, out.data());
}

} // namespace hazemap::kernels
#endif
