#pragma once

#include "core/factors/fit.h"

namespace hazemap::vb {

/// The sums over a sweep's rows from which the priors and the noise are learned.
struct SweepStatistics {
    MatrixSum featuresByMeans; ///< featuresᵀ · means.
    MatrixSum secondMoments;   ///< One row: Σ mean² + variance per column.
    double squaredErrors = 0;
    double uncertainErrors = 0; ///< What the variances add to `squaredErrors` in expectation.

    SweepStatistics& operator+=(const SweepStatistics& other);
};

struct Sweep {
    SideFit side; ///< With new means and variances, and no prior weights yet.
    SweepStatistics statistics;
};

struct SweepSettings {
    RatingScale scale;
    float noise = 1;
    float relaxation = 1;
};

/// Refines every row of `side` once, given `other`.
Sweep sweep(const Bands& ratings, const Features& features, const SideFit& side, const SideFit& other,
            const SweepSettings& settings, const std::stop_token& stop);

} // namespace hazemap::vb
