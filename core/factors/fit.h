#pragma once

#include "core/data/random_bits.h"
#include "core/factors/factor_trainer.h"
#include "core/factors/features.h"

namespace hazemap::vb {

// The biases are two more columns of the factors: each side learns its own, and holds a fixed 1 against the other's.
inline constexpr std::size_t userBias = 0;
inline constexpr std::size_t itemBias = 1;
inline constexpr std::size_t firstComponent = 2;

/// The purposes for which random numbers are drawn. Each gets a seed of its own.
enum class Draw { Validation, Patterns, Start };

inline std::uint64_t seedFor(std::uint64_t seed, Draw draw) {
    return randomBits(seed, static_cast<std::uint64_t>(draw));
}

/// What stays the same in every fit to one set of ratings.
struct Problem {
    RatingScale scale;
    Features users;
    Features items;
    FactorMatrix patterns; ///< Items by patterns. Empty in the paper's form.
};

struct SideFit {
    FactorMatrix means;
    FactorMatrix variances;
    FactorMatrix priorWeights; ///< Features by columns.
    std::vector<float> priorVariances;
    std::vector<float> learned; ///< Per column: 1, or 0 where it is fixed.
};

struct Fit {
    FactorForm form = FactorForm::Default;
    std::size_t components = 0;
    SideFit users;
    SideFit items;
    float noise = 0;
    double trainError = 0; ///< The mean squared error of the last iteration, in units of the scale.
};

/// A fit with nothing learned yet. One without components has both biases in either form, to serve as a baseline.
Fit startFit(const Problem& problem, const RatingViews& ratings, FactorForm form, std::size_t components,
             std::uint64_t seed, const std::stop_token& stop);

/// What `fit` has learned, with further components at random.
Fit growFit(const Fit& fit, std::size_t components, std::uint64_t seed, const std::stop_token& stop);

/// The prior mean of a row with these features.
FactorMatrix priorMean(const SideFit& side, const FactorMatrix& features, std::size_t fixedColumn);

/// The RMSE of the clipped predictions; NaN without ratings.
double rmseOf(const Problem& problem, const Fit& fit, std::span<const Rating> ratings, const std::stop_token& stop);

} // namespace hazemap::vb
