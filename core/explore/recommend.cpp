#include "core/explore/recommend.h"

#include "core/factors/fold_in.h"
#include "core/kernels/factor_products.h"

#include <oneapi/tbb/parallel_for.h>

#include <array>
#include <cmath>
#include <numbers>

namespace hazemap {
namespace {

/// The `count` highest scores offered. Of equal ones, it keeps the first.
class Best {
public:
    struct Entry {
        float score;
        Index index;
    };

    explicit Best(std::size_t count = 0) : count_(count), bar_(count == 0 ? infinity : -infinity) {}

    /// What a score must exceed to be kept.
    float bar() const { return bar_; }

    /// Indices must come in ascending order.
    void offer(float score, Index index) {
        if (!(score > bar_)) {
            return;
        }
        if (heap_.size() == count_) {
            std::ranges::pop_heap(heap_, better);
            heap_.pop_back();
        }
        heap_.push_back({score, index});
        std::ranges::push_heap(heap_, better);
        bar_ = heap_.size() == count_ ? heap_.front().score : bar_;
    }

    std::vector<Entry> sorted() && {
        std::ranges::sort_heap(heap_, better);
        return std::move(heap_);
    }

private:
    static constexpr float infinity = std::numeric_limits<float>::infinity();
    static constexpr auto better = [](Entry a, Entry b) {
        return a.score > b.score || (a.score == b.score && a.index < b.index);
    };

    std::size_t count_;
    float bar_;
    std::vector<Entry> heap_;
};

struct Rater {
    FactorView belief;
    std::span<const Index> rated;

