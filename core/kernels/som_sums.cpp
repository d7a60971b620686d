#include "core/kernels/som_sums.h"

#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/som_sums.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hazemap::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<double> wide;
constexpr hn::CappedTag<double, 1> single;

template <typename Tag>
HWY_INLINE hn::Vec<Tag> widen(Tag tag, const float& first) {
    return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<float, Tag>(), &first));
}

/// Takes components from `j` on while a whole vector is left. Equations 5 and 6 are in gain form.
template <typename Tag>
HWY_INLINE double addComponents(Tag tag, std::size_t& j, const MatchedSample& sample, std::span<double> pull,
                                std::span<double> mass, std::span<double> spread) {
    const auto one = hn::Set(tag, 1.0);
    auto squares = hn::Zero(tag);
    for (; j + hn::Lanes(tag) <= pull.size(); j += hn::Lanes(tag)) {
        const auto mean = widen(tag, sample.mean[j]);
        const auto neuron = widen(tag, sample.neuron[j]);
        const auto prior = widen(tag, sample.priorVariance[j]);
        const auto variance = hn::Max(widen(tag, sample.variance[j]), widen(tag, sample.varianceFloor[j]));
        const auto gap = hn::IsNaN(mean);
        const auto residual = hn::IfThenZeroElse(gap, hn::Sub(mean, neuron));
        const auto gain = hn::Div(prior, hn::Add(prior, variance));
        const auto shift = hn::Mul(gain, residual);
        const auto target = sample.towardsPosterior ? hn::Add(neuron, shift) : mean;
        const auto weight = sample.weighted ? hn::Div(one, variance) : one;
        const auto term = hn::MulAdd(shift, shift, hn::Mul(gain, variance));
        hn::StoreU(hn::Add(hn::LoadU(tag, &pull[j]), hn::IfThenZeroElse(gap, hn::Mul(weight, target))), tag, &pull[j]);
        hn::StoreU(hn::Add(hn::LoadU(tag, &mass[j]), hn::IfThenZeroElse(gap, weight)), tag, &mass[j]);
        hn::StoreU(hn::Add(hn::LoadU(tag, &spread[j]), hn::IfThenZeroElse(gap, term)), tag, &spread[j]);
        squares = hn::MulAdd(residual, residual, squares);
    }
    return hn::GetLane(hn::SumOfLanes(tag, squares));
}

/// Takes columns from `i` on while four whole vectors are left.
HWY_INLINE void combineFourVectors(std::size_t& i, std::span<const double> factors, std::span<const double> rows,
                                   std::size_t stride, std::span<double> sum) {
    const std::size_t lanes = hn::Lanes(wide);
    for (; i + 4 * lanes <= sum.size(); i += 4 * lanes) {
        auto sum0 = hn::Zero(wide), sum1 = sum0, sum2 = sum0, sum3 = sum0;
        for (std::size_t row = 0; row < factors.size(); ++row) {
            const auto factor = hn::Set(wide, factors[row]);
            const double* values = &rows[row * stride + i];
            sum0 = hn::MulAdd(factor, hn::LoadU(wide, values), sum0);
            sum1 = hn::MulAdd(factor, hn::LoadU(wide, values + lanes), sum1);
            sum2 = hn::MulAdd(factor, hn::LoadU(wide, values + 2 * lanes), sum2);
            sum3 = hn::MulAdd(factor, hn::LoadU(wide, values + 3 * lanes), sum3);
        }
        hn::StoreU(sum0, wide, &sum[i]);
        hn::StoreU(sum1, wide, &sum[i + lanes]);
        hn::StoreU(sum2, wide, &sum[i + 2 * lanes]);
        hn::StoreU(sum3, wide, &sum[i + 3 * lanes]);
    }
}

template <typename Tag>
HWY_INLINE void combineVectors(Tag tag, std::size_t& i, std::span<const double> factors, std::span<const double> rows,
                               std::size_t stride, std::span<double> sum) {
    for (; i + hn::Lanes(tag) <= sum.size(); i += hn::Lanes(tag)) {
        auto total = hn::Zero(tag);
        for (std::size_t row = 0; row < factors.size(); ++row) {
            total = hn::MulAdd(hn::Set(tag, factors[row]), hn::LoadU(tag, &rows[row * stride + i]), total);
        }
        hn::StoreU(total, tag, &sum[i]);
    }
}

} // namespace

double addSample(const MatchedSample& sample, std::span<double> pull, std::span<double> mass,
                 std::span<double> spread) {
    std::size_t j = 0;
    const double squares = addComponents(wide, j, sample, pull, mass, spread);
    return squares + addComponents(single, j, sample, pull, mass, spread);
}

void combineRows(std::span<const double> factors, std::span<const double> rows, std::size_t stride,
                 std::span<double> sum) {
    std::size_t i = 0;
    combineFourVectors(i, factors, rows, stride, sum);
    combineVectors(wide, i, factors, rows, stride, sum);
    combineVectors(single, i, factors, rows, stride, sum);
}

} // namespace hazemap::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hazemap::kernels {

HWY_EXPORT(addSample);
HWY_EXPORT(combineRows);

double addSample(const MatchedSample& sample, std::span<double> pull, std::span<double> mass,
                 std::span<double> spread) {
    return HWY_DYNAMIC_DISPATCH(addSample)(sample, pull, mass, spread);
}

void prefetch(std::span<const float> values) {
    constexpr std::size_t perCacheLine = 16;
    for (std::size_t at = 0; at < values.size(); at += perCacheLine) {
        hwy::Prefetch(&values[at]);
    }
    hwy::Prefetch(&values.back());
}

void combineRows(std::span<const double> factors, std::span<const double> rows, std::size_t stride,
                 std::span<double> sum) {
    HWY_DYNAMIC_DISPATCH(combineRows)(factors, rows, stride, sum);
}

} // namespace hazemap::kernels
#endif
