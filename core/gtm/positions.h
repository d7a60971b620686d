#pragma once

#include "core/gtm/posteriors.h"

namespace hazemap {

/// Four rows with a column per point, whose posterior means give a row's position and spread (see MeanPosition).
PaddedMatrix pointCoordinates(const Lattice& points);

/// Turns the posterior summary of each distinct row into its cell, position and log likelihood.
GtmPlacement placementOf(const Gtm& model, const Counts& counts, std::span<const PosteriorSummary> summaries);

} // namespace hazemap
