#pragma once

#include "core/output/csv_writer.h"
#include "core/scene/scene.h"

namespace hazemap {

// Each of these writes a table with its header, and throws UserError if the project has no users and items.

struct RecommendOptions {
    std::size_t top = 10;  ///< 0 for all.
    bool byRating = false; ///< By the predicted rating alone, in place of the ranker's score.
};

/// user, rank, item, label, mean, low, high, score: for one of the project's users, or for all. Without stars there is
/// no mean, low or high.
void writeRecommendations(CsvWriter& csv, const Scene& scene, std::optional<Index> user,
                          const RecommendOptions& options);
/// The same for users that the project has not seen.
void writeNewRecommendations(CsvWriter& csv, const Scene& scene, const Dataset& newUsers,
                             const RecommendOptions& options);
/// item, rank, score, reason, label, contribution: what each of the user's own items adds to an item's score.
void writeReasons(CsvWriter& csv, const Scene& scene, Index user, Index item, std::size_t top);
/// item, rank, similar, label, similarity: the items nearest to one item.
void writeSimilarItems(CsvWriter& csv, const Scene& scene, Index item, std::size_t top);
/// user, rank, item, label: the items whose ratings would tell most about each new user.
void writeQuestions(CsvWriter& csv, const Scene& scene, const Dataset& newUsers, std::size_t top);
/// region, name, lists, users, ndcg, recall, coverage: our lists, the popular ones and any `theirs`, for everyone and
/// then for each region of users.
void writeRanking(CsvWriter& csv, const Scene& scene, MapId map, const RatingPairs* theirs = nullptr);

} // namespace hazemap
