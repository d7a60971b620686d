#pragma once

#include "core/explore/recommend.h"
#include "core/output/csv_writer.h"
#include "core/project/project.h"

// Each of these writes a table with its header, and throws UserError if the project lacks the model.

namespace hazemap {

/// user, item, mean, sd, low, high, known: a line per pair. With a method, its neurons stand in for the factors.
void writePredictions(CsvWriter& csv, const Project& project, const RatingPairs& pairs,
                      std::optional<Method> fromMap = {});

/// id, symbol, probability: the `top` likeliest next symbols of each sequence, or all for 0.
void writeForecasts(CsvWriter& csv, const Project& project, const Dataset& prefixes, std::size_t top);

struct RecommendOptions {
    std::size_t top = 10; ///< 0 for all.
    RecommendOrder order = RecommendOrder::KnowAndLike;
};

/// user, rank, item, label, mean, low, high: for one of the project's users, or for all.
void writeRecommendations(CsvWriter& csv, const Project& project, std::optional<Index> user,
                          const RecommendOptions& options);
/// The same for users that the project has not seen.
void writeNewRecommendations(CsvWriter& csv, const Project& project, const Dataset& newUsers,
                             const RecommendOptions& options);

/// item, rank, similar, label, similarity: the items nearest to one item.
void writeSimilarItems(CsvWriter& csv, const Project& project, Index item, std::size_t top);

} // namespace hazemap
