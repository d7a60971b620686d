#pragma once

#include "core/data/matrix.h"
#include "core/kernels/factor_products.h"
#include "core/linear/padded_rows.h"

#include <stop_token>

/// The inner workings of FactorTrainer.
namespace hazemap::vb {

/// The rows from `first` up to, but without, `last`.
struct RowRange {
    std::size_t first = 0;
    std::size_t last = 0;

    std::size_t size() const { return last - first; }
};

using FactorMatrix = PaddedRows<kernels::packWidth>;

FactorMatrix toFactorMatrix(const Matrix<double>& matrix);

/// A sum of small matrices. An empty one is zero.
struct MatrixSum {
    Matrix<double> total;

    MatrixSum& operator+=(const MatrixSum& other);
};

/// Sets `product` to some rows of `left` times `right`.
void multiply(const FactorMatrix& left, RowRange rows, const FactorMatrix& right, std::span<float> product);

/// Multiplies `matrix` by the square matrix `by`, from the right.
void transform(FactorMatrix& matrix, const Matrix<double>& by, const std::stop_token& stop);

/// leftᵀ · right, over some of their rows.
MatrixSum crossProduct(const FactorMatrix& left, const FactorMatrix& right, RowRange rows);

/// matrixᵀ · matrix.
Matrix<double> gram(const FactorMatrix& matrix, const std::stop_token& stop);

} // namespace hazemap::vb
