#pragma once

#include <cstdint>
#include <span>

namespace hazemap::kernels {

/// Every table and row on this page is a whole number of these many floats wide.
inline constexpr std::size_t packWidth = 8;

inline constexpr std::size_t factorScratchRows = 5;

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

struct FactorRowTask {
    std::span<const std::uint32_t> columns; ///< The rated rows of the other side.
    std::span<const float> values;
    std::span<const float> priorMean;
    std::span<const float> start;
    std::span<float> mean; ///< May be `start`.
    std::span<float> variance;
};

struct FactorRowErrors {
    float squared = 0;   ///< Σ (target − mean·s)² over the row's ratings.
    float uncertain = 0; ///< What the variances of both sides add to that in expectation.
};

/// Sets one row's variances to their optimum, and moves its mean a one step down the cost
///     Σ (target − a·s)² + Σ_k a_k² Σ var(s_k) + Σ_k stiffness_k (a_k − priorMean_k)²,
/// along the gradient divided by the curvature of each column. `scratch` holds `factorScratchRows` rows.
FactorRowErrors refineFactorRow(const FactorSweep& sweep, const FactorRowTask& task, std::span<float> scratch);

/// Sets `sum` to the sum of the given rows of `table`, which is as wide as `sum`.
void sumRows(std::span<const float> table, std::span<const std::uint32_t> rows, std::span<float> sum);

/// Element (i, j) is `values[i * rowStep + j * colStep]`, so a transpose costs nothing.
struct StridedMatrix {
    std::span<const float> values;
    std::size_t rowStep = 0;
    std::size_t colStep = 1;
};

/// Sets `product` to `left` times `right`. Both `right` and `product` are row-major and `width` wide.
void multiplyPacked(const StridedMatrix& left, std::span<const float> right, std::size_t width,
                    std::span<float> product);

} // namespace hazemap::kernels
