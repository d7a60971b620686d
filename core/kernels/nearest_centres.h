#pragma once

#include <cstdint>
#include <span>

namespace hazemap::kernels {

/// Points lie in tiles of this many, each tile axes by points, so that a vector holds one axis of several points.
inline constexpr std::size_t pointsPerTile = 16;

/// For each point x, the centre c with the least ½|c|² − x·c, and that value; ties go to the first. `centres` is
/// row-major, with one of `halfSquares` each. `nearest` and `scores` cover whole tiles.
void nearestCentres(std::span<const float> tiles, std::span<const float> centres, std::span<const float> halfSquares,
                    std::span<std::int32_t> nearest, std::span<float> scores);

} // namespace hazemap::kernels
