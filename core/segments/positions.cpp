#include "core/segments/positions.h"

#include "core/kernels/factor_products.h"

#include <cmath>

namespace hazemap {

Samples Positions::samples() const {
    Samples result{means, {size(), axes()}};
    for (std::size_t row = 0; row < size(); ++row) {
        std::ranges::fill(result.variances.row(row), variances[row]);
    }
    return result;
}

bool makeUnit(std::span<float> vector) {
    const float squared = kernels::dot(vector, vector);
    if (squared < std::numeric_limits<float>::min()) {
        return false;
    }
    const float factor = 1 / std::sqrt(squared);
    for (float& value : vector) {
        value *= factor;
    }
    return true;
}

} // namespace hazemap
