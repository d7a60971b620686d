#pragma once

#include "core/ranking/item_links.h"

namespace hazemap::ranking {

inline constexpr std::size_t candidatesPerUser = 64;

/// Some users' amounts, split in two. Both matrices have a row for each of these users.
struct TuningSlice {
    SparseRows shown;
    SparseRows hidden; ///< The model was trained without these.
};

/// The model with the blend that best finds the hidden items among each user's candidates, which are the top of the
/// untuned list. The blend is a softmax regression on the terms of the score, drawn towards the untuned one.
std::shared_ptr<const RankingModel> tuneBlend(const std::shared_ptr<const RankingModel>& untuned,
                                              const ItemLinks& links, const TuningSlice& slice,
                                              const std::stop_token& stop);

} // namespace hazemap::ranking
