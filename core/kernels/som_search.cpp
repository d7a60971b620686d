#include "core/kernels/som_search.h"

#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/som_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hazemap::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;

template <bool Weighted>
HWY_INLINE Vector addSquare(Vector sum, Vector difference, Vector weight) {
    return hn::MulAdd(Weighted ? hn::Mul(difference, weight) : difference, difference, sum);
}

// With y the step from the box to a row x, every point m of the slab has ⟨y, x − m⟩ ≥ ⟨y, y⟩ − |⟨y, across⟩| −
// |⟨y, down⟩|. Where that is positive, Cauchy and Schwarz turn it into a lower bound on |x − m|.

/// One component of the vector of rows at `first`.
template <bool Weighted>
HWY_INLINE void addStep(const RowBlock& block, std::size_t first, const Slab& slab, std::size_t j, Vector& squares,
                        Vector& across, Vector& down) {
    const std::size_t at = j * blockRows + first;
    const Vector value = hn::LoadU(tag, &block.values[at]);
    const Vector step = hn::Sub(value, hn::Min(hn::Max(value, hn::Set(tag, slab.low[j])), hn::Set(tag, slab.high[j])));
    const Vector weighted = Weighted ? hn::Mul(step, hn::LoadU(tag, &block.weights[at])) : step;
    squares = hn::MulAdd(weighted, step, squares);
    across = hn::MulAdd(weighted, hn::Set(tag, slab.across[j]), across);
    down = hn::MulAdd(weighted, hn::Set(tag, slab.down[j]), down);
}

/// A sum that overflowed rules out nothing.
HWY_INLINE RowSet beyondLimits(Vector squares, Vector across, Vector down, const Slab& slab, const float* limits) {
    const Vector atLeast = hn::Mul(squares, hn::Set(tag, 1 - roundingAllowance(slab.low.size())));
    const Vector gap = hn::Sub(atLeast, hn::Add(hn::Abs(across), hn::Abs(down)));
    const auto beyond = hn::Gt(hn::Mul(gap, hn::Div(gap, squares)), hn::LoadU(tag, limits));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::And(beyond, hn::Gt(gap, hn::Zero(tag))), bits.data());
    return RowSet{bits[0]} | RowSet{bits[1]} << 8;
}

/// Removes the lowest vector that holds a row from a set, and gives its first row; an empty set gives `otherwise`.
HWY_INLINE std::size_t takeVector(RowSet& rows, std::size_t otherwise) {
    const std::size_t lanes = hn::Lanes(tag);
    const std::size_t first = rows == 0 ? otherwise : static_cast<std::size_t>(std::countr_zero(rows)) / lanes * lanes;
    rows &= ~(((RowSet{1} << lanes) - 1) << first);
    return first;
}

template <bool Weighted>
RowSet nearSlab(const RowBlock block, RowSet rows, const Slab slab, std::span<const float> limits) {
    for (RowSet waiting = rows; waiting != 0;) {
        const std::size_t a = takeVector(waiting, 0);
        const std::size_t b = takeVector(waiting, a);
        Vector squaresA = hn::Zero(tag), acrossA = squaresA, downA = squaresA;
        Vector squaresB = hn::Zero(tag), acrossB = squaresB, downB = squaresB;
        for (std::size_t j = 0; j < slab.low.size(); ++j) {
            addStep<Weighted>(block, a, slab, j, squaresA, acrossA, downA);
            addStep<Weighted>(block, b, slab, j, squaresB, acrossB, downB);
        }
        rows &= ~(beyondLimits(squaresA, acrossA, downA, slab, &limits[a]) << a |
                  beyondLimits(squaresB, acrossB, downB, slab, &limits[b]) << b);
    }
    return rows;
}

/// One component of one row against both halves of a tile.
template <bool Weighted>
HWY_INLINE void addComponent(const float* value, const float* weight, std::size_t row, Vector leftNeurons,
                             Vector rightNeurons, Vector& left, Vector& right) {
    const Vector x = hn::Set(tag, value[row]);
    const Vector w = Weighted ? hn::Set(tag, weight[row]) : x;
    left = addSquare<Weighted>(left, hn::Sub(x, leftNeurons), w);
    right = addSquare<Weighted>(right, hn::Sub(x, rightNeurons), w);
}

