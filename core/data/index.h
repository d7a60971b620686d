#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>

namespace hazemap {

/// A position among rows, items, symbols or cells. Never shown to users.
using Index = std::uint32_t;
inline constexpr Index noIndex = std::numeric_limits<Index>::max();

/// A position among ratings, events or bytes, of which there can be more than 2^32.
using Offset = std::uint64_t;

/// Whether `offsets` cuts `total` entries into consecutive runs.
inline bool isPartition(std::span<const Offset> offsets, std::size_t total) {
    return !offsets.empty() && offsets.front() == 0 && offsets.back() == total && std::ranges::is_sorted(offsets);
}

inline bool allBelow(std::span<const Index> indices, std::size_t limit) {
    return std::ranges::all_of(indices, [limit](Index index) { return index < limit; });
}

} // namespace hazemap
