#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace hazemap {

/// Rounds of the SVD. The weak axes settle slowly, and until they have, the seed moves rows. A resample differs anyway.
inline constexpr int spaceRounds = 14;
inline constexpr int resampleRounds = 6;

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
