#include "core/explore/recommend.h"
#include "core/data/indices.h"
#include "core/kernels/factor_products.h"

namespace hazemap {

namespace {

std::vector<ScoredItem> bestUnrated(std::size_t items, std::span<const Index> rated, std::size_t count, auto scoreOf) {
    BestItems best(count);
    auto nextRated = rated.begin();
    for (Index item = 0; item < items; ++item) {
        if (nextRated != rated.end() && *nextRated == item) {
            ++nextRated;
        } else {
            best.offer(item, scoreOf(item));
        }
    }
    return std::move(best).sorted();
}

} // namespace

std::optional<StarScale> starScaleOf(const Dataset& data) {
    return hasStars(data) ? std::optional(StarScale::of(pairsOf(data)->byUser.values)) : std::nullopt;
}

SparseRows Recommender::amountsOf(const SparseRows& pairs, std::span<const Index> users) const {
    SparseRows some = pairs.pick(users);
    return stars_ ? stars_->amountsOf(std::move(some)) : some;
}

RankedLists Recommender::top(const SparseRows& pairs, std::span<const Index> users, std::size_t count) const {
    return ranker_.top(amountsOf(pairs, users), firstIndices(users.size()), count);
}

std::vector<float> Recommender::scores(const SparseRows& pairs, Index user) const {
    return ranker_.scores(UserRow::of(amountsOf(pairs, {&user, 1}), 0));
}

Recommender::Explanation Recommender::explain(const SparseRows& pairs, Index user, Index item) const {
    const SparseRows own = amountsOf(pairs, {&user, 1});
    const std::vector<ScoredItem> all = ranker_.top(UserRow::of(own, 0), pairs.columnCount);
    const auto found = std::ranges::find(all, item, &ScoredItem::item);
    return {found == all.end() ? 0 : static_cast<Index>(found - all.begin()) + 1,
            found == all.end() ? scores(pairs, user)[item] : found->score, ranker_.reasons(UserRow::of(own, 0), item)};
}

std::vector<ScoredItem> highestRated(const Factors& factors, const FactorView& user, std::span<const Index> rated,
                                     std::size_t count) {
    return bestUnrated(factors.items.size(), rated, count, [&](Index item) {
        const float beyondMean =
            kernels::dot(user.means, factors.items.means.row(item)) + factors.items.biases[item] + user.bias;
        return static_cast<float>(factors.offset + factors.scale * beyondMean);
    });
}

std::vector<ScoredItem> nextQuestions(const Factors& factors, const FactorView& user, std::span<const Index> rated,
                                      std::span<const float> familiarity, std::size_t count) {
    return bestUnrated(factors.items.size(), rated, count, [&](Index item) {
        float doubt = 0;
        for (std::size_t k = 0; k < factors.components(); ++k) {
            doubt += factors.items.means(item, k) * factors.items.means(item, k) * user.variances[k];
        }
        return std::max(0.0F, familiarity[item]) * doubt;
    });
}

} // namespace hazemap
