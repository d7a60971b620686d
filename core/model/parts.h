#pragma once

#include "core/explore/side_segments.h"
#include "core/factors/factor_trainer.h"
#include "core/ranking/ranking_model.h"
#include "core/segments/content_space.h"
#include "core/segments/rating_space.h"
#include "core/segments/table_space.h"
#include "core/som/column_scaling.h"

#include <variant>

namespace hazemap {

template <typename T>
using Shared = std::shared_ptr<const T>;

/// The segments that guided maps are laid out around. They lie in one of the three spaces.
struct Segmentation {
    std::vector<SideSegments> sides; ///< The users, then any items.
    bool resemblesNoise = false;     ///< Whether the data has no more structure than a shuffled copy.

    const SideSegments& of(Side side) const { return sides[static_cast<std::size_t>(side)]; }
};

/// Lists that were made without the held-out pairs, kept so that any group of users can be scored on them.
struct RankingTrial {
    SparseRows hidden;        ///< Users by items: the held-out amounts.
    std::vector<Index> users; ///< Those who are scored, ascending; a sample of them if they are many.
    Matrix<Index> ours;       ///< Those users by places, with noIndex after a list's end.
    Matrix<Index> popular;

    bool consistent() const;
};

/// What a stage makes besides maps. A model has at most one part of each type.
using ModelPart = std::variant<Shared<Factors>, Shared<FactorSummary>, Shared<ColumnScaling>, Shared<RatingSpace>,
                               Shared<ContentSpace>, Shared<TableSpace>, Shared<Segmentation>, Shared<RankingModel>,
                               Shared<RankingTrial>>;

} // namespace hazemap
