#include "core/kernels/factor_rows.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/factor_rows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hazemap::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, packWidth>;
using Vec = hn::Vec<Tag>;

/// Ratings are taken four at a time: that hides the latency of their dot products, and quarters the stores.
constexpr std::size_t quad = 4;
using Quad = std::array<const float*, quad>;

/// Chosen rows of a table. Those past the end read as zeros, so that loops need no remainder.
struct Gather {
    std::span<const float> table;
    std::span<const std::uint32_t> rows;
    std::size_t width;
    const float* zeros;

    HWY_INLINE const float* row(std::size_t at) const {
        return at < rows.size() ? table.data() + rows[at] * width : zeros;
    }
    HWY_INLINE Quad four(std::size_t at) const { return {row(at), row(at + 1), row(at + 2), row(at + 3)}; }
};

/// The processor cannot guess scattered rows, which matters once their table outgrows its caches.
HWY_INLINE void prefetchAhead(const Gather& gather, std::size_t at) {
    constexpr std::size_t cachedFloats = std::size_t{1} << 18;
    constexpr std::size_t lineFloats = 16;
    constexpr std::size_t ahead = 2 * quad;
    if (gather.table.size() <= cachedFloats || at + ahead + quad > gather.rows.size()) {
        return;
    }
    for (const float* row : gather.four(at + ahead)) {
        for (std::size_t k = 0; k < gather.width; k += lineFloats) {
            hwy::Prefetch(row + k);
        }
    }
}

/// Each dot product fills every lane of its result.
HWY_INLINE void dotFour(const float* x, const Quad& s, std::size_t width, Vec& d0, Vec& d1, Vec& d2, Vec& d3) {
    const Tag tag;
    d0 = d1 = d2 = d3 = hn::Zero(tag);
    for (std::size_t k = 0; k < width; k += hn::Lanes(tag)) {
        const Vec a = hn::LoadU(tag, x + k);
        d0 = hn::MulAdd(a, hn::LoadU(tag, s[0] + k), d0);
        d1 = hn::MulAdd(a, hn::LoadU(tag, s[1] + k), d1);
        d2 = hn::MulAdd(a, hn::LoadU(tag, s[2] + k), d2);
        d3 = hn::MulAdd(a, hn::LoadU(tag, s[3] + k), d3);
    }
    d0 = hn::SumOfLanes(tag, d0);
    d1 = hn::SumOfLanes(tag, d1);
    d2 = hn::SumOfLanes(tag, d2);
    d3 = hn::SumOfLanes(tag, d3);
}

HWY_INLINE Vec sumOfProducts(Vec a0, Vec b0, Vec a1, Vec b1, Vec a2, Vec b2, Vec a3, Vec b3) {
    return hn::MulAdd(a0, b0, hn::MulAdd(a1, b1, hn::MulAdd(a2, b2, hn::Mul(a3, b3))));
}

HWY_INLINE Vec sumFour(const Quad& rows, std::size_t k) {
    const Tag tag;
    return hn::Add(hn::Add(hn::LoadU(tag, rows[0] + k), hn::LoadU(tag, rows[1] + k)),
                   hn::Add(hn::LoadU(tag, rows[2] + k), hn::LoadU(tag, rows[3] + k)));
}

HWY_INLINE void addTo(float* sum, Vec term) {
    const Tag tag;
    hn::StoreU(hn::Add(hn::LoadU(tag, sum), term), tag, sum);
}

HWY_INLINE float total(Vec lanes) {
    return hn::GetLane(hn::SumOfLanes(Tag(), lanes));
}

/// Per column, over a row's ratings.
struct RowSums {
    float* pull;      ///< Σ error · s
    float* squares;   ///< Σ s²
    float* variances; ///< Σ var(s)
};

