#pragma once

#include <cstdint>
#include <span>

namespace hazemap::kernels {

// Squared distances Σ w·(x − m)² between a block of rows and a tile of neurons. The difference is taken first, since
// the expanded form cancels where data lies far from the origin. Both kernels round alike, so the distance to a box is
// never above the distance to a neuron inside it, and pruning needs no margin.

inline constexpr std::size_t blockRows = 64;

/// A bit per row of a block.
using RowSet = std::uint64_t;

/// Components by `blockRows`.
struct RowBlock {
    std::span<const float> values;
    std::span<const float> weights; ///< Empty if all are 1.
};

/// The neurons in a tile: a power of two that depends on the instruction set.
std::size_t tileSize();

/// Those of `rows` whose distance to the box is at most their limit.
RowSet rowsNearBox(const RowBlock& block, RowSet rows, std::span<const float> low, std::span<const float> high,
                   std::span<const float> limits);

/// Writes the distances from each of `rows` to a tile (components by `tileSize`) at `distances[row * stride]`.
/// Returns the rows with a distance of at most their limit.
RowSet tileDistances(const RowBlock& block, RowSet rows, std::span<const float> tile, std::span<const float> limits,
                     std::span<float> distances, std::size_t stride);

} // namespace hazemap::kernels
