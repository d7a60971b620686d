#pragma once

#include "core/data/dataset.h"
#include "core/som/samples.h"

namespace hazemap {

enum class Scaling {
    Standard, ///< Every column gets a standard deviation of 1.
    None,     ///< Distances are in the table's own units.
};

/// How a table's columns become a map's components: `component = (value − offset) / scale`.
/// Columns are centred under either scaling, which changes no distance and spares single precision.
struct ColumnScaling {
    std::vector<Index> columns;  ///< The table's column behind each component, ascending. Constant ones are left out.
    std::vector<double> offsets; ///< Per column of the table: its mean, or NaN if it holds no value.
    std::vector<double> scales;  ///< Per component.

    /// Leaves `columns` empty if no column varies; such a table cannot be mapped.
    static ColumnScaling fit(const Table& table, Scaling scaling);

    /// The columns that are constant or hold no value, for the user to be told.
    std::vector<Index> leftOut() const;

    /// The rows of a table with the columns of the fitted one. A cell whose variance is infinite is a gap; one whose
    /// variance is unknown takes its column's mean variance.
    Samples samples(const Table& table) const;
    /// The same for a table with other columns: `sourceOf` gives, per column of the fitted table, its position in
    /// `table`, or noIndex where that lacks it (as `table.columns.findAll(fitted.columns)` does).
    Samples samples(const Table& table, std::span<const Index> sourceOf) const;

    /// Neurons in the table's own units, over all its columns; one that was left out shows its offset.
    Matrix<double> restore(const Matrix<float>& codebook) const;

    bool consistent() const;
    static void fields(auto& self, auto&& visit) {
        visit("columns", self.columns);
        visit("offsets", self.offsets);
        visit("scales", self.scales);
    }
};

} // namespace hazemap
