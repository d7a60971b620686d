#include "core/data/sparse_rows.h"

#include <numeric>

namespace hazemap {

SparseRows SparseRows::transposed() const {
    SparseRows result;
    result.columnCount = static_cast<Index>(rowCount());
    result.offsets.assign(std::size_t{columnCount} + 1, 0);
    for (const Index column : columns) {
        ++result.offsets[column + 1];
    }
    std::partial_sum(result.offsets.begin(), result.offsets.end(), result.offsets.begin());
    result.columns.resize(entryCount());
    result.values.resize(entryCount());
    std::vector<Offset> next = result.offsets;
    for (Index row = 0; row < rowCount(); ++row) {
        for (Offset entry = offsets[row]; entry < offsets[row + 1]; ++entry) {
            const Offset target = next[columns[entry]]++;
            result.columns[target] = row;
            result.values[target] = values[entry];
        }
    }
    return result;
}

bool SparseRows::consistent() const {
    return isPartition(offsets, columns.size()) && values.size() == columns.size() && allBelow(columns, columnCount);
}

SparseRows SparseRows::pick(std::span<const Index> rows) const {
    SparseRows some{.columnCount = columnCount};
    for (const Index row : rows) {
        some.addAll(*this, row);
        some.endRow();
    }
    return some;
}

} // namespace hazemap
