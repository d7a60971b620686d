#pragma once

#include "core/gtm/guided_rows.h"
#include "core/gtm/options.h"
#include <optional>

// The choices that are made before a guided map trains: how large its model is, which rows it sets aside and samples,
// and where its territories lie.

namespace hazemap {

/// How many (context, outcome) pairs a guided map of so many events models. Rarer ones would only be learned by heart.
std::size_t guidedPairLimit(const SymbolRows& data, const GtmOptions& options);

/// The number of training rows that are set aside to score the map on: a tenth, up to a limit.
std::size_t setAsideCount(std::size_t trainingRows);
/// A flag per row: whether it is set aside. Those rows are drawn at random.
std::vector<bool> setAsideRows(const std::vector<bool>& heldOut, std::uint64_t seed);

/// A sample of each segment's training rows that is large enough to anneal the map on.
struct AnnealingSample {
    /// The sampling ratio: one in so many rows of a large segment is drawn. 1 where a sample would save little.
    static std::size_t ratioFor(std::size_t steps, std::size_t features);
    /// Draws the sample, or returns nothing at a ratio of 1.
    static std::optional<AnnealingSample> draw(const SymbolRows& data, const Groups& rowsOfSegment,
                                               const GuidedRows::Roles& roles, std::size_t features,
                                               std::uint64_t seed);

    Groups rowsOfSegment;
    std::vector<Index> weights; ///< Per segment: how many rows one of the sample stands for.
};

/// Gives a model its territories, and each point an equal part of its segment's share of the training rows.
void planTerritories(Gtm& model, const Groups& rowsOfSegment, std::span<const Point> startOfRow,
                     const std::vector<bool>& heldOut);

} // namespace hazemap
