#include "core/tables/recommendations.h"
#include "core/data/indices.h"
#include "core/factors/fold_in.h"
#include "core/model/new_rows.h"
#include "core/scene/list_scores.h"
#include "core/tables/blocks.h"

#include <tbb/parallel_for.h>

namespace hazemap {

namespace {

/// Users to recommend to: some rows of the other members.
struct Audience {
    const StringList& ids;
    const FactorSide* beliefs; ///< Null without stars.
    const SparseRows& pairs;
    std::vector<Index> users;
};

void writeFor(CsvWriter& csv, const Scene& scene, const Audience& audience, const RecommendOptions& options) {
    const Entities& items = rowsOf(scene.data(), Side::Items);
    const Factors* factors = audience.beliefs != nullptr || options.byRating ? &scene.project().factors() : nullptr;
    const Recommender* recommender = options.byRating ? nullptr : &scene.recommender();
    const std::size_t lines = linesPerRow(options.top, items.size());
    const std::size_t count = scene.depthFor(Side::Items, lines);
    csv.cells("user", "rank", "item", "label");
    if (factors != nullptr) {
        csv.cells("mean", "low", "high");
    }
    csv.row("score");
    for (std::span<const Index> rest = audience.users; !rest.empty();) {
        const std::span<const Index> users = rest.first(std::min<std::size_t>(rowsPerBlock(count), rest.size()));
        rest = rest.subspan(users.size());
        RankedLists lists =
            recommender != nullptr ? recommender->top(audience.pairs, users, count) : RankedLists(users.size());
        tbb::parallel_for(std::size_t{0}, recommender != nullptr ? 0 : users.size(), [&](std::size_t at) {
            lists[at] =
                highestRated(*factors, (*audience.beliefs)[users[at]], audience.pairs.columnsOf(users[at]), count);
        });
        for (std::size_t at = 0; at < users.size(); ++at) {
            std::size_t rank = 0;
            for (const auto [item, score] : scene.firstShown(Side::Items, std::move(lists[at]), lines)) {
                csv.cells(audience.ids[users[at]], ++rank, items.ids[item], items.label(item));
                if (factors != nullptr) {
                    const Prediction rating = predict(*factors, (*audience.beliefs)[users[at]], factors->items[item]);
                    csv.cells(rating.mean, rating.low, rating.high);
                }
                csv.row(score);
            }
        }
    }
}

} // namespace

void writeRecommendations(CsvWriter& csv, const Scene& scene, std::optional<Index> user,
                          const RecommendOptions& options) {
    const Ratings& pairs = *pairsOf(scene.data());
    const FactorSide* beliefs = hasStars(scene.data()) ? &scene.project().factors().users : nullptr;
    writeFor(csv, scene,
             {pairs.users.ids, beliefs, pairs.byUser, user ? std::vector{*user} : scene.shown(Side::Users).rows},
             options);
}

void writeNewRecommendations(CsvWriter& csv, const Scene& scene, const Dataset& newUsers,
                             const RecommendOptions& options) {
    const SparseRows pairs = matchItems(scene.data(), newUsers);
    const FactorSide beliefs = hasStars(scene.data()) ? foldIn(scene.project().factors(), pairs) : FactorSide();
    writeFor(csv, scene,
             {rowsOf(newUsers).ids, hasStars(scene.data()) ? &beliefs : nullptr, pairs, firstIndices(pairs.rowCount())},
             options);
}

void writeReasons(CsvWriter& csv, const Scene& scene, Index user, Index item, std::size_t top) {
    const Entities& items = rowsOf(scene.data(), Side::Items);
    const Recommender::Explanation why = scene.recommender().explain(pairsOf(scene.data())->byUser, user, item);
    csv.row("item", "rank", "score", "reason", "label", "contribution");
    for (const ScoredItem reason : std::span(why.reasons).first(linesPerRow(top, why.reasons.size()))) {
        csv.row(items.ids[item], why.rank > 0 ? QString::number(why.rank) : QString(), why.score,
                items.ids[reason.item], items.label(reason.item), reason.score);
    }
}

void writeSimilarItems(CsvWriter& csv, const Scene& scene, Index item, std::size_t top) {
    const Entities& items = rowsOf(scene.data(), Side::Items);
    csv.row("item", "rank", "similar", "label", "similarity");
    std::size_t rank = 0;
    const std::size_t lines = linesPerRow(top, items.size());
    for (const ScoredItem other :
         scene.firstShown(Side::Items, scene.recommender().similar(item, scene.depthFor(Side::Items, lines)), lines)) {
        csv.row(items.ids[item], ++rank, items.ids[other.item], items.label(other.item), other.score);
    }
}

void writeQuestions(CsvWriter& csv, const Scene& scene, const Dataset& newUsers, std::size_t top) {
    const Factors& factors = scene.project().factors();
    const Entities& items = rowsOf(scene.data(), Side::Items);
    const SparseRows rated = matchItems(scene.data(), newUsers);
    const FactorSide users = foldIn(factors, rated);
    csv.row("user", "rank", "item", "label");
    for (Index user = 0; user < users.size(); ++user) {
        int rank = 0;
        const std::size_t lines = linesPerRow(top, items.size());
        const std::vector<ScoredItem> questions =
            nextQuestions(factors, users[user], rated.columnsOf(user), scene.recommender().scores(rated, user),
                          scene.depthFor(Side::Items, lines));
        for (const ScoredItem question : scene.firstShown(Side::Items, questions, lines)) {
            csv.row(rowsOf(newUsers).ids[user], ++rank, items.ids[question.item], items.label(question.item));
        }
    }
}

void writeRanking(CsvWriter& csv, const Scene& scene, MapId map, const RatingPairs* theirs) {
    const std::vector<ListScores> all = scoreListsPerRegion(scene, map, theirs);
    csv.row("region", "name", "lists", "users", "ndcg", "recall", "coverage");
    for (std::size_t line = 0; line < all.front().scores.size(); ++line) {
        for (const ListScores& lists : all) {
            const RankingScores& scores = lists.scores[line];
            csv.row(line == 0 ? QString() : QString::number(line),
                    line == 0 ? QString() : scene.regions(map)->names[line - 1], lists.key, scores.users, scores.ndcg,
                    scores.recall, scores.coverage);
        }
    }
}

} // namespace hazemap
