#pragma once

#include <array>
#include <cstdint>
#include <span>

// The element-wise steps of EM. Every span's length is a multiple of 16.

namespace hazemap::kernels {

/// Stands for log 0, and stays finite when multiplied by a count.
inline constexpr float logOfZero = -1e25F;

/// A distribution p ∝ exp(score), in brief.
struct SoftmaxSummary {
    float logTotal = 0;     ///< log Σ exp(score).
    std::uint32_t mode = 0; ///< The first of the highest scores.
    float modeProbability = 0;
    std::array<float, 4> means{}; ///< The expectation of each of the four rows of `coordinates`.
};

struct SoftmaxInput {
    std::span<const float> evidence;
    std::span<const float> logPrior;
    std::span<const float> coordinates; ///< Four rows as long as `evidence`.
    float temper = 1;                   ///< score = temper · evidence + logPrior.
    float weight = 1;
};

/// Writes weight · p to `out`, which may be the evidence itself. Scores over 40 below the highest give exactly 0.
SoftmaxSummary softmax(const SoftmaxInput& input, std::span<float> out);

/// values = log(scale · values), or `logOfZero`.
void scaledLog(std::span<float> values, float scale);

/// divisors = dividends / divisors, where 0 / 0 is 0.
void divideInto(std::span<const float> dividends, std::span<float> divisors);

/// Shares `weight` out over `out` in proportion to a ⊗ b, and returns a · b.
float addShares(std::span<const float> a, std::span<const float> b, float weight, std::span<float> out);

} // namespace hazemap::kernels
