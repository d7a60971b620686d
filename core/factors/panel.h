#pragma once

#include "core/data/matrix.h"

#include <memory>
#include <stop_token>

/// The inner workings of FactorTrainer.
namespace hazemap::vb {

/// The rows from `first` up to, but without, `last`.
struct RowRange {
    std::size_t first = 0;
    std::size_t last = 0;

    std::size_t size() const { return last - first; }
};

/// A matrix as the kernels want it: aligned, and as wide as a whole number of packs.
class Panel {
public:
    Panel() = default;
    /// Rounds the width up. The values are left unset, so that large panels are first touched in parallel.
    Panel(std::size_t rows, std::size_t cols);
    static Panel zeros(std::size_t rows, std::size_t cols);
    static Panel from(const Matrix<double>& matrix);

    std::size_t rows() const { return rows_; }
    std::size_t width() const { return width_; }

    std::span<float> values() { return (*this)[{0, rows_}]; }
    std::span<const float> values() const { return (*this)[{0, rows_}]; }
    std::span<float> row(std::size_t row) { return (*this)[{row, row + 1}]; }
    std::span<const float> row(std::size_t row) const { return (*this)[{row, row + 1}]; }
    std::span<float> operator[](RowRange rows) { return {values_.get() + rows.first * width_, rows.size() * width_}; }
    std::span<const float> operator[](RowRange rows) const {
        return {values_.get() + rows.first * width_, rows.size() * width_};
    }

private:
    struct Free {
        void operator()(float* values) const;
    };

    std::size_t rows_ = 0;
    std::size_t width_ = 0;
    std::unique_ptr<float, Free> values_;
};

/// A sum of small matrices. An empty one is zero.
struct MatrixSum {
    Matrix<double> total;

    MatrixSum& operator+=(const MatrixSum& other);
};

/// Sets `product` to some rows of `left` times `right`.
void multiply(const Panel& left, RowRange rows, const Panel& right, std::span<float> product);

/// Multiplies `panel` by the square matrix `by`, from the right.
void transform(Panel& panel, const Matrix<double>& by, const std::stop_token& stop);

/// leftᵀ · right, over some of their rows.
MatrixSum crossProduct(const Panel& left, const Panel& right, RowRange rows);

/// panelᵀ · panel.
Matrix<double> gram(const Panel& panel, const std::stop_token& stop);

} // namespace hazemap::vb
