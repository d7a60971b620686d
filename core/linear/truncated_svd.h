#pragma once

#include "core/data/matrix.h"
#include "core/data/sparse_rows.h"

#include <functional>
#include <stop_token>

namespace hazemap {

// The strongest singular triplets of a matrix, A ≈ left · diag(values) · rightᵀ, by subspace iteration from a seeded
// start. Each round multiplies by AᵀA − αI, where the shift α is half of the weakest eigenvalue in the block, which
// about doubles the speed of convergence. The result does not depend on the number of threads.

struct SvdOptions {
    std::size_t rank = 2;
    int rounds = 6; ///< Each costs two products. Axes of nearly equal strength need more to come apart.
    std::uint64_t seed = 1;
    std::stop_token stop; ///< After a stop request the result has its shape, and is all zeros.
};

/// Always `rank` axes, the strongest first. Those that the matrix lacks, or that are under a thousandth of the first,
/// are all zeros. The largest element of each right vector is positive.
struct Svd {
    Matrix<float> left; ///< Rows by axes.
    std::vector<float> values;
    Matrix<float> right; ///< Columns by axes.
};

/// A matrix that is known only by its products with dense blocks.
struct LinearOperator {
    /// Overwrites `out`. Both blocks are row-major with rows of `width`, a multiple of 16.
    using Product = std::function<void(std::span<const float> in, std::size_t width, std::span<float> out)>;

    std::size_t rows = 0;
    std::size_t columns = 0;
    Product times;           ///< out = A · in
    Product transposedTimes; ///< out = Aᵀ · in
};

/// Makes the matrix diag(rows) · A · diag(columns) of a sparse one. An empty span stands for ones.
struct SparseScaling {
    std::span<const float> rows;
    std::span<const float> columns;
    /// How many times each row counts. Its left vector is that of one copy, and zero for a weight of zero.
    std::span<const float> rowWeights;
    bool binary = false; ///< Whether every stored value counts as 1.
};

Svd truncatedSvd(const LinearOperator& matrix, const SvdOptions& options);
/// Holds two copies of the entries meanwhile.
Svd truncatedSvd(const SparseRows& matrix, const SparseScaling& scaling, const SvdOptions& options);
Svd truncatedSvd(const Matrix<float>& matrix, const SvdOptions& options);

} // namespace hazemap
