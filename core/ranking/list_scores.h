#pragma once

#include "core/ranking/ranker.h"

namespace hazemap {

// How good lists are, whoever made them, measured against pairs that were held out.

inline constexpr std::size_t scoredPlaces = 10;

/// What a wanted item is worth at a place counted from 0: `1 / log₂(place + 2)`.
double gainOfPlace(std::size_t place);
/// The gain of the best possible list for a user who wants so many items.
double idealGain(std::size_t wanted);

/// Amounts split by user. Both matrices have the shape of the whole.
struct SplitAmounts {
    SparseRows shown;
    SparseRows hidden;
};

/// `hidden` are ascending positions among the entries, as `holdOutRatings` gives them.
SplitAmounts splitAmounts(const SparseRows& amounts, std::span<const Offset> hidden);

/// The ascending users who have a hidden item of a positive amount. Only their lists can be scored.
std::vector<Index> usersToScore(const SparseRows& hidden);

/// For each of `users`, the `count` items that most users chose, without the user's own.
RankedLists popularLists(const SparseRows& amounts, std::span<const Index> users, std::size_t count);

/// The scores of one user's first ten places.
struct ListScore {
    double ndcg = 0;   ///< The gain of the wanted items that it holds, over the ideal gain.
    double recall = 0; ///< The share of the wanted items that it holds.
};

/// Hidden items of a positive amount are wanted. A repeated item counts once, and noIndex is a miss.
ListScore scoreList(std::span<const ScoredItem> list, const UserRow& hidden);

struct RankingScores {
    Index users = 0;
    double ndcg = 0;     ///< The mean over users.
    double recall = 0;   ///< The same.
    double coverage = 0; ///< The share of all items that is in some user's first ten.

    bool consistent() const;
};

/// `lists` are those of `users`, from `usersToScore`. Gives the scores of each of `groupCount` groups, such as
/// segments; `groupOf` is per row of `hidden`, with noIndex for none. By default, everyone is in one group.
std::vector<RankingScores> scoreLists(const RankedLists& lists, std::span<const Index> users, const SparseRows& hidden,
                                      std::span<const Index> groupOf = {}, std::size_t groupCount = 1);

} // namespace hazemap
