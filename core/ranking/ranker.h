#pragma once

#include "core/ranking/best_items.h"
#include "core/ranking/ranking_model.h"

#include <memory>
#include <stop_token>

namespace hazemap {

/// What a known or a new user chose: distinct items of the model, and their amounts (see amounts.h).
struct UserRow {
    std::span<const Index> items;
    std::span<const float> amounts;

    static UserRow of(const SparseRows& amounts, std::size_t user) {
        return {amounts.columnsOf(user), amounts.valuesOf(user)};
    }
};

/// Per user, the best item first.
using RankedLists = std::vector<std::vector<ScoredItem>>;

/// Answers questions from a trained model, on any number of threads. It holds a second copy of the axes, so keep one.
class Ranker {
public:
    explicit Ranker(std::shared_ptr<const RankingModel> model);
    ~Ranker();

    const RankingModel& model() const;

    /// Per item, the user's own too. A user who chose nothing gets tiny scores in the order of popularity.
    std::vector<float> scores(const UserRow& user) const;

    /// The best `count` items that are not the user's own, best first.
    std::vector<ScoredItem> top(const UserRow& user, std::size_t count) const;
    /// The same for these rows of `amounts`, in parallel. After a stop request some lists are empty.
    RankedLists top(const SparseRows& amounts, std::span<const Index> users, std::size_t count,
                    const std::stop_token& stop = {}) const;

    /// What each of the user's own items adds to the score of `item`, the largest first. Without one of them, the
    /// score is lower by just that much.
    std::vector<ScoredItem> reasons(const UserRow& user, Index item) const;

    /// The `count` other items most like `item`, nearest first, by a cosine from −1 to 1. Items that few chose rank
    /// low.
    std::vector<ScoredItem> similar(Index item, std::size_t count) const;

private:
    struct State;
    std::unique_ptr<const State> state_;
};

} // namespace hazemap