    bool hasRated(Index item) const { return std::ranges::binary_search(rated, item); }
};

/// Users are served this many at a time, one per lane of the matrix product, whose tiles are two packs wide.
constexpr std::size_t batch = 2 * kernels::packWidth;

/// Items by `batch`: the first `depth` columns of `table` times `weightsOf(rater)`.
std::vector<float> products(const Matrix<float>& table, std::size_t depth, std::span<const Rater> raters,
                            const auto& weightsOf) {
    Matrix<float> weights(depth, batch);
    for (std::size_t lane = 0; lane < raters.size(); ++lane) {
        const auto own = weightsOf(raters[lane]);
        for (std::size_t k = 0; k < depth; ++k) {
            weights(k, lane) = own[k];
        }
    }
    std::vector<float> result(table.rows() * batch);
    kernels::multiplyPacked({table.values(), table.cols(), 1}, weights.values(), batch, result);
    return result;
}

/// Items by `batch`: each user's row of who rated what, rebuilt from the strongest patterns. It can be negative.
std::vector<float> familiarity(const Factors& factors, std::span<const Rater> raters) {
    const std::size_t depth = std::min(factors.patterns.cols(), Factors::familiarPatterns);
    return products(factors.patterns, depth, raters, [&](const Rater& rater) {
        std::vector<float> weights = patternsOf(factors, rater.rated);
        std::ranges::transform(weights, factors.patternShares, weights.begin(), std::multiplies());
        // Someone who has rated nothing knows what is popular. That is the first pattern, up to its sign.
        for (std::size_t item = 0; rater.rated.empty() && depth > 0 && item < factors.items.size(); ++item) {
            weights[0] += factors.patterns(item, 0);
        }
        return weights;
    });
}

float chanceOfLiking(const Factors& factors, const FactorView& user, Index item) {
    const Prediction rating = predict(factors, user, factors.items[item]);
    return std::erfc(static_cast<float>(factors.offset - rating.mean) / (rating.sd * std::numbers::sqrt2_v<float>)) / 2;
}

/// Calls `consider(lane, item, score)` for each unrated item whose score is above its lane's bar, and takes the result
/// as the new bar. Most items pass no bar, so all lanes are first compared at once.
void screen(std::span<const float> scores, std::span<const Rater> raters, const auto& consider) {
    std::array<float, batch> bars{};
    bars.fill(std::numeric_limits<float>::infinity());
    std::fill_n(bars.begin(), raters.size(), -std::numeric_limits<float>::infinity());
    for (Index item = 0; item < scores.size() / batch; ++item) {
        const auto own = scores.subspan(item * batch).first<batch>();
        int passed = 0;
#pragma GCC unroll 1 // or it is unrolled before it can be vectorised
        for (std::size_t lane = 0; lane < batch; ++lane) {
            passed += own[lane] > bars[lane] ? 1 : 0;
        }
        for (std::size_t lane = 0; passed > 0 && lane < raters.size(); ++lane) {
            if (own[lane] > bars[lane] && !raters[lane].hasRated(item)) {
                bars[lane] = consider(lane, item, own[lane]);
            }
        }
    }
}

/// Liking is at most 1, so an item whose familiarity is below the bar needs no prediction. Few are above it.
void rankByKnowAndLike(const Factors& factors, std::span<const Rater> raters, std::span<Best> best) {
    screen(familiarity(factors, raters), raters, [&](std::size_t lane, Index item, float know) {
        const float like = chanceOfLiking(factors, raters[lane].belief, item);
        // Unfamiliar items come last, and among themselves in the order of liking.
        best[lane].offer(know > 0 ? know * like : like - 1, item);
        return best[lane].bar() < 0 ? -std::numeric_limits<float>::infinity() : best[lane].bar();
    });
}

void rankByRating(const Factors& factors, std::span<const Rater> raters, std::span<Best> best) {
    std::vector<float> ratings =
        products(factors.items.means, factors.components(), raters, [](const Rater& r) { return r.belief.means; });
    for (std::size_t item = 0; item < factors.items.size(); ++item) {
        const float bias = factors.items.biases[item];
        for (float& rating : std::span(ratings).subspan(item * batch, batch)) {
            rating += bias;
        }
    }
    screen(ratings, raters, [&](std::size_t lane, Index item, float rating) {
        best[lane].offer(rating, item);
        return best[lane].bar();
    });
}

void recommendBatch(const Factors& factors, std::span<const Rater> raters, std::size_t count, RecommendOrder order,
                    std::span<std::vector<Recommendation>> lists) {
    std::vector<Best> best(raters.size(), Best(count));
    (order == RecommendOrder::Rating ? rankByRating : rankByKnowAndLike)(factors, raters, best);
    for (std::size_t lane = 0; lane < raters.size(); ++lane) {
        for (const Best::Entry entry : std::move(best[lane]).sorted()) {
            lists[lane].push_back({entry.index, predict(factors, raters[lane].belief, factors.items[entry.index])});
        }
    }
}

/// The expected squared length of a row.
float secondMoment(const FactorView& row) {
    float sum = 0;
    for (std::size_t k = 0; k < row.means.size(); ++k) {
        sum += row.means[k] * row.means[k] + row.variances[k];
    }
    return sum;
}

} // namespace

std::vector<Recommendation> recommend(const Factors& factors, const FactorView& user, std::span<const Index> rated,
                                      std::size_t count, RecommendOrder order) {
    std::vector<Recommendation> list;
    recommendBatch(factors, std::array{Rater{user, rated}}, count, order, {&list, 1});
    return list;
}

std::vector<std::vector<Recommendation>> recommendAll(const Factors& factors, const FactorSide& users,
                                                      const SparseRows& byUser, Index first, Index last,
                                                      std::size_t count, RecommendOrder order) {
    std::vector<std::vector<Recommendation>> lists(last - first);
    tbb::parallel_for(first, last, Index{batch}, [&](Index start) {
        std::vector<Rater> raters;
        for (Index user = start; user < last && raters.size() < batch; ++user) {
            raters.push_back({users[user], byUser.columnsOf(user)});
        }
        recommendBatch(factors, raters, count, order, std::span(lists).subspan(start - first));
    });
    return lists;
}

std::vector<Index> nextQuestions(const Factors& factors, const FactorView& user, std::span<const Index> rated,
                                 std::size_t count) {
    const std::array raters{Rater{user, rated}};
    const std::vector<float> known = familiarity(factors, raters);
    Best best(count);
    for (Index item = 0; item < factors.items.size(); ++item) {
        const std::span<const float> means = factors.items.means.row(item);
        float doubt = 0;
        for (std::size_t k = 0; k < means.size(); ++k) {
            doubt += means[k] * means[k] * user.variances[k];
        }
        if (!raters[0].hasRated(item)) {
            best.offer(std::max(0.0F, known[item * batch]) * doubt, item);
        }
    }
    std::vector<Index> items;
    for (const Best::Entry entry : std::move(best).sorted()) {
        items.push_back(entry.index);
    }
    return items;
}

// The cosine, with each length taken in expectation: doubt about a row lengthens it without adding to the product.
std::vector<SimilarRow> mostSimilar(const FactorSide& side, Index row, std::size_t count) {
    const FactorView own = side[row];
    const float ownLength = std::sqrt(secondMoment(own));
    Best best(count);
    for (Index other = 0; other < side.size(); ++other) {
        const FactorView view = side[other];
        const float product = kernels::dot(own.means, view.means);
        if (other != row) {
            best.offer(product / (ownLength * std::sqrt(secondMoment(view))), other);
        }
    }
    std::vector<SimilarRow> rows;
    for (const Best::Entry entry : std::move(best).sorted()) {
        rows.push_back({entry.index, entry.score});
    }
    return rows;
}

} // namespace hazemap
