#pragma once

#include "core/explore/atlas.h"

namespace hazemap {

/// In Unix seconds; `until` is exclusive.
struct Period {
    double from = 0;
    double until = 0;
};

/// From the first to just after the last rating or visit. The data has times.
Period periodOf(const Dataset& data);

/// The visits that began in `period`, or the users or items with a rating in it; ascending. The data has times.
std::vector<Index> rowsActiveIn(const Dataset& data, Side side, Period period);

/// Per cell, how many of those rows it holds.
std::vector<float> hitsInPeriod(const Atlas& atlas, Period period);

struct ShareChange {
    float before = 0; ///< Of all rows.
    float after = 0;
    float certainty = 0; ///< From 0 where chance explains the change, to 1 at three standard errors.
};

/// How each cell's or region's share of the population changed, from its counts in two samples.
std::vector<ShareChange> shareChanges(std::span<const float> before, std::span<const float> after);

/// The same per region, from its own members to another population's hits per cell.
std::vector<ShareChange> regionChanges(const Regions& regions, std::span<const float> newHits);

} // namespace hazemap
