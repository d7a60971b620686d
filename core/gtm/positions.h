#pragma once

#include "core/gtm/posteriors.h"

namespace hazemap {

/// Four values per point, whose expectations give a posterior's mean and spread: for each axis the position and its
/// square, or where the axis wraps, the cosine and sine.
Panel pointCoordinates(const Lattice& points);

/// From the summary of each distinct row.
GtmPlacement placementOf(const Gtm& model, const Counts& counts, std::span<const PosteriorSummary> summaries);

} // namespace hazemap
