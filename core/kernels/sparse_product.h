#pragma once

#include <cstdint>
#include <span>

namespace hazemap::kernels {

/// Compressed sparse rows. `offsets` has one more entry than there are rows, and need not start at 0.
struct SparseView {
    std::span<const std::uint64_t> offsets;
    std::span<const std::uint32_t> columns;
    std::span<const float> values;
};

// `dense` and `out` are row-major with rows of `width`, a multiple of 16.

/// out = sparse · dense.
void multiplySparse(const SparseView& sparse, std::span<const float> dense, std::size_t width, std::span<float> out);

/// Adds row r of sparse · dense to row `targets[r]` of `out`.
void addSparseProduct(const SparseView& sparse, std::span<const float> dense, std::size_t width,
                      std::span<const std::uint32_t> targets, std::span<float> out);

/// Writes the first `cols` columns of `rows` rows of `from` as the rows of `to`. Any sizes will do.
void transpose(std::span<const float> from, std::size_t fromStride, std::size_t rows, std::size_t cols,
               std::span<float> to, std::size_t toStride);

} // namespace hazemap::kernels
