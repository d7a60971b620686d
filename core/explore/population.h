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
/// for the time before and after it. Pairs with an ignored row of the other side do not count. The data has times.
std::vector<Index> rowsActiveIn(const Dataset& data, Side side, Period period, bool inside = true,
                                const std::vector<bool>& ignoredPartners = {});

/// Per region, the sum of a count per cell.
std::vector<float> sumPerRegion(const Regions& regions, std::span<const float> perCell);

} // namespace hazemap
