#include "core/factors/panel.h"

#include "core/data/memory.h"
#include "core/factors/passes.h"
#include "core/kernels/factor_products.h"

#include <algorithm>
#include <new>

namespace hazemap::vb {
namespace {

constexpr std::align_val_t cacheLine{64};
constexpr std::size_t blockRows = 128;

} // namespace

Panel::Panel(std::size_t rows, std::size_t cols)
    : rows_(rows), width_((cols + kernels::packWidth - 1) / kernels::packWidth * kernels::packWidth),
      values_(static_cast<float*>(::operator new(rows_* width_ * sizeof(float), cacheLine))) {
    preferHugePages(values_.get(), rows_ * width_ * sizeof(float));
}

void Panel::Free::operator()(float* values) const {
    ::operator delete(values, cacheLine);
}

Panel Panel::zeros(std::size_t rows, std::size_t cols) {
    Panel panel(rows, cols);
    std::ranges::fill(panel.values(), 0.0F);
    return panel;
}

Panel Panel::from(const Matrix<double>& matrix) {
    Panel panel = zeros(matrix.rows(), matrix.cols());
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        std::ranges::transform(matrix.row(row), panel.row(row).begin(), [](double x) { return static_cast<float>(x); });
    }
    return panel;
}

MatrixSum& MatrixSum::operator+=(const MatrixSum& other) {
    if (total.cols() == 0) {
        total = other.total;
    } else {
        std::ranges::transform(other.total.values(), total.values(), total.values().begin(), std::plus());
    }
    return *this;
}

void multiply(const Panel& left, RowRange rows, const Panel& right, std::span<float> product) {
    kernels::multiplyPacked({left[rows], left.width(), 1}, right.values(), right.width(), product);
}

void transform(Panel& panel, const Matrix<double>& by, const std::stop_token& stop) {
    const Panel right = Panel::from(by);
    const EvenBlocks blocks{panel.rows(), blockRows};
    forBlocks(blocks.size(), stop, [&](std::size_t block) {
        Panel product(blocks[block].size(), panel.width());
        multiply(panel, blocks[block], right, product.values());
        std::ranges::copy(product.values(), panel[blocks[block]].begin());
    });
}

MatrixSum crossProduct(const Panel& left, const Panel& right, RowRange rows) {
    Panel product(left.width(), right.width());
    kernels::multiplyPacked({left[rows], 1, left.width()}, right[rows], right.width(), product.values());
    MatrixSum sum{Matrix<double>(left.width(), right.width())};
    std::ranges::copy(product.values(), sum.total.values().begin());
    return sum;
}

Matrix<double> gram(const Panel& panel, const std::stop_token& stop) {
    const EvenBlocks blocks{panel.rows(), blockRows};
    MatrixSum sum{Matrix<double>(panel.width(), panel.width())};
    sum += sumBlocks<MatrixSum>(blocks.size(), stop,
                                [&](std::size_t block) { return crossProduct(panel, panel, blocks[block]); });
    return sum.total;
}

} // namespace hazemap::vb
