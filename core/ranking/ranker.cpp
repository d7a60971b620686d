#include "core/ranking/ranker.h"

#include "core/kernels/aligned_vector.h"
#include "core/kernels/factor_products.h"
#include "core/ranking/score_terms.h"

#include <cmath>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

/// Scores are a matrix product, taken for this many users and items at a time.
constexpr std::size_t usersPerBatch = 32;
constexpr std::size_t itemsPerTile = 16;

/// The most popular item's score for a user who chose nothing. It only breaks ties.
constexpr float largestBaseScore = 1e-5F;

std::vector<ScoredItem> bestOfOthers(std::span<float> scores, std::span<const Index> own, std::size_t count) {
    for (const Index item : own) {
        scores[item] = -std::numeric_limits<float>::infinity();
    }
    BestItems best(count);
    for (Index item = 0; item < scores.size(); ++item) {
        best.offer(item, scores[item]);
    }
    return std::move(best).sorted();
}

} // namespace

struct Ranker::State {
    std::shared_ptr<const RankingModel> model;
    ranking::ItemScales scales{model->popularity};
    std::size_t items = model->itemCount();
    std::size_t rank = model->strengths.size();
    std::size_t paddedItems = (items + itemsPerTile - 1) / itemsPerTile * itemsPerTile;
    std::vector<float> baseScores = std::vector<float>(paddedItems);
    /// What a unit of taste on each axis adds to each item's score; axes by items within each tile.
    kernels::AlignedVector<float> gains = kernels::AlignedVector<float>(paddedItems * rank);

    explicit State(std::shared_ptr<const RankingModel> trained) : model(std::move(trained)) {
        const float most = items > 0 ? std::ranges::max(model->popularity) : 0;
        tbb::parallel_for(Index{0}, static_cast<Index>(items), [&](Index item) {
            baseScores[item] = largestBaseScore * model->popularity[item] / (1 + most);
            for (std::size_t band = 0; band < ranking::bandCount; ++band) {
                const float weight = scales.weightOf(model->blend, band, item);
                for (std::size_t k = ranking::bandEdges[band]; k < std::min(ranking::bandEdges[band + 1], rank); ++k) {
                    gains[gainAt(item, k)] = weight * model->strengths[k] * model->axes(item, k);
                }
            }
        });
    }

    std::size_t gainAt(Index item, std::size_t axis) const {
        return (item / itemsPerTile * rank + axis) * itemsPerTile + item % itemsPerTile;
    }

    /// Fills a row of `paddedItems` for each of at most `usersPerBatch` users.
    void score(std::span<const UserRow> users, std::vector<float>& scores) const {
        scores.resize(users.size() * paddedItems);
        Matrix<float> tastes(users.size(), rank);
        std::vector<std::vector<float>> inputs;
        for (std::size_t u = 0; u < users.size(); ++u) {
            inputs.push_back(ranking::inputsOf(*model, scales, users[u]));
            ranking::projectOnAxes(*model, users[u].items, inputs[u], tastes.row(u));
        }
        Matrix<float> tile(users.size(), itemsPerTile);
        for (std::size_t first = 0; first < paddedItems; first += itemsPerTile) {
            kernels::multiplyPacked({tastes.values(), rank},
                                    std::span(gains).subspan(first * rank, itemsPerTile * rank), itemsPerTile,
                                    tile.values());
            for (std::size_t u = 0; u < users.size(); ++u) {
                std::ranges::transform(tile.row(u), std::span(baseScores).subspan(first, itemsPerTile),
                                       &scores[u * paddedItems + first], std::plus());
            }
        }
        for (std::size_t u = 0; u < users.size(); ++u) {
            for (std::size_t i = 0; i < inputs[u].size(); ++i) {
                ranking::addScaledRow(model->links, users[u].items[i], inputs[u][i],
                                      std::span(scores).subspan(u * paddedItems));
            }
        }
    }
};

Ranker::Ranker(std::shared_ptr<const RankingModel> model) : state_(std::make_unique<const State>(std::move(model))) {}

Ranker::~Ranker() = default;

const RankingModel& Ranker::model() const {
    return *state_->model;
}

std::vector<float> Ranker::scores(const UserRow& user) const {
    std::vector<float> result;
    state_->score({&user, 1}, result);
    result.resize(state_->items);
    return result;
}

std::vector<ScoredItem> Ranker::top(const UserRow& user, std::size_t count) const {
    std::vector<float> all = scores(user);
    return bestOfOthers(all, user.items, count);
}

RankedLists Ranker::top(const SparseRows& amounts, std::span<const Index> users, std::size_t count,
                        const std::stop_token& stop) const {
    RankedLists lists(users.size());
    tbb::enumerable_thread_specific<std::vector<float>> buffers;
    tbb::parallel_for(std::size_t{0}, users.size(), usersPerBatch, [&](std::size_t first) {
        if (stop.stop_requested()) {
            return;
        }
        std::vector<UserRow> batch;
        for (const Index user : users.subspan(first, std::min(usersPerBatch, users.size() - first))) {
            batch.push_back(UserRow::of(amounts, user));
        }
        std::vector<float>& all = buffers.local();
        state_->score(batch, all);
        for (std::size_t u = 0; u < batch.size(); ++u) {
            lists[first + u] =
                bestOfOthers(std::span(all).subspan(u * state_->paddedItems, state_->items), batch[u].items, count);
        }
    });
    return lists;
}

std::vector<ScoredItem> Ranker::reasons(const UserRow& user, Index item) const {
    const std::vector<float> inputs = ranking::inputsOf(model(), state_->scales, user);
    const SparseRows& links = model().links;
    std::vector<float> taste(state_->rank);
    BestItems best(inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Index own = user.items[i];
        ranking::projectOnAxes(model(), {&own, 1}, {&inputs[i], 1}, taste);
        float added = 0;
        for (std::size_t k = 0; k < taste.size(); ++k) {
            added += taste[k] * state_->gains[state_->gainAt(item, k)];
        }
        for (Offset link = links.offsets[own]; link < links.offsets[own + 1]; ++link) {
            added += links.columns[link] == item ? inputs[i] * links.values[link] : 0;
        }
        best.offer(own, added);
    }
    return std::move(best).sorted();
}

// The cosine of two items' columns as the axes rebuild them. Each length is padded as if by a few unknown users.
std::vector<ScoredItem> Ranker::similar(Index item, std::size_t count) const {
    constexpr float unknownUsers = 5;
    const RankingModel& trained = model();
    std::vector<float> weighted(state_->rank);
    const auto paddedLength = [&](Index of) {
        std::ranges::transform(trained.axes.row(of), trained.strengths, weighted.begin(), std::multiplies());
        const float padding = 1 + unknownUsers / trained.popularity[of];
        return std::sqrt(kernels::dot(weighted, trained.axes.row(of)) * padding);
    };
    const float ownLength = paddedLength(item);
    BestItems best(count);
    for (Index other = 0; other < state_->items; ++other) {
        // An item that nobody chose, or that no axis reaches, is like nothing.
        if (const float lengths = ownLength * paddedLength(other); other != item && std::isnormal(lengths)) {
            best.offer(other, kernels::dot(weighted, trained.axes.row(item)) / lengths);
        }
    }
    return std::move(best).sorted();
}

} // namespace hazemap
