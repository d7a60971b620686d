#pragma once

#include <cstddef>
#include <span>

namespace hazemap::kernels {

/// A packed matrix is row-major, and a whole number of these many floats wide.
inline constexpr std::size_t packWidth = 8;

float dot(std::span<const float> x, std::span<const float> y);

/// The variance of x·y where all elements are independent, with the given means and variances.
float varianceOfDot(std::span<const float> x, std::span<const float> xVariances, std::span<const float> y,
                    std::span<const float> yVariances);

/// Element (i, j) is `values[i * rowStep + j * colStep]`, so a transpose costs nothing.
struct StridedMatrix {
    std::span<const float> values;
    std::size_t rowStep = 0;
    std::size_t colStep = 1;
};

/// Sets `product` to `left` times `right`. Both `right` and `product` are packed, and `width` wide.
void multiplyPacked(const StridedMatrix& left, std::span<const float> right, std::size_t width,
                    std::span<float> product);

} // namespace hazemap::kernels
