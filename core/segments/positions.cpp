#include "core/segments/positions.h"

#include "core/kernels/factor_products.h"

#include <cmath>

namespace hazemap {

Positions Positions::select(std::span<const Index> rows) const {
    Positions some(rows.size(), axes());
    for (std::size_t at = 0; at < rows.size(); ++at) {
        std::ranges::copy(means.row(rows[at]), some.means.row(at).begin());
        some.variances[at] = variances[rows[at]];
        some.weights[at] = weights[rows[at]];
    }
    return some;
}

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
