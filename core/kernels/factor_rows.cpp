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
/// Where four rows start in a table.
using Quad = std::array<std::size_t, quad>;

/// Calls `visit.add(at, quad)` for each whole four of `rows`, and `visit.add(at, start)` for each row after them.
/// `tables` are those that it reads: the processor cannot guess scattered rows, which matters once they outgrow its
/// caches.
template <std::size_t Tables>
HWY_INLINE void gather(const std::array<std::span<const float>, Tables>& tables, std::span<const std::uint32_t> rows,
                       std::size_t width, auto& visit) {
    constexpr std::size_t cachedFloats = std::size_t{1} << 17;
    constexpr std::size_t lineFloats = 16;
    constexpr std::size_t ahead = 2 * quad;
    const std::size_t prefetchEnd = tables[0].size() > cachedFloats ? rows.size() : 0;
    std::size_t at = 0;
    for (; at + quad <= rows.size(); at += quad) {
        if (at + ahead + quad <= prefetchEnd) {
            for (std::size_t next = at + ahead; next < at + ahead + quad; ++next) {
                for (const std::span<const float> table : tables) {
                    const float* const row = table.data() + rows[next] * width;
                    for (std::size_t k = 0; k < width; k += lineFloats) {
                        hwy::Prefetch(row + k);
                    }
                }
            }
        }
        visit.add(at, Quad{rows[at] * width, rows[at + 1] * width, rows[at + 2] * width, rows[at + 3] * width});
    }
    for (; at < rows.size(); ++at) {
        visit.add(at, rows[at] * width);
    }
}

HWY_INLINE Vec load(const float* from) {
    return hn::LoadU(Tag(), from);
}

HWY_INLINE void addTo(float* sum, Vec term) {
    hn::StoreU(hn::Add(load(sum), term), Tag(), sum);
}

HWY_INLINE float total(Vec lanes) {
    return hn::GetLane(hn::SumOfLanes(Tag(), lanes));
}

HWY_INLINE float packedDot(const float* x, const float* y, std::size_t width) {
    Vec sum = hn::Zero(Tag());
    for (std::size_t k = 0; k < width; k += hn::Lanes(Tag())) {
        sum = hn::MulAdd(load(x + k), load(y + k), sum);
    }
    return total(sum);
}

/// The dot products of `x` with four rows of `table`.
HWY_INLINE std::array<float, quad> dots(const float* x, const float* table, const Quad& rows, std::size_t width) {
    const Tag tag;
    Vec d0 = hn::Zero(tag), d1 = d0, d2 = d0, d3 = d0;
    for (std::size_t k = 0; k < width; k += hn::Lanes(tag)) {
        const Vec a = load(x + k);
        d0 = hn::MulAdd(a, load(table + k + rows[0]), d0);
        d1 = hn::MulAdd(a, load(table + k + rows[1]), d1);
        d2 = hn::MulAdd(a, load(table + k + rows[2]), d2);
        d3 = hn::MulAdd(a, load(table + k + rows[3]), d3);
    }
    return {total(d0), total(d1), total(d2), total(d3)};
}

HWY_INLINE float sumOfSquares(const std::array<float, quad>& x) {
    return (x[0] * x[0] + x[1] * x[1]) + (x[2] * x[2] + x[3] * x[3]);
}

HWY_INLINE Vec sumOfProducts(Vec a0, Vec b0, Vec a1, Vec b1, Vec a2, Vec b2, Vec a3, Vec b3) {
    return hn::MulAdd(a0, b0, hn::MulAdd(a1, b1, hn::MulAdd(a2, b2, hn::Mul(a3, b3))));
}

HWY_INLINE Vec sumFour(const float* table, const Quad& rows) {
    return hn::Add(hn::Add(load(table + rows[0]), load(table + rows[1])),
                   hn::Add(load(table + rows[2]), load(table + rows[3])));
}

/// Names the parts of a row's work space. The sums run over its ratings.
struct Work {
    float* values;
    std::size_t width;

    float* pull() const { return values; }                  ///< Σ error · s
    float* squares() const { return values + width; }       ///< Σ s²
    float* variances() const { return values + 2 * width; } ///< Σ var(s)
    float* direction() const { return values + 3 * width; }
    float& squaredErrors() const { return values[4 * width]; }
    // How the cost changes along the direction: its squared errors, and its other terms.
    float& errorSlope() const { return values[4 * width + 1]; }
    float& errorCurvature() const { return values[4 * width + 2]; }
    float& slope() const { return values[4 * width + 3]; } ///< Of all terms.
    float& otherCurvature() const { return values[4 * width + 4]; }
};

struct GradientSum {
    const float* means;
    const float* variances;
    const float* values;
    const float* start;
    float offset;
    float gain;
    Work work;
    float squared = 0;

