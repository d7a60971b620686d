#pragma once

#include "core/factors/rating_rows.h"

namespace hazemap::vb {

/// Who rated what: the leading right singular vectors of the matrix that has 1/√count wherever a row has a rating.
/// Columns by `count` patterns, strongest first, and then zeros. Patterns beyond the matrix's rank are zero too.
FactorMatrix findPatterns(const Bands& rows, const Bands& transposed, std::size_t count, std::uint64_t seed,
                          const std::stop_token& stop);

/// What one side's prior means are regressed on. The default has no features, which makes every prior mean zero.
struct Features {
    static constexpr std::size_t patternCount = 50;
    static constexpr std::size_t activity = patternCount; ///< The column of the scaled log(1 + count).
    static constexpr std::size_t constant = activity + 1; ///< The column of ones. The others are centred.

    FactorMatrix values;        ///< A row per user or item.
    FactorMatrix unrated{1, 0}; ///< The features of a row without ratings.
    FactorMatrix unseen{1, 0};  ///< The features assumed for an id that is not in the data.
    Index fewestRatings = 0;    ///< With fewer ratings than this, a row's features fade to the average.
    float activityGain = 0;     ///< What log(1 + count) is scaled by.
    Matrix<double> solver;      ///< Turns valuesᵀ · targets into the weights of the ridge regression.

    /// Whether an unknown id gets the average features rather than `unrated`. It does unless rows of one rating are
    /// common, since the regression has otherwise seen nothing like a row without ratings.
    bool unseenIsAverage() const { return fewestRatings > 1; }
};

/// `patterns` has `Features::patternCount` of them.
Features featuresOf(const Bands& rows, const FactorMatrix& patterns, const std::stop_token& stop);

} // namespace hazemap::vb
