#pragma once

#include "core/kernels/factor_products.h"

#include <cstdint>

namespace hazemap::kernels {

// Every table and row here is packed.

/// What all rows of one side share while they are refined. The tables are the other side's, row-major.
struct FactorSweep {
    std::span<const float> means;
    std::span<const float> variances;
    std::span<const float> stiffness; ///< Per column: noise / prior variance. Positive.
    std::span<const float> learned;   ///< Per column: 1, or 0 where the mean is fixed and its variance 0.
    float offset = 0;                 ///< A rating's target is (value − offset) · gain.
    float gain = 1;
    float noise = 1;
    float relaxation = 1; ///< Times the best step length. Any value below 2 lowers the cost.
};

struct RowRatings {
    std::span<const std::uint32_t> columns; ///< The rated rows of the other side.
    std::span<const float> values;
};

struct RowBelief {
    std::span<const float> priorMean;
    std::span<const float> start;
    std::span<float> mean; ///< May be `start`.
    std::span<float> variance;
};

struct RowErrors {
    float squared = 0;   ///< Σ (target − mean·s)² over the row's ratings.
    float uncertain = 0; ///< What the variances of both sides add to that in expectation.
};

/// The floats that one row's step keeps between its parts.
constexpr std::size_t workSize(std::size_t width) {
    return 4 * width + packWidth;
}

/// Sets one row's variances to their optimum, and moves its mean a one step down the cost
///     Σ (target − a·s)² + Σ_k a_k² Σ var(s_k) + Σ_k stiffness_k (a_k − priorMean_k)²,
/// along the gradient divided by the curvature of each column.
RowErrors refineRow(const FactorSweep& sweep, const RowRatings& ratings, const RowBelief& row, std::span<float> work);

// The four parts of `refineRow`, in order, for ratings that come in pieces. `work` starts as zeros. Those that take
// ratings are called once for each piece.
void addGradient(const FactorSweep& sweep, const RowRatings& ratings, std::span<const float> start,
                 std::span<float> work);
void chooseDirection(const FactorSweep& sweep, const RowBelief& row, std::span<float> work);
void addCurvature(const FactorSweep& sweep, const RowRatings& ratings, std::span<float> work);
RowErrors takeStep(const FactorSweep& sweep, const RowBelief& row, std::span<float> work);

/// Adds the given rows of `table`, which is as wide as `sum`, to `sum`.
void addRows(std::span<const float> table, std::span<const std::uint32_t> rows, std::span<float> sum);

} // namespace hazemap::kernels
