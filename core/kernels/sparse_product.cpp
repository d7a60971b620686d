#include "core/kernels/sparse_product.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/sparse_product.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hazemap::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 16>;

struct Entries {
    const std::uint32_t* columns;
    const float* values;
    std::size_t count;
    std::size_t foreseen; ///< So many of the first entries fetch the dense row of a later one.
};

// The processor cannot guess scattered rows, which matters once a table outgrows its own cache.
constexpr std::size_t cachedFloats = std::size_t{1} << 18;
constexpr std::size_t ahead = 8;

template <std::size_t Vectors>
HWY_INLINE void prefetchStrip(const float* strip) {
    constexpr std::size_t lineFloats = 16;
    for (std::size_t at = 0; at < Vectors * hn::Lanes(Tag()); at += lineFloats) {
        hwy::Prefetch(strip + at);
    }
}

/// One strip of an output row, summed in `Vectors` registers.
template <bool Add, std::size_t Vectors>
HWY_INLINE void sumStrip(const Entries& entries, const float* dense, std::size_t width, float* out) {
    const Tag d;
    const std::size_t lanes = hn::Lanes(d);
    hn::Vec<Tag> sums[Vectors];
#pragma GCC unroll 10
    for (std::size_t v = 0; v < Vectors; ++v) {
        sums[v] = Add ? hn::LoadU(d, out + v * lanes) : hn::Zero(d);
    }
    for (std::size_t entry = 0; entry < entries.count; ++entry) {
        if (entry < entries.foreseen) {
            prefetchStrip<Vectors>(dense + entries.columns[entry + ahead] * width);
        }
        const auto value = hn::Set(d, entries.values[entry]);
        const float* row = dense + entries.columns[entry] * width;
#pragma GCC unroll 10
        for (std::size_t v = 0; v < Vectors; ++v) {
            sums[v] = hn::MulAdd(value, hn::LoadU(d, row + v * lanes), sums[v]);
        }
    }
#pragma GCC unroll 10
    for (std::size_t v = 0; v < Vectors; ++v) {
        hn::StoreU(sums[v], d, out + v * lanes);
    }
}

struct Product {
    const SparseView& sparse;
    std::span<const float> dense;
    std::size_t width;
    const std::uint32_t* targets;
    float* out;
};

/// Covers the columns from `done` on with the widest strips that fit. A strip is finished for all rows before the next
/// begins, so that only a strip of `dense` need stay in the cache.
template <bool Add, std::size_t Vectors, std::size_t... Narrower>
void sumStrips(const Product product, std::size_t done) {
    const SparseView sparse = product.sparse;
    const std::size_t strip = Vectors * hn::Lanes(Tag());
    const bool large = product.dense.size() > cachedFloats;
    const std::size_t end = large ? sparse.offsets.back() : 0;
    for (; done + strip <= product.width; done += strip) {
        const float* dense = product.dense.empty() ? nullptr : &product.dense[done];
        for (std::size_t row = 0; row + 1 < sparse.offsets.size(); ++row) {
            const std::size_t first = sparse.offsets[row];
            const Entries entries{sparse.columns.data() + first, sparse.values.data() + first,
                                  sparse.offsets[row + 1] - first, end - HWY_MIN(end, first + ahead)};
            if (Add && large && row + ahead + 1 < sparse.offsets.size()) {
                prefetchStrip<Vectors>(product.out + product.targets[row + ahead] * product.width + done);
            }
            float* out = product.out + (Add ? product.targets[row] : row) * product.width;
            sumStrip<Add, Vectors>(entries, dense, product.width, out + done);
        }
    }
    if constexpr (sizeof...(Narrower) > 0) {
        sumStrips<Add, Narrower...>(product, done);
    }
}

void multiplyRows(const SparseView& sparse, std::span<const float> dense, std::size_t width, float* out) {
    sumStrips<false, 10, 8, 4, 2, 1>({sparse, dense, width, nullptr, out}, 0);
}

void addRows(const SparseView& sparse, std::span<const float> dense, std::size_t width, const std::uint32_t* targets,
             float* out) {
    sumStrips<true, 10, 8, 4, 2, 1>({sparse, dense, width, targets, out}, 0);
}

