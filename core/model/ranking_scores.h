#pragma once

#include "core/model/model.h"
#include "core/ranking/list_scores.h"

namespace hazemap {

/// Lists as a trial keeps them.
Matrix<Index> packedLists(const RankedLists& lists);

/// The scores of lists for the users of a trial; see `scoreLists` for the groups.
std::vector<RankingScores> scoreTrial(const RankingTrial& trial, const Matrix<Index>& lists,
                                      std::span<const Index> groupOf = {}, std::size_t groupCount = 1);

/// Another system's lists, from its users, items and ranks, for the users of a trial. Pairs that training saw are
/// passed over, as they are in our own lists. Throws UserError if it has a list for none of those users.
Matrix<Index> foreignLists(const Dataset& data, const RankingTrial& trial, const RatingPairs& ranked);

} // namespace hazemap
