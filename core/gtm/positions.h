#pragma once

#include "core/gtm/posteriors.h"

namespace hazemap {

/// The terms of MeanPosition, by points.
Panel pointCoordinates(const Lattice& points);

/// From the summary of each distinct row.
GtmPlacement placementOf(const Gtm& model, const Counts& counts, std::span<const PosteriorSummary> summaries);

} // namespace hazemap
