#pragma once

#include "core/data/index.h"
#include "core/data/matrix.h"

namespace hazemap {

// rating(u, i) = offset + scale · (a_u·s_i + bias_u + bias_i + noise), with an independent Gaussian belief about every
// element of a, s and the biases. Everything inside the brackets is in units of `scale`.

/// The belief about one user or item.
struct FactorRow {
    std::vector<float> means;     ///< Per component.
    std::vector<float> variances; ///< Per component.
    float bias = 0;
    float biasVariance = 0;

    bool consistent() const { return means.size() == variances.size(); }
    bool operator==(const FactorRow&) const = default;
};

/// A FactorRow that is stored elsewhere.
struct FactorView {
    std::span<const float> means;
    std::span<const float> variances;
    float bias = 0;
    float biasVariance = 0;

    FactorView() = default;
    FactorView(const FactorRow& row)
        : means(row.means), variances(row.variances), bias(row.bias), biasVariance(row.biasVariance) {}
};

/// The beliefs about all users, or all items. Maps train on `means` and `variances`.
struct FactorSide {
    Matrix<float> means;     ///< Rows by components, the strongest component first in the default form.
    Matrix<float> variances; ///< The shape of `means`; positive.
    std::vector<float> biases;
    std::vector<float> biasVariances;
    FactorRow prior; ///< The belief about a row without ratings.

    std::size_t size() const { return biases.size(); }
    /// noIndex gives the prior.
    FactorView operator[](Index row) const;

    bool consistent() const;
    bool operator==(const FactorSide&) const = default;
};

/// The weight of the regression in the prior mean of a user or item with `count` ratings: min(1, count / fewest).
/// The regression was fitted on rows of at least `fewest` ratings, and misleads on smaller ones.
inline float regressionWeight(float count, Index fewest) {
    return count < static_cast<float>(fewest) ? count / static_cast<float>(fewest) : 1;
}

struct Factors {
    FactorSide users;
    FactorSide items;
    double offset = 0; ///< The mean training rating.
    double scale = 1;  ///< Their standard deviation; 1 when they are all equal.
    float noise = 1;   ///< A variance.
    float lowest = 0;  ///< The range of the training ratings.
    float highest = 0;

    /// Items by patterns: the leading right singular vectors of the matrix of who rated what, strongest first.
    /// The paper's form has none.
    Matrix<float> patterns;
    /// The regression that gives a user's prior mean: `priorBase` + features · priorWeights. A row per pattern and a
    /// last one for log(1 + count); a column per component and a last one for the bias. Empty in the paper's form.
    Matrix<float> priorWeights;
    /// The regression's intercept, and the variance that it leaves. Where this is empty, it is `users.prior`.
    FactorRow priorBase;
    Index fewestRatings =
        0; ///< Below this many ratings, a new user's prior fades from the regression to `users.prior`.

    std::size_t components() const { return users.means.cols(); }

    bool consistent() const;
    bool operator==(const Factors&) const = default;
};

} // namespace hazemap