#if HWY_TARGET == HWY_SCALAR
constexpr std::size_t pieceRows = 1;
constexpr std::size_t pieceCols = 1;

HWY_INLINE void transposePiece(const float* from, std::size_t /*fromStride*/, float* to, std::size_t /*toStride*/) {
    *to = *from;
}
#else
// Shuffles work within groups of four lanes, so a wider vector transposes two squares at once, one below the other.
constexpr std::size_t pieceCols = 4;
constexpr std::size_t pieceRows = !HWY_HAVE_SCALABLE && HWY_MAX_BYTES >= 32 ? 8 : 4;

template <std::size_t Rows>
HWY_INLINE auto loadSquareRows(const float* from, std::size_t stride) {
    const hn::FixedTag<float, pieceCols> half;
    if constexpr (Rows == pieceCols) {
        return hn::LoadU(half, from);
    } else {
        return hn::Combine(hn::FixedTag<float, Rows>(), hn::LoadU(half, from + pieceCols * stride),
                           hn::LoadU(half, from));
    }
}

HWY_INLINE void transposePiece(const float* from, std::size_t fromStride, float* to, std::size_t toStride) {
    const hn::FixedTag<float, pieceRows> d;
    const auto row0 = loadSquareRows<pieceRows>(from, fromStride);
    const auto row1 = loadSquareRows<pieceRows>(from + fromStride, fromStride);
    const auto row2 = loadSquareRows<pieceRows>(from + 2 * fromStride, fromStride);
    const auto row3 = loadSquareRows<pieceRows>(from + 3 * fromStride, fromStride);
    const auto evenLow = hn::InterleaveLower(d, row0, row2);
    const auto oddLow = hn::InterleaveLower(d, row1, row3);
    const auto evenHigh = hn::InterleaveUpper(d, row0, row2);
    const auto oddHigh = hn::InterleaveUpper(d, row1, row3);
    hn::StoreU(hn::InterleaveLower(d, evenLow, oddLow), d, to);
    hn::StoreU(hn::InterleaveUpper(d, evenLow, oddLow), d, to + toStride);
    hn::StoreU(hn::InterleaveLower(d, evenHigh, oddHigh), d, to + 2 * toStride);
    hn::StoreU(hn::InterleaveUpper(d, evenHigh, oddHigh), d, to + 3 * toStride);
}
#endif

void transposeAll(const float* from, std::size_t fromStride, std::size_t rows, std::size_t cols, float* to,
                  std::size_t toStride) {
    const std::size_t wholeRows = rows - rows % pieceRows;
    const std::size_t wholeCols = cols - cols % pieceCols;
    // Bands of 16 rows fill whole cache lines of `to`.
    for (std::size_t band = 0; band < wholeRows; band += 16) {
        const std::size_t bandEnd = HWY_MIN(band + 16, wholeRows);
        for (std::size_t col = 0; col < wholeCols; col += pieceCols) {
            for (std::size_t row = band; row < bandEnd; row += pieceRows) {
                transposePiece(from + row * fromStride + col, fromStride, to + col * toStride + row, toStride);
            }
        }
    }
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t col = row < wholeRows ? wholeCols : 0; col < cols; ++col) {
            to[col * toStride + row] = from[row * fromStride + col];
        }
    }
}

} // namespace
} // namespace hazemap::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hazemap::kernels {

HWY_EXPORT(multiplyRows);
HWY_EXPORT(addRows);
HWY_EXPORT(transposeAll);

void multiplySparse(const SparseView& sparse, std::span<const float> dense, std::size_t width, std::span<float> out) {
    HWY_DYNAMIC_DISPATCH(multiplyRows)(sparse, dense, width, out.data());
}

void addSparseProduct(const SparseView& sparse, std::span<const float> dense, std::size_t width,
                      std::span<const std::uint32_t> targets, std::span<float> out) {
    HWY_DYNAMIC_DISPATCH(addRows)(sparse, dense, width, targets.data(), out.data());
}

void transpose(std::span<const float> from, std::size_t fromStride, std::size_t rows, std::size_t cols,
               std::span<float> to, std::size_t toStride) {
    HWY_DYNAMIC_DISPATCH(transposeAll)(from.data(), fromStride, rows, cols, to.data(), toStride);
}

} // namespace hazemap::kernels
#endif
