#pragma once

#include "core/data/index.h"

#include <vector>

namespace hazemap {

/// A matrix in compressed sparse rows, with ascending columns in each row. A stored zero is a value.
struct SparseRows {
    Index columnCount = 0;
    std::vector<Offset> offsets{0};
    std::vector<Index> columns;
    std::vector<float> values;

    std::size_t rowCount() const { return offsets.size() - 1; }
    std::size_t entryCount() const { return columns.size(); }
    std::size_t sizeOf(std::size_t row) const { return offsets[row + 1] - offsets[row]; }
    std::span<const Index> columnsOf(std::size_t row) const { return {columns.data() + offsets[row], sizeOf(row)}; }
    std::span<const float> valuesOf(std::size_t row) const { return {values.data() + offsets[row], sizeOf(row)}; }

    /// Appends to the row that the next `endRow` closes.
    void add(Index column, float value) {
        columns.push_back(column);
        values.push_back(value);
    }
    void endRow() { offsets.push_back(columns.size()); }
    /// Appends a row of another matrix to the open row.
    void addAll(const SparseRows& other, std::size_t row) {
        columns.insert(columns.end(), other.columnsOf(row).begin(), other.columnsOf(row).end());
        values.insert(values.end(), other.valuesOf(row).begin(), other.valuesOf(row).end());
    }

    /// Some of the rows, in the given order.
    SparseRows pick(std::span<const Index> rows) const;
    SparseRows transposed() const;

    bool consistent() const;
    bool operator==(const SparseRows&) const = default;
};

} // namespace hazemap
