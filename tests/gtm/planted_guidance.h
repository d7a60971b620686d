#pragma once

#include "tests/support/planted_sequences.h"

namespace hazemap::test {

/// Cuts the planted square into side × side segments, and starts each row at its planted place.
inline GtmGuidance guidanceOf(std::span<const Point> places, Index side) {
    GtmGuidance guidance{side * side};
    for (const Point place : places) {
        guidance.segmentOfRow.push_back(static_cast<Index>(place.y * side) * side + static_cast<Index>(place.x * side));
        guidance.startOfRow.push_back({2 * place.x - 1, 2 * place.y - 1});
    }
    return guidance;
}

} // namespace hazemap::test
