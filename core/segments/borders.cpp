#include "core/segments/borders.h"

#include "core/kernels/factor_products.h"
#include "core/linear/block_products.h"
#include "core/segments/k_means.h"

#include <cmath>

namespace hazemap {

Borders::Borders(const Matrix<float>& centres)
    : negated_(centres.cols(), blockWidthFor(centres.rows())), halfSquares_(negated_.cols()),
      inverseGaps_(centres.rows(), centres.rows()) {
    for (std::size_t centre = 0; centre < centres.rows(); ++centre) {
        halfSquares_[centre] = kernels::dot(centres.row(centre), centres.row(centre)) / 2;
        for (std::size_t axis = 0; axis < centres.cols(); ++axis) {
            negated_(axis, centre) = -centres(centre, axis);
        }
        for (std::size_t other = 0; other < centres.rows(); ++other) {
            const float gap = std::sqrt(squaredDistance(centres.row(centre), centres.row(other)));
            inverseGaps_(centre, other) = gap > 0 ? 1 / gap : 0;
        }
    }
}

Matrix<float> Borders::scores(const Matrix<float>& points, std::size_t first, std::size_t count) const {
    Matrix<float> result(count, negated_.cols());
    kernels::multiplyPacked({points.values().subspan(first * points.cols()), points.cols()}, negated_.values(),
                            result.cols(), result.values());
    for (std::size_t row = 0; row < count; ++row) {
        std::ranges::transform(result.row(row), halfSquares_, result.row(row).begin(), std::plus());
    }
    return result;
}

} // namespace hazemap
