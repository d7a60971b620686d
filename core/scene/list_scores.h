#pragma once

#include "core/model/ranking_scores.h"
#include "core/scene/scene.h"

namespace hazemap {

/// How well one source of recommendations finds the held-out items.
struct ListScores {
    QString key;                       ///< For tables.
    QString label;                     ///< Translated.
    std::vector<RankingScores> scores; ///< Of everyone, then of each region.
};

/// Ours, the popular lists, and any of another system, whose values are ranks. `map` is one of users. Throws UserError
/// if nothing was held out.
std::vector<ListScores> scoreListsPerRegion(const Scene& scene, MapId map, const RatingPairs* theirs = nullptr);

/// Reads a file with the columns user, rank and item.
RatingPairs importLists(const QString& path, const ReadControl& control = {});

} // namespace hazemap
