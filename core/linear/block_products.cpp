#include "core/linear/block_products.h"

#include "core/kernels/factor_products.h"
#include "core/kernels/sparse_product.h"

#include <functional>

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_reduce.h>

namespace hazemap {
namespace {

using RowsOfBlock = tbb::blocked_range<std::size_t>;

/// Few enough rows to stay in the cache, and to be summed in single precision.
constexpr std::size_t rowsPerPiece = 128;

} // namespace

void multiplyBlock(const SparseRows& sparse, std::span<const float> block, std::size_t width, std::span<float> out) {
    tbb::parallel_for(RowsOfBlock(0, sparse.rowCount(), rowsPerPiece), [&](const RowsOfBlock& rows) {
        const auto offsets = std::span(sparse.offsets).subspan(rows.begin(), rows.size() + 1);
        kernels::multiplySparse({offsets, sparse.columns, sparse.values}, block, width,
                                out.subspan(rows.begin() * width, rows.size() * width));
    });
}

void multiplyBlock(std::span<const float> dense, std::span<const float> block, std::size_t width,
                   std::span<float> out) {
    const std::size_t depth = block.size() / width;
    tbb::parallel_for(RowsOfBlock(0, out.size() / width, rowsPerPiece), [&](const RowsOfBlock& rows) {
        kernels::multiplyPacked({dense.subspan(rows.begin() * depth), depth}, block, width,
                                out.subspan(rows.begin() * width, rows.size() * width));
    });
}

Matrix<double> crossProduct(std::span<const float> dense, std::size_t columns, std::span<const float> block,
                            std::size_t width) {
    const auto addRows = [&](const RowsOfBlock& rows, Matrix<double> sum) {
        std::vector<float> piece(columns * width);
        for (std::size_t first = rows.begin(); first < rows.end(); first += rowsPerPiece) {
            const std::size_t count = std::min(rowsPerPiece, rows.end() - first);
            kernels::multiplyPacked({dense.subspan(first * columns), 1, columns},
                                    block.subspan(first * width, count * width), width, piece);
            std::ranges::transform(sum.values(), piece, sum.values().begin(), std::plus());
        }
        return sum;
    };
    const auto join = [](Matrix<double> left, const Matrix<double>& right) {
        std::ranges::transform(left.values(), right.values(), left.values().begin(), std::plus());
        return left;
    };
    return tbb::parallel_deterministic_reduce(RowsOfBlock(0, block.size() / width, 8 * rowsPerPiece),
                                              Matrix<double>(columns, width), addRows, join);
}

} // namespace hazemap
