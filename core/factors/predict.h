#pragma once

#include "core/data/holdout.h"
#include "core/factors/factors.h"

namespace hazemap {

/// In the units of the ratings. All but `sd` are clipped to the range seen in training.
struct Prediction {
    float mean = 0;
    float sd = 0;
    float low = 0; ///< The central 90% interval.
    float high = 0;
};

/// One side's map. A row whose cell is noIndex, and every row when there is no codebook, keeps its own means.
struct Neurons {
    const Matrix<float>* codebook = nullptr; ///< Cells by components.
    std::span<const Index> cellOfRow;
};

/// The neurons that stand in for the users' and items' means. Biases and variances are kept.
struct NeuronPair {
    Neurons users;
    Neurons items;
};

/// Both are NaN when there is nothing to score.
struct RatingScore {
    double rmse = 0;
    double coverage = 0; ///< The share of the ratings inside their 90% interval.
};

Prediction predict(const Factors& factors, const FactorView& user, const FactorView& item);

/// A user or item of noIndex takes its prior.
Prediction predict(const Factors& factors, Index user, Index item, const NeuronPair& neurons = {});

RatingScore score(const Factors& factors, std::span<const Rating> ratings, const NeuronPair& neurons = {});

/// The `rmse` of `score` alone, which is cheap enough to follow every epoch of a map.
double rmse(const Factors& factors, std::span<const Rating> ratings, const NeuronPair& neurons = {});

} // namespace hazemap