    HWY_INLINE void add(std::size_t at, const Quad& rows) {
        const Tag tag;
        std::array<float, quad> errors = dots(start, means, rows, work.width);
        for (std::size_t j = 0; j < quad; ++j) {
            errors[j] = (values[at + j] - offset) * gain - errors[j];
        }
        squared += sumOfSquares(errors);
        const Vec e0 = hn::Set(tag, errors[0]), e1 = hn::Set(tag, errors[1]);
        const Vec e2 = hn::Set(tag, errors[2]), e3 = hn::Set(tag, errors[3]);
        for (std::size_t k = 0; k < work.width; k += hn::Lanes(tag)) {
            const Vec s0 = load(means + k + rows[0]), s1 = load(means + k + rows[1]);
            const Vec s2 = load(means + k + rows[2]), s3 = load(means + k + rows[3]);
            addTo(work.variances() + k, sumFour(variances + k, rows));
            addTo(work.squares() + k, sumOfProducts(s0, s0, s1, s1, s2, s2, s3, s3));
            addTo(work.pull() + k, sumOfProducts(e0, s0, e1, s1, e2, s2, e3, s3));
        }
    }

    HWY_INLINE void add(std::size_t at, std::size_t row) {
        const float error = (values[at] - offset) * gain - packedDot(start, means + row, work.width);
        squared += error * error;
        for (std::size_t k = 0; k < work.width; k += hn::Lanes(Tag())) {
            const Vec s = load(means + row + k);
            addTo(work.variances() + k, load(variances + row + k));
            addTo(work.squares() + k, hn::Mul(s, s));
            addTo(work.pull() + k, hn::Mul(hn::Set(Tag(), error), s));
        }
    }
};

struct CurvatureSum {
    const float* means;
    Work work;
    float sum = 0;

    HWY_INLINE void add(std::size_t /*at*/, const Quad& rows) {
        sum += sumOfSquares(dots(work.direction(), means, rows, work.width));
    }
    HWY_INLINE void add(std::size_t /*at*/, std::size_t row) {
        const float along = packedDot(work.direction(), means + row, work.width);
        sum += along * along;
    }
};

struct RowSum {
    const float* table;
    std::span<float> sum;

    HWY_INLINE void add(std::size_t /*at*/, const Quad& rows) const {
        for (std::size_t k = 0; k < sum.size(); k += hn::Lanes(Tag())) {
            addTo(&sum[k], sumFour(table + k, rows));
        }
    }
    HWY_INLINE void add(std::size_t /*at*/, std::size_t row) const {
        for (std::size_t k = 0; k < sum.size(); k += hn::Lanes(Tag())) {
            addTo(&sum[k], load(table + row + k));
        }
    }
};

/// Calls `Loop<Width>::run` with the width known to the compiler, which unrolls the loops over it. Wide rows and
/// narrow vectors gain too little from that, and get a Width of 0.
template <template <std::size_t> class Loop, std::size_t Width = 7 * packWidth>
HWY_INLINE void unrolled(std::size_t width, const auto&... arguments) {
    if constexpr (Width == 0 || HWY_MAX_BYTES < 32) {
        Loop<0>::run(width, arguments...);
    } else if (width == Width) {
        Loop<Width>::run(width, arguments...);
    } else {
        unrolled<Loop, Width - packWidth>(width, arguments...);
    }
}

template <std::size_t Width>
struct GradientLoop {
    static HWY_NOINLINE void run(std::size_t width, const FactorSweep& sweep, const RowRatings& ratings,
                                 const float* start, float* space) {
        const Work work{space, Width > 0 ? Width : width};
        GradientSum sum{
            sweep.means.data(), sweep.variances.data(), ratings.values.data(), start, sweep.offset, sweep.gain, work};
        gather(std::array{sweep.means, sweep.variances}, ratings.columns, work.width, sum);
        work.squaredErrors() += sum.squared;
    }
};

template <std::size_t Width>
struct CurvatureLoop {
    static HWY_NOINLINE void run(std::size_t width, const FactorSweep& sweep, const RowRatings& ratings, float* space) {
        const Work work{space, Width > 0 ? Width : width};
        CurvatureSum sum{sweep.means.data(), work};
        gather(std::array{sweep.means}, ratings.columns, work.width, sum);
        work.errorCurvature() += sum.sum;
    }
};

void addGradientImpl(const FactorSweep& sweep, const RowRatings& ratings, std::span<const float> start,
                     std::span<float> work) {
    unrolled<GradientLoop>(start.size(), sweep, ratings, start.data(), work.data());
}

void addCurvatureImpl(const FactorSweep& sweep, const RowRatings& ratings, std::span<float> work) {
    unrolled<CurvatureLoop>(sweep.learned.size(), sweep, ratings, work.data());
}

