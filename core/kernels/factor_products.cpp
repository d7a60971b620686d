#include "core/kernels/factor_products.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/factor_products.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hazemap::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, packWidth>;
using Vec = hn::Vec<Tag>;

float dotImpl(std::span<const float> x, std::span<const float> y) {
    const Tag tag;
    Vec sums = hn::Zero(tag);
    std::size_t k = 0;
    for (; k + hn::Lanes(tag) <= x.size(); k += hn::Lanes(tag)) {
        sums = hn::MulAdd(hn::LoadU(tag, &x[k]), hn::LoadU(tag, &y[k]), sums);
    }
    float sum = hn::GetLane(hn::SumOfLanes(tag, sums));
    for (; k < x.size(); ++k) {
        sum += x[k] * y[k];
    }
    return sum;
}

float varianceOfDotImpl(std::span<const float> x, std::span<const float> xVariances, std::span<const float> y,
                        std::span<const float> yVariances) {
    const Tag tag;
    Vec sums = hn::Zero(tag);
    std::size_t k = 0;
    for (; k + hn::Lanes(tag) <= x.size(); k += hn::Lanes(tag)) {
        const Vec a = hn::LoadU(tag, &x[k]);
        const Vec b = hn::LoadU(tag, &y[k]);
        const Vec aVariance = hn::LoadU(tag, &xVariances[k]);
        const Vec fromB = hn::Mul(hn::MulAdd(a, a, aVariance), hn::LoadU(tag, &yVariances[k]));
        sums = hn::Add(sums, hn::MulAdd(hn::Mul(b, b), aVariance, fromB));
    }
    float sum = hn::GetLane(hn::SumOfLanes(tag, sums));
    for (; k < x.size(); ++k) {
        sum += (x[k] * x[k] + xVariances[k]) * yVariances[k] + y[k] * y[k] * xVariances[k];
    }
    return sum;
}

/// Works on tiles of four rows by two vectors. At an edge a tile repeats its last row or vector.
void multiplyPackedImpl(const StridedMatrix& left, std::span<const float> right, std::size_t width,
                        std::span<float> product) {
    const Tag tag;
    const std::size_t rows = product.size() / width;
    const std::size_t depth = right.size() / width;
    const float* const values = left.values.data();
    for (std::size_t i0 = 0; i0 < rows; i0 += 4) {
        const std::size_t i1 = std::min(i0 + 1, rows - 1);
        const std::size_t i2 = std::min(i0 + 2, rows - 1);
        const std::size_t i3 = std::min(i0 + 3, rows - 1);
        for (std::size_t k0 = 0; k0 < width; k0 += 2 * hn::Lanes(tag)) {
            const std::size_t k1 = std::min(k0 + hn::Lanes(tag), width - hn::Lanes(tag));
            Vec p0 = hn::Zero(tag), p1 = p0, p2 = p0, p3 = p0, q0 = p0, q1 = p0, q2 = p0, q3 = p0;
            for (std::size_t j = 0; j < depth; ++j) {
                const Vec near = hn::LoadU(tag, &right[j * width + k0]);
                const Vec far = hn::LoadU(tag, &right[j * width + k1]);
                const float* const column = values + j * left.colStep;
                const Vec a0 = hn::Set(tag, column[i0 * left.rowStep]);
                const Vec a1 = hn::Set(tag, column[i1 * left.rowStep]);
                const Vec a2 = hn::Set(tag, column[i2 * left.rowStep]);
                const Vec a3 = hn::Set(tag, column[i3 * left.rowStep]);
                p0 = hn::MulAdd(a0, near, p0);
                q0 = hn::MulAdd(a0, far, q0);
                p1 = hn::MulAdd(a1, near, p1);
                q1 = hn::MulAdd(a1, far, q1);
                p2 = hn::MulAdd(a2, near, p2);
                q2 = hn::MulAdd(a2, far, q2);
                p3 = hn::MulAdd(a3, near, p3);
                q3 = hn::MulAdd(a3, far, q3);
            }
            hn::StoreU(p0, tag, &product[i0 * width + k0]);
            hn::StoreU(q0, tag, &product[i0 * width + k1]);
            hn::StoreU(p1, tag, &product[i1 * width + k0]);
            hn::StoreU(q1, tag, &product[i1 * width + k1]);
            hn::StoreU(p2, tag, &product[i2 * width + k0]);
            hn::StoreU(q2, tag, &product[i2 * width + k1]);
            hn::StoreU(p3, tag, &product[i3 * width + k0]);
            hn::StoreU(q3, tag, &product[i3 * width + k1]);
        }
    }
}

} // namespace
} // namespace hazemap::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hazemap::kernels {

HWY_EXPORT(dotImpl);
HWY_EXPORT(varianceOfDotImpl);
HWY_EXPORT(multiplyPackedImpl);

float dot(std::span<const float> x, std::span<const float> y) {
    return HWY_DYNAMIC_DISPATCH(dotImpl)(x, y);
}

float varianceOfDot(std::span<const float> x, std::span<const float> xVariances, std::span<const float> y,
                    std::span<const float> yVariances) {
    return HWY_DYNAMIC_DISPATCH(varianceOfDotImpl)(x, xVariances, y, yVariances);
}

void multiplyPacked(const StridedMatrix& left, std::span<const float> right, std::size_t width,
                    std::span<float> product) {
    HWY_DYNAMIC_DISPATCH(multiplyPackedImpl)(left, right, width, product);
}

} // namespace hazemap::kernels
#endif
