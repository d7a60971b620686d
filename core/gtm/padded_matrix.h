#pragma once

#include "core/data/memory.h"
#include "core/data/sparse_rows.h"
#include "core/kernels/aligned_vector.h"
#include "core/kernels/sparse_product.h"

namespace hazemap {

/// A row-major matrix for the kernels: its rows are aligned, and padded to a multiple of 16.
class PaddedMatrix {
public:
    PaddedMatrix() = default;
    PaddedMatrix(std::size_t rows, std::size_t cols, float fill = 0) { reshape(rows, cols, fill); }

    /// Reuses the memory if it is enough, and then leaves the values unspecified.
    void reshape(std::size_t rows, std::size_t cols, float fill = 0) {
        rows_ = rows;
        cols_ = cols;
        stride_ = (cols + 15) / 16 * 16;
        if (values_.size() < rows * stride_) {
            values_.clear();
            values_.reserve(rows * stride_);
            preferHugePages(values_.data(), rows * stride_ * sizeof(float));
            values_.assign(rows * stride_, fill);
        }
    }

    std::size_t rows() const { return rows_; }
    std::size_t cols() const { return cols_; }
    std::size_t stride() const { return stride_; }

    /// With its padding.
    std::span<float> row(std::size_t row) { return from(row).first(stride_); }
    std::span<const float> row(std::size_t row) const { return from(row).first(stride_); }
    /// A row and all after it.
    std::span<float> from(std::size_t row) {
        return std::span(values_).subspan(row * stride_, (rows_ - row) * stride_);
    }
    std::span<const float> from(std::size_t row) const {
        return std::span(values_).subspan(row * stride_, (rows_ - row) * stride_);
    }

private:
    std::size_t rows_ = 0;
    std::size_t cols_ = 0;
    std::size_t stride_ = 0;
    kernels::AlignedVector<float> values_;
};

inline kernels::SparseView viewOf(const SparseRows& rows, std::size_t first, std::size_t count) {
    return {std::span(rows.offsets).subspan(first, count + 1), rows.columns, rows.values};
}

} // namespace hazemap
