#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace hazemap {

/// For all but the last of some descending singular values s, the factor (s² − c²) / s, where c is the last. It takes
/// the place of s, so that the axes fade out towards the cut. Which of two weak axes is kept is chance, and a sharp cut
/// would let that move every row.
inline std::vector<float> taperedStrengths(std::span<const float> values) {
    // Axes of equal strength must not all vanish.
    const float cut = std::min(values.back(), 0.9F * values.front());
    std::vector<float> tapered(values.size() - 1);
    std::ranges::transform(values.first(tapered.size()), tapered.begin(),
                           [cut](float value) { return value > 0 ? value - cut * cut / value : 0; });
    return tapered;
}

} // namespace hazemap
