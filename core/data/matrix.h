#pragma once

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

} // namespace hazemap
