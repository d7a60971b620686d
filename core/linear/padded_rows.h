#pragma once

#include "core/data/memory.h"
#include "core/kernels/aligned_vector.h"

#include <algorithm>
#include <memory>
#include <span>

namespace hazemap {

/// A row-major matrix for the kernels. It starts on a cache line, and its rows are padded to a multiple of `Multiple`.
template <std::size_t Multiple>
class PaddedRows {
public:
    PaddedRows() = default;
    PaddedRows(std::size_t rows, std::size_t cols, float fill = 0) { reshape(rows, cols, fill); }

    /// Leaves the values unset, so that a large matrix is first touched in parallel.
    static PaddedRows unset(std::size_t rows, std::size_t cols) {
        PaddedRows matrix;
        matrix.allocate(rows, cols);
        return matrix;
    }

    /// Reuses the memory if it is enough, and then leaves the values unspecified.
    void reshape(std::size_t rows, std::size_t cols, float fill = 0) {
        if (allocate(rows, cols)) {
            std::ranges::fill(values(), fill);
        }
    }

    std::size_t rows() const { return rows_; }
    std::size_t cols() const { return cols_; }
    /// Of a row with its padding, which every span below includes.
    std::size_t stride() const { return (cols_ + Multiple - 1) / Multiple * Multiple; }

    std::span<float> values() { return from(0); }
    std::span<const float> values() const { return from(0); }
    std::span<float> row(std::size_t row) { return slice(row, 1); }
    std::span<const float> row(std::size_t row) const { return slice(row, 1); }
    /// A row and all after it.
    std::span<float> from(std::size_t row) { return slice(row, rows_ - row); }
    std::span<const float> from(std::size_t row) const { return slice(row, rows_ - row); }
    /// `count` rows, from `first` on.
    std::span<float> slice(std::size_t first, std::size_t count) {
        return {values_.get() + first * stride(), count * stride()};
    }
    std::span<const float> slice(std::size_t first, std::size_t count) const {
        return {values_.get() + first * stride(), count * stride()};
    }

private:
    using Allocator = kernels::CacheLineAllocator<float>;
    struct Free {
        void operator()(float* values) const { Allocator().deallocate(values, 0); }
    };

    /// Returns whether it took new memory.
    bool allocate(std::size_t rows, std::size_t cols) {
        rows_ = rows;
        cols_ = cols;
        if (values_ && rows * stride() <= capacity_) {
            return false;
        }
        values_.reset();
        capacity_ = rows * stride();
        values_.reset(Allocator().allocate(capacity_));
        preferHugePages(values_.get(), capacity_ * sizeof(float));
        return true;
    }

    std::size_t rows_ = 0;
    std::size_t cols_ = 0;
    std::size_t capacity_ = 0;
    std::unique_ptr<float, Free> values_;
};

} // namespace hazemap
