#pragma once

#include "core/data/matrix.h"
#include "core/data/sparse_rows.h"

namespace hazemap {

/// The settings that the ranker chooses for itself: how much each term of the score counts. The terms are the bands of
/// axes, strongest first, and then the two kinds of link. For item j, term t counts `weights[t] + slopes[t] · level_j`,
/// where the level is the logarithm of the item's popularity.
struct RankerBlend {
    std::vector<float> weights;
    std::vector<float> slopes;

    /// What tuning starts from, and what data too small to tune on keeps.
    static RankerBlend untuned();

    bool consistent() const;
    bool operator==(const RankerBlend&) const = default;
};

/// A trained ranker: an item-by-item matrix, held as a low-rank part (`axes`) plus a sparse part (`links`). A user's
/// scores are their row of confidences times that matrix, so the model holds nothing about users.
struct RankingModel {
    RankerBlend blend;
    float typicalAmount = 1;
    std::vector<float> popularity; ///< Per item: the sum of its users' confidences.
    Matrix<float> axes;            ///< Items by axes: right singular vectors of the normalised confidences.
    std::vector<float> strengths;  ///< Per axis: σ² / (σ² + λ), the share of it that a ridge regression keeps.
    SparseRows links; ///< Items by items: what an item adds to the scores of those most often chosen with it.

    std::size_t itemCount() const { return popularity.size(); }

    bool consistent() const;
    bool operator==(const RankingModel&) const = default;
};

} // namespace hazemap
