#pragma once

#include "core/gtm/posteriors.h"

namespace hazemap {

/// Four rows with a column per point, whose posterior means give a row's position and spread (see MeanPosition).
PaddedMatrix pointCoordinates(const Lattice& lattice, std::span<const Index> points);

/// Turns the posterior summary of each distinct row into its cell, position and log likelihood.
GtmPlacement placementOf(const Gtm& model, const Counts& counts, std::span<const PosteriorSummary> summaries);

/// Appends the distinct rows of `part`, which was counted from the listed `rows`, as far as `placementOf` needs them.
/// `distinctOf` has an entry for every row.
void appendForPlacement(Counts& all, std::span<Index> distinctOf, const Counts& part, std::span<const Index> rows);

} // namespace hazemap
