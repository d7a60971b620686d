#pragma once

#include "core/segments/positions.h"

#include <stop_token>

namespace hazemap {

/// The scaled columns of a table, centred; those of a wide table on their principal axes. A gap counts as the mean,
/// and adds to the row's variance.
struct TableSpace {
    std::vector<float> mean;      ///< Per column.
    std::vector<float> variances; ///< Per column.
    Matrix<float> columnAxes;     ///< Columns by axes; empty where the columns are the axes.

    Positions place(const Samples& rows) const;

    bool consistent() const;
};

TableSpace fitTableSpace(const Samples& rows, const std::stop_token& stop = {});

} // namespace hazemap