/// Returns the sum of the squared errors.
HWY_INLINE float gatherSums(const FactorSweep& sweep, const FactorRowTask& task, const Gather& means,
                            const RowSums& sums) {
    const Tag tag;
    const Gather variances{sweep.variances, means.rows, means.width, means.zeros};
    const std::size_t count = means.rows.size();
    const float* const values = task.values.data();
    const float* const start = task.start.data();
    const float offset = sweep.offset;
    const Vec gain = hn::Set(tag, sweep.gain);
    Vec squared = hn::Zero(tag);
    for (std::size_t at = 0; at < count; at += quad) {
        prefetchAhead(means, at);
        prefetchAhead(variances, at);
        const Quad s = means.four(at);
        const Quad v = variances.four(at);
        Vec e0, e1, e2, e3;
        dotFour(start, s, means.width, e0, e1, e2, e3);
        e0 = hn::MulSub(hn::Set(tag, values[at] - offset), gain, e0);
        e1 = hn::MulSub(hn::Set(tag, at + 1 < count ? values[at + 1] - offset : 0), gain, e1);
        e2 = hn::MulSub(hn::Set(tag, at + 2 < count ? values[at + 2] - offset : 0), gain, e2);
        e3 = hn::MulSub(hn::Set(tag, at + 3 < count ? values[at + 3] - offset : 0), gain, e3);
        squared = hn::Add(squared, sumOfProducts(e0, e0, e1, e1, e2, e2, e3, e3));
        for (std::size_t k = 0; k < means.width; k += hn::Lanes(tag)) {
            const Vec s0 = hn::LoadU(tag, s[0] + k);
            const Vec s1 = hn::LoadU(tag, s[1] + k);
            const Vec s2 = hn::LoadU(tag, s[2] + k);
            const Vec s3 = hn::LoadU(tag, s[3] + k);
            addTo(sums.variances + k, sumFour(v, k));
            addTo(sums.squares + k, sumOfProducts(s0, s0, s1, s1, s2, s2, s3, s3));
            addTo(sums.pull + k, sumOfProducts(e0, s0, e1, s1, e2, s2, e3, s3));
        }
    }
    return hn::GetLane(squared);
}

/// Σ (direction·s)² over a row's ratings.
HWY_INLINE float gatherCurvature(const float* direction, const Gather& means) {
    Vec sum = hn::Zero(Tag());
    for (std::size_t at = 0; at < means.rows.size(); at += quad) {
        prefetchAhead(means, at);
        Vec d0, d1, d2, d3;
        dotFour(direction, means.four(at), means.width, d0, d1, d2, d3);
        sum = hn::Add(sum, sumOfProducts(d0, d0, d1, d1, d2, d2, d3, d3));
    }
    return hn::GetLane(sum);
}

/// How the cost changes along a direction.
struct Descent {
    float slope;
    float ratingSlope;    ///< The squared errors' part of `slope`.
    float otherCurvature; ///< All of the curvature but the squared errors'.
};

/// Also sets the variances, which share their denominator with the direction.
HWY_INLINE Descent findDirection(const FactorSweep& sweep, const FactorRowTask& task, const RowSums& sums,
                                 float* direction) {
    const Tag tag;
    Vec slope = hn::Zero(tag);
    Vec ratingSlope = slope;
    Vec curvature = slope;
    for (std::size_t k = 0; k < task.mean.size(); k += hn::Lanes(tag)) {
        const Vec a = hn::LoadU(tag, &task.start[k]);
        const Vec stiffness = hn::LoadU(tag, &sweep.stiffness[k]);
        const Vec variances = hn::LoadU(tag, sums.variances + k);
        const Vec pull = hn::LoadU(tag, sums.pull + k);
        const Vec damping = hn::Add(variances, stiffness);
        const Vec give = hn::Div(hn::LoadU(tag, &sweep.learned[k]), hn::Add(damping, hn::LoadU(tag, sums.squares + k)));
        const Vec toPrior = hn::Sub(hn::LoadU(tag, &task.priorMean[k]), a);
        const Vec gradient = hn::MulAdd(stiffness, toPrior, hn::NegMulAdd(variances, a, pull));
        const Vec step = hn::Mul(gradient, give);
        hn::StoreU(step, tag, direction + k);
        hn::StoreU(hn::Mul(give, hn::Set(tag, sweep.noise)), tag, &task.variance[k]);
        slope = hn::MulAdd(step, gradient, slope);
        ratingSlope = hn::MulAdd(step, pull, ratingSlope);
        curvature = hn::MulAdd(hn::Mul(step, damping), step, curvature);
    }
    return {total(slope), total(ratingSlope), total(curvature)};
}

