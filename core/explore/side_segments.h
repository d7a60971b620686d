#pragma once

#include "core/segments/segments.h"

namespace hazemap {

/// The segments of the users or of the items, and who is in them.
struct SideSegments {
    Segments segments;
    Membership membership;
    // Both are empty unless the segments continue those of an earlier project.
    std::vector<Index> earlier;       ///< Per row, its segment in that project; noIndex for a new user or item.
    std::vector<float> earlierShares; ///< Per segment, of that project's rows.

    bool consistent() const {
        const auto isSegment = [this](Index segment) { return segment == noIndex || segment < segments.size(); };
        return allBelow(membership.segments, segments.size()) && std::ranges::all_of(earlier, isSegment) &&
               (earlier.empty() ||
                (earlier.size() == membership.segments.size() && earlierShares.size() == segments.size()));
    }
};

/// A row whose certainty is below this is mostly a guess.
inline constexpr float leastCertainty = 0.5F;

} // namespace hazemap
