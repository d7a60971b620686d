#pragma once

#include "core/data/dataset.h"
#include "core/factors/predict.h"
#include "core/ranking/amounts.h"
#include "core/ranking/ranker.h"

#include <optional>

namespace hazemap {

/// The scale on which the pairs' values are stars; nothing where they are amounts already.
std::optional<StarScale> starScaleOf(const Dataset& data);

/// The ranker, asked in the data's own units. `pairs` is always any users by the project's items.
class Recommender {
public:
    Recommender(std::shared_ptr<const RankingModel> model, std::optional<StarScale> stars)
        : ranker_(std::move(model)), stars_(stars) {}

    /// For each of `users`, the best `count` items that are not their own.
    RankedLists top(const SparseRows& pairs, std::span<const Index> users, std::size_t count) const;
    /// Per item, the user's own too.
    std::vector<float> scores(const SparseRows& pairs, Index user) const;

    struct Explanation {
        Index rank = 0; ///< From 1; 0 for one of the user's own items.
        float score = 0;
        std::vector<ScoredItem> reasons; ///< See `Ranker::reasons`.
    };
    Explanation explain(const SparseRows& pairs, Index user, Index item) const;

    std::vector<ScoredItem> similar(Index item, std::size_t count) const { return ranker_.similar(item, count); }

private:
    SparseRows amountsOf(const SparseRows& pairs, std::span<const Index> users) const;

    Ranker ranker_;
    std::optional<StarScale> stars_;
};

// A user is given as a belief, `factors.users[u]` or the result of `foldIn`, and the ascending items that they rated.

/// The `count` unrated items with the highest predicted rating, which is their score before clipping.
std::vector<ScoredItem> highestRated(const Factors& factors, const FactorView& user, std::span<const Index> rated,
                                     std::size_t count);

/// The `count` unrated items that the user may well know and whose rating would tell most about them, best first.
/// `familiarity` is the ranker's score of each item.
std::vector<ScoredItem> nextQuestions(const Factors& factors, const FactorView& user, std::span<const Index> rated,
                                      std::span<const float> familiarity, std::size_t count);

} // namespace hazemap
