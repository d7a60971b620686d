#pragma once

#include <cstdint>
#include <span>

namespace hazemap::kernels {

// Squared distances Σ w·(x − m)² between a block of rows and a tile of neurons. The difference is taken first, since
// the expanded form cancels where data lies far from the origin.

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

/// The points `b + u·across + v·down`, for b in the box from `low` to `high`, and u and v from −1 to 1. A patch of a
/// map is nearly flat, so this fits it far more closely than a box alone. The box must be widened by
/// `roundingAllowance` times `|across| + |down|`.
struct Slab {
    std::span<const float> low;
    std::span<const float> high;
    std::span<const float> across;
    std::span<const float> down;
};

/// More than the relative rounding error of a sum over this many components.
constexpr float roundingAllowance(std::size_t components) {
    return static_cast<float>(components + 8) * 0x1p-22F;
}

/// Removes rows for which `tileDistances` would put every point of the slab beyond their limit.
RowSet rowsNearSlab(const RowBlock& block, RowSet rows, const Slab& slab, std::span<const float> limits);

/// Writes the distances from each of `rows` to a tile (components by `tileSize`) at `distances[row * stride]`.
/// Returns the rows with a distance of at most their limit.
RowSet tileDistances(const RowBlock& block, RowSet rows, std::span<const float> tile, std::span<const float> limits,
                     std::span<float> distances, std::size_t stride);

} // namespace hazemap::kernels
