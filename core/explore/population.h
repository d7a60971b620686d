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

/// The visits that began in `period`, or the users or items with a pair in it; ascending. Without `inside`, the same
/// for the time before and after it. The data has times.
std::vector<Index> rowsActiveIn(const Dataset& data, Side side, Period period, bool inside = true);

struct ShareChange {
    float before = 0; ///< Of all rows.
    float after = 0;
    float certainty = 0; ///< From 0 where chance explains the change, to 1 at three standard errors.
};

/// How each cell's or region's share of the population changed, from its counts in two samples.
std::vector<ShareChange> shareChanges(std::span<const float> before, std::span<const float> after);

/// Per region, the sum of a count per cell.
std::vector<float> sumPerRegion(const Regions& regions, std::span<const float> perCell);

} // namespace hazemap
