#pragma once

#include "core/data/sparse_rows.h"
#include "core/factors/predict.h"

namespace hazemap {

// A user is given as a belief, `factors.users[u]` or the result of `foldIn`, and the ascending items that they rated.

enum class RecommendOrder {
    KnowAndLike, ///< How likely the user is to come across the item, times the chance of a rating above the mean.
    Rating,      ///< The predicted rating alone.
};

struct Recommendation {
    Index item = noIndex;
    Prediction rating;
};

/// The best `count` items that are not among `rated`, best first.
std::vector<Recommendation> recommend(const Factors& factors, const FactorView& user, std::span<const Index> rated,
                                      std::size_t count, RecommendOrder order = RecommendOrder::KnowAndLike);

/// The same for the rows `first` to `last` (exclusive) of `users` and `byUser`, in parallel. Asking for some thousands
/// at a time bounds the memory and leaves room for progress and stopping.
std::vector<std::vector<Recommendation>> recommendAll(const Factors& factors, const FactorSide& users,
                                                      const SparseRows& byUser, Index first, Index last,
                                                      std::size_t count,
                                                      RecommendOrder order = RecommendOrder::KnowAndLike);

/// The `count` unrated items that the user may well know and whose rating would tell most about them, best first.
std::vector<Index> nextQuestions(const Factors& factors, const FactorView& user, std::span<const Index> rated,
                                 std::size_t count);

struct SimilarRow {
    Index row = noIndex;
    float similarity = 0; ///< From −1 to 1.
};

/// The `count` other items (or users) most like `row`, nearest first. Rows that little is known about rank low.
std::vector<SimilarRow> mostSimilar(const FactorSide& side, Index row, std::size_t count);

} // namespace hazemap