/// Returns the errors' uncertain part at the new mean.
HWY_INLINE float takeStep(const FactorRowTask& task, const RowSums& sums, const float* direction, float length) {
    // A component that is switching off would otherwise decay into denormal numbers, which are very slow.
    constexpr float negligible = 1e-9F;
    const Tag tag;
    Vec uncertain = hn::Zero(tag);
    for (std::size_t k = 0; k < task.mean.size(); k += hn::Lanes(tag)) {
        Vec a = hn::MulAdd(hn::Set(tag, length), hn::LoadU(tag, direction + k), hn::LoadU(tag, &task.start[k]));
        a = hn::IfThenZeroElse(hn::Lt(hn::Abs(a), hn::Set(tag, negligible)), a);
        hn::StoreU(a, tag, &task.mean[k]);
        const Vec variance = hn::LoadU(tag, &task.variance[k]);
        uncertain = hn::MulAdd(hn::MulAdd(a, a, variance), hn::LoadU(tag, sums.variances + k), uncertain);
        uncertain = hn::MulAdd(variance, hn::LoadU(tag, sums.squares + k), uncertain);
    }
    return total(uncertain);
}

FactorRowErrors refineRow(const FactorSweep& sweep, const FactorRowTask& task, std::span<float> scratch) {
    const std::size_t width = task.mean.size();
    std::fill_n(scratch.begin(), 4 * width, 0.0F);
    const RowSums sums{scratch.data(), &scratch[width], &scratch[2 * width]};
    const Gather means{sweep.means, task.columns, width, &scratch[3 * width]};
    float* const direction = &scratch[4 * width];

    const float squared = gatherSums(sweep, task, means, sums);
    const Descent descent = findDirection(sweep, task, sums, direction);
    const float ratingCurvature = gatherCurvature(direction, means);
    const float curvature = ratingCurvature + descent.otherCurvature;
    const float length = curvature > 0 ? sweep.relaxation * descent.slope / curvature : 0;
    return {std::max(0.0F, squared + length * (length * ratingCurvature - 2 * descent.ratingSlope)),
            takeStep(task, sums, direction, length)};
}

void sumTableRows(std::span<const float> table, std::span<const std::uint32_t> rows, std::span<float> sum) {
    const Tag tag;
    const Gather gather{table, rows, sum.size(), nullptr};
    std::ranges::fill(sum, 0.0F);
    std::size_t at = 0;
    for (; at + quad <= rows.size(); at += quad) {
        prefetchAhead(gather, at);
        const Quad four = gather.four(at);
        for (std::size_t k = 0; k < sum.size(); k += hn::Lanes(tag)) {
            addTo(&sum[k], sumFour(four, k));
        }
    }
    for (; at < rows.size(); ++at) {
        for (std::size_t k = 0; k < sum.size(); k += hn::Lanes(tag)) {
            addTo(&sum[k], hn::LoadU(tag, &table[rows[at] * sum.size() + k]));
        }
    }
}

/// Works on tiles of four rows by two vectors. At an edge a tile repeats its last row or vector.
void multiplyTiles(const StridedMatrix& left, std::span<const float> right, std::size_t width,
                   std::span<float> product) {
    const Tag tag;
    const std::size_t rows = product.size() / width;
    const std::size_t depth = right.size() / width;
    const float* const values = left.values.data();
    for (std::size_t i0 = 0; i0 < rows; i0 += quad) {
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

HWY_EXPORT(refineRow);
HWY_EXPORT(sumTableRows);
HWY_EXPORT(multiplyTiles);

FactorRowErrors refineFactorRow(const FactorSweep& sweep, const FactorRowTask& task, std::span<float> scratch) {
    return HWY_DYNAMIC_DISPATCH(refineRow)(sweep, task, scratch);
}

void sumRows(std::span<const float> table, std::span<const std::uint32_t> rows, std::span<float> sum) {
    HWY_DYNAMIC_DISPATCH(sumTableRows)(table, rows, sum);
}

void multiplyPacked(const StridedMatrix& left, std::span<const float> right, std::size_t width,
                    std::span<float> product) {
    HWY_DYNAMIC_DISPATCH(multiplyTiles)(left, right, width, product);
}

} // namespace hazemap::kernels
#endif
