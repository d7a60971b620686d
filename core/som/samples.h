#pragma once

#include "core/data/index.h"
#include "core/data/matrix.h"

namespace hazemap {

/// What a map is trained on: a Gaussian per cell. Factors give `Samples{means, variances}`; tables go through
/// `ColumnScaling`. A row without any observed cell keeps its place here, and gets no cell on the map.
struct Samples {
    Matrix<float> means;     ///< NaN marks a gap, which takes no part in any distance or update.
    Matrix<float> variances; ///< The shape of `means`, or empty for exact values. Zero is allowed: maps floor it.

    std::size_t size() const { return means.rows(); }
    std::size_t components() const { return means.cols(); }
    bool hasVariances() const { return !variances.empty(); }

    /// Whether the row has an observed cell.
    bool isObserved(std::size_t row) const;
    /// The rows that have one, ascending.
    std::vector<Index> observedRows() const;
    /// Some of the rows, in the given order.
    Samples pick(std::span<const Index> rows) const { return {pickRows(means, rows), pickRows(variances, rows)}; }
};

/// A map needs this many observed rows, and one component.
inline constexpr std::size_t minimumMapRows = 4;

} // namespace hazemap
