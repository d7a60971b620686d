#include "core/factors/factor_matrix.h"

#include "core/factors/passes.h"

#include <algorithm>

namespace hazemap::vb {
namespace {

constexpr std::size_t blockRows = 128;

} // namespace

FactorMatrix toFactorMatrix(const Matrix<double>& matrix) {
    FactorMatrix padded(matrix.rows(), matrix.cols());
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        std::ranges::transform(matrix.row(row), padded.row(row).begin(),
                               [](double x) { return static_cast<float>(x); });
    }
    return padded;
}

MatrixSum& MatrixSum::operator+=(const MatrixSum& other) {
    if (total.cols() == 0) {
        total = other.total;
    } else {
        std::ranges::transform(other.total.values(), total.values(), total.values().begin(), std::plus());
    }
    return *this;
}

void multiply(const FactorMatrix& left, RowRange rows, const FactorMatrix& right, std::span<float> product) {
    kernels::multiplyPacked({left.slice(rows.first, rows.size()), left.stride(), 1}, right.values(), right.stride(),
                            product);
}

void transform(FactorMatrix& matrix, const Matrix<double>& by, const std::stop_token& stop) {
    const FactorMatrix right = toFactorMatrix(by);
    const EvenBlocks blocks{matrix.rows(), blockRows};
    forBlocks(blocks.size(), stop, [&](std::size_t block) {
        auto product = FactorMatrix::unset(blocks[block].size(), matrix.stride());
        multiply(matrix, blocks[block], right, product.values());
        std::ranges::copy(product.values(), matrix.from(blocks[block].first).begin());
    });
}

MatrixSum crossProduct(const FactorMatrix& left, const FactorMatrix& right, RowRange rows) {
    auto product = FactorMatrix::unset(left.stride(), right.stride());
    kernels::multiplyPacked({left.slice(rows.first, rows.size()), 1, left.stride()},
                            right.slice(rows.first, rows.size()), right.stride(), product.values());
    MatrixSum sum{Matrix<double>(left.stride(), right.stride())};
    std::ranges::copy(product.values(), sum.total.values().begin());
    return sum;
}

Matrix<double> gram(const FactorMatrix& matrix, const std::stop_token& stop) {
    const EvenBlocks blocks{matrix.rows(), blockRows};
    MatrixSum sum{Matrix<double>(matrix.stride(), matrix.stride())};
    sum += sumBlocks<MatrixSum>(blocks.size(), stop,
                                [&](std::size_t block) { return crossProduct(matrix, matrix, blocks[block]); });
    return sum.total;
}

} // namespace hazemap::vb
