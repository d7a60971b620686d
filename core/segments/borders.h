#pragma once

#include "core/data/index.h"
#include "core/data/matrix.h"

namespace hazemap {

/// How far rows lie from the borders between centres.
class Borders {
public:
    explicit Borders(const Matrix<float>& centres);

    /// For `count` rows from `first` on, and each centre, ½|c|² − x·c: the least is the nearest.
    Matrix<float> scores(const Matrix<float>& points, std::size_t first, std::size_t count) const;
    /// The distance from a row with these scores to the border between two centres; positive on the side of `own`.
    float margin(std::span<const float> scores, Index own, Index other) const {
        return (scores[other] - scores[own]) * inverseGaps_(own, other);
    }

private:
    Matrix<float> negated_; ///< Axes by centres, padded.
    std::vector<float> halfSquares_;
    Matrix<float> inverseGaps_;
};

} // namespace hazemap
