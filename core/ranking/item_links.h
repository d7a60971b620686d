#pragma once

#include "core/ranking/score_terms.h"

namespace hazemap::ranking {

inline constexpr std::size_t mostLinksPerItem = 100;
/// Bounds the model by the size of the data, where most items have a user or two.
inline constexpr std::size_t mostLinksPerUser = 10;

/// The normalised confidences N, both ways round. Dislikes are left out.
struct DampedChoices {
    SparseRows byUser;
    SparseRows byItem;
};

/// The largest elements of each row of NᵀN / λ, off the diagonal. They carry what the axes are too few for: sequels,
/// and the tastes of small groups.
struct ItemLinks {
    SparseRows together;
    SparseRows residual; ///< The same elements, less what the axes rebuild of them.
};

/// `squares` are the σ² of `axes`. After a stop request some items have no links.
ItemLinks linkItems(const DampedChoices& choices, const Matrix<float>& axes, std::span<const float> squares,
                    float ridge, const std::stop_token& stop);

/// Completes a model that has its axes.
std::shared_ptr<const RankingModel> withBlend(RankingModel model, const ItemLinks& links, RankerBlend blend);

} // namespace hazemap::ranking