/// Removes the lowest row from a set; an empty set gives `otherwise`.
HWY_INLINE std::size_t takeRow(RowSet& rows, std::size_t otherwise) {
    const std::size_t row = rows == 0 ? otherwise : static_cast<std::size_t>(std::countr_zero(rows));
    rows &= rows - 1;
    return row;
}

HWY_INLINE RowSet finishRow(std::size_t row, Vector left, Vector right, std::span<const float> limits, float* distances,
                            std::size_t stride) {
    hn::StoreU(left, tag, distances + row * stride);
    hn::StoreU(right, tag, distances + row * stride + hn::Lanes(tag));
    return RowSet{!hn::AllFalse(tag, hn::Le(hn::Min(left, right), hn::Set(tag, limits[row])))} << row;
}

/// Four rows at a time make eight independent sums, which hide the latency of a multiply-add.
template <bool Weighted>
RowSet toTile(const RowBlock& block, RowSet rows, std::span<const float> tile, std::span<const float> limits,
              float* distances, std::size_t stride) {
    const std::size_t lanes = hn::Lanes(tag);
    RowSet found = 0;
    while (rows != 0) {
        const std::size_t a = takeRow(rows, 0);
        const std::size_t b = takeRow(rows, a);
        const std::size_t c = takeRow(rows, a);
        const std::size_t d = takeRow(rows, a);
        Vector a0 = hn::Zero(tag), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
        const float* value = block.values.data();
        const float* weight = Weighted ? block.weights.data() : value;
        for (std::size_t at = 0; at < tile.size(); at += 2 * lanes, value += blockRows, weight += blockRows) {
            const Vector left = hn::LoadU(tag, &tile[at]);
            const Vector right = hn::LoadU(tag, &tile[at + lanes]);
            addComponent<Weighted>(value, weight, a, left, right, a0, a1);
            addComponent<Weighted>(value, weight, b, left, right, b0, b1);
            addComponent<Weighted>(value, weight, c, left, right, c0, c1);
            addComponent<Weighted>(value, weight, d, left, right, d0, d1);
        }
        found |= finishRow(a, a0, a1, limits, distances, stride) | finishRow(b, b0, b1, limits, distances, stride) |
                 finishRow(c, c0, c1, limits, distances, stride) | finishRow(d, d0, d1, limits, distances, stride);
    }
    return found;
}

} // namespace

std::size_t tileSize() {
    return 2 * hn::Lanes(tag);
}

RowSet rowsNearSlab(const RowBlock& block, RowSet rows, const Slab& slab, std::span<const float> limits) {
    return block.weights.empty() ? nearSlab<false>(block, rows, slab, limits)
                                 : nearSlab<true>(block, rows, slab, limits);
}

RowSet tileDistances(const RowBlock& block, RowSet rows, std::span<const float> tile, std::span<const float> limits,
                     std::span<float> distances, std::size_t stride) {
    return block.weights.empty() ? toTile<false>(block, rows, tile, limits, distances.data(), stride)
                                 : toTile<true>(block, rows, tile, limits, distances.data(), stride);
}

} // namespace hazemap::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hazemap::kernels {

HWY_EXPORT(tileSize);
HWY_EXPORT(rowsNearSlab);
HWY_EXPORT(tileDistances);

std::size_t tileSize() {
    return HWY_DYNAMIC_DISPATCH(tileSize)();
}

RowSet rowsNearSlab(const RowBlock& block, RowSet rows, const Slab& slab, std::span<const float> limits) {
    return HWY_DYNAMIC_DISPATCH(rowsNearSlab)(block, rows, slab, limits);
}

RowSet tileDistances(const RowBlock& block, RowSet rows, std::span<const float> tile, std::span<const float> limits,
                     std::span<float> distances, std::size_t stride) {
    return HWY_DYNAMIC_DISPATCH(tileDistances)(block, rows, tile, limits, distances, stride);
}

} // namespace hazemap::kernels
#endif