/// Also sets the variances, which share their denominator with the direction.
void chooseDirectionImpl(const FactorSweep& sweep, const RowBelief& row, std::span<float> space) {
    const Tag tag;
    const Work work{space.data(), row.mean.size()};
    Vec slope = hn::Zero(tag), errorSlope = slope, curvature = slope;
    for (std::size_t k = 0; k < work.width; k += hn::Lanes(tag)) {
        const Vec a = load(&row.start[k]);
        const Vec stiffness = load(&sweep.stiffness[k]);
        const Vec variances = load(work.variances() + k);
        const Vec pull = load(work.pull() + k);
        const Vec damping = hn::Add(variances, stiffness);
        const Vec give = hn::Div(load(&sweep.learned[k]), hn::Add(damping, load(work.squares() + k)));
        const Vec toPrior = hn::Sub(load(&row.priorMean[k]), a);
        const Vec gradient = hn::MulAdd(stiffness, toPrior, hn::NegMulAdd(variances, a, pull));
        const Vec step = hn::Mul(gradient, give);
        hn::StoreU(step, tag, work.direction() + k);
        hn::StoreU(hn::Mul(give, hn::Set(tag, sweep.noise)), tag, &row.variance[k]);
        slope = hn::MulAdd(step, gradient, slope);
        errorSlope = hn::MulAdd(step, pull, errorSlope);
        curvature = hn::MulAdd(hn::Mul(step, damping), step, curvature);
    }
    work.slope() = total(slope);
    work.errorSlope() = total(errorSlope);
    work.otherCurvature() = total(curvature);
}

RowErrors takeStepImpl(const FactorSweep& sweep, const RowBelief& row, std::span<float> space) {
    // A component that is switching off would otherwise decay into denormal numbers, which are very slow.
    constexpr float negligible = 1e-9F;
    const Tag tag;
    const Work work{space.data(), row.mean.size()};
    const float curvature = work.errorCurvature() + work.otherCurvature();
    const float length = curvature > 0 ? sweep.relaxation * work.slope() / curvature : 0;
    Vec uncertain = hn::Zero(tag);
    for (std::size_t k = 0; k < work.width; k += hn::Lanes(tag)) {
        Vec a = hn::MulAdd(hn::Set(tag, length), load(work.direction() + k), load(&row.start[k]));
        a = hn::IfThenZeroElse(hn::Lt(hn::Abs(a), hn::Set(tag, negligible)), a);
        hn::StoreU(a, tag, &row.mean[k]);
        const Vec variance = load(&row.variance[k]);
        uncertain = hn::MulAdd(hn::MulAdd(a, a, variance), load(work.variances() + k), uncertain);
        uncertain = hn::MulAdd(variance, load(work.squares() + k), uncertain);
    }
    const float squared = work.squaredErrors() + length * (length * work.errorCurvature() - 2 * work.errorSlope());
    return {std::max(0.0F, squared), total(uncertain)};
}

RowErrors refineRowImpl(const FactorSweep& sweep, const RowRatings& ratings, const RowBelief& row,
                        std::span<float> work) {
    std::ranges::fill(work, 0.0F);
    addGradientImpl(sweep, ratings, row.start, work);
    chooseDirectionImpl(sweep, row, work);
    addCurvatureImpl(sweep, ratings, work);
    return takeStepImpl(sweep, row, work);
}

void addRowsImpl(std::span<const float> table, std::span<const std::uint32_t> rows, std::span<float> sum) {
    const RowSum adder{table.data(), sum};
    gather(std::array{table}, rows, sum.size(), adder);
}

} // namespace
} // namespace hazemap::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hazemap::kernels {

HWY_EXPORT(refineRowImpl);
HWY_EXPORT(addGradientImpl);
HWY_EXPORT(chooseDirectionImpl);
HWY_EXPORT(addCurvatureImpl);
HWY_EXPORT(takeStepImpl);
HWY_EXPORT(addRowsImpl);

RowErrors refineRow(const FactorSweep& sweep, const RowRatings& ratings, const RowBelief& row, std::span<float> work) {
    return HWY_DYNAMIC_DISPATCH(refineRowImpl)(sweep, ratings, row, work);
}

void addGradient(const FactorSweep& sweep, const RowRatings& ratings, std::span<const float> start,
                 std::span<float> work) {
    HWY_DYNAMIC_DISPATCH(addGradientImpl)(sweep, ratings, start, work);
}

void chooseDirection(const FactorSweep& sweep, const RowBelief& row, std::span<float> work) {
    HWY_DYNAMIC_DISPATCH(chooseDirectionImpl)(sweep, row, work);
}

void addCurvature(const FactorSweep& sweep, const RowRatings& ratings, std::span<float> work) {
    HWY_DYNAMIC_DISPATCH(addCurvatureImpl)(sweep, ratings, work);
}

RowErrors takeStep(const FactorSweep& sweep, const RowBelief& row, std::span<float> work) {
    return HWY_DYNAMIC_DISPATCH(takeStepImpl)(sweep, row, work);
}

void addRows(std::span<const float> table, std::span<const std::uint32_t> rows, std::span<float> sum) {
    HWY_DYNAMIC_DISPATCH(addRowsImpl)(table, rows, sum);
}

} // namespace hazemap::kernels
#endif
