#pragma once

#include "core/data/dataset.h"
#include "core/som/samples.h"

namespace hazemap {

enum class Scaling {
    Standard, ///< Every column weighs the same. Heavy tails are drawn in, and stray cells are held at a bound.
    None,     ///< Distances are in the table's own units.
    Cosine,   ///< Rows become unit vectors, so that only their direction counts, as suits embeddings.
};

/// A cell so far from the rest of its column that the map sees it at the bound.
struct StrayCell {
    Index row = noIndex;
    Index column = noIndex; ///< Of the table.
    double value = 0;

    bool operator==(const StrayCell&) const = default;
};

/// How a table's columns become a map's components: `component = (compress(value) − offset) / scale`, held within
/// ±`bound`. `compress` is a `TailCompression`, which leaves most columns as they are.
/// Columns are centred under every scaling, which changes no distance and spares single precision.
struct ColumnScaling {
    std::vector<Index> columns;  ///< The table's column behind each component, ascending. Constant ones are left out.
    std::vector<double> offsets; ///< Per column of the table: its mean after compression, or NaN if it holds no value.
    std::vector<double> scales;  ///< Per component.
    std::vector<double> origins; ///< Per component, of its compression; or empty.
    std::vector<double> knees;   ///< The same.
    double bound = 0;            ///< 0 for none.
    double rowMagnitude = 0;     ///< Each row is first stretched to this root mean square; 0 leaves rows as they are.

    /// Leaves `columns` empty if no column varies; such a table cannot be mapped.
    static ColumnScaling fit(const Table& table, Scaling scaling);

    /// The columns that are constant or hold no value, for the user to be told.
    std::vector<Index> leftOut() const;

    /// The cells that `samples` holds at the bound, row by row, in a table with the columns of the fitted one.
    std::vector<StrayCell> strayCells(const Table& table) const;

    /// The rows of a table with the columns of the fitted one. A cell whose variance is infinite is a gap; one whose
    /// variance is unknown takes its column's mean variance.
    Samples samples(const Table& table) const;
    /// The same for a table with other columns: `sourceOf` gives, per column of the fitted table, its position in
    /// `table`, or noIndex where that lacks it (as `table.columns.findAll(fitted.columns)` does).
    Samples samples(const Table& table, std::span<const Index> sourceOf) const;

    /// Neurons in the table's own units, over all its columns; one that was left out shows its offset.
    /// Under cosine scaling, a neuron is a row of the table's median length.
    Matrix<double> restore(const Matrix<float>& codebook) const;

    bool consistent() const;
};

} // namespace hazemap
