#pragma once

#include "core/data/index.h"

#include <cstddef>
#include <span>
#include <vector>

namespace hazemap {

/// Dense and row-major, without padding.
template <typename T>
class Matrix {
public:
    Matrix() = default;
    Matrix(std::size_t rows, std::size_t cols, T fill = {}) : rows_(rows), cols_(cols), values_(rows * cols, fill) {}

    std::size_t rows() const { return rows_; }
    std::size_t cols() const { return cols_; }
    bool empty() const { return values_.empty(); }

    T& operator()(std::size_t row, std::size_t col) { return values_[row * cols_ + col]; }
    const T& operator()(std::size_t row, std::size_t col) const { return values_[row * cols_ + col]; }
    std::span<T> row(std::size_t row) { return {values_.data() + row * cols_, cols_}; }
    std::span<const T> row(std::size_t row) const { return {values_.data() + row * cols_, cols_}; }
    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }

    bool operator==(const Matrix&) const = default;

private:
    std::size_t rows_ = 0;
    std::size_t cols_ = 0;
    std::vector<T> values_;
};

/// Some of the rows of a matrix, in the given order. An empty matrix stays empty.
template <typename T>
Matrix<T> pickRows(const Matrix<T>& all, std::span<const Index> rows) {
    Matrix<T> some(all.empty() ? 0 : rows.size(), all.cols());
    for (std::size_t index = 0; index < some.rows(); ++index) {
        std::ranges::copy(all.row(rows[index]), some.row(index).begin());
    }
    return some;
}

} // namespace hazemap
