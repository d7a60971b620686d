#pragma once

#include "core/data/matrix.h"
#include "core/data/sparse_rows.h"

namespace hazemap {

// Parallel products with tall blocks: row-major, with rows of `width` floats, a multiple of 16.

constexpr std::size_t blockWidthFor(std::size_t columns) {
    return (columns + 15) / 16 * 16;
}

/// out = sparse · block
void multiplyBlock(const SparseRows& sparse, std::span<const float> block, std::size_t width, std::span<float> out);

/// out = dense · block, for a row-major `dense` with as many columns as the block has rows.
void multiplyBlock(std::span<const float> dense, std::span<const float> block, std::size_t width, std::span<float> out);

/// denseᵀ · block, for a row-major `dense` of `columns` columns and as many rows as the block.
Matrix<double> crossProduct(std::span<const float> dense, std::size_t columns, std::span<const float> block,
                            std::size_t width);

} // namespace hazemap
