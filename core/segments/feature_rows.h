#pragma once

#include "core/segments/content_space.h"

namespace hazemap {

/// Turns rows of symbols into rows of the square roots of their features' shares.
class FeatureRows {
public:
    /// `columnOfFeature` has a column below `columns`, or noIndex, for each feature. Both must outlive this.
    FeatureRows(const ContentRows& rows, std::span<const Index> columnOfFeature, std::size_t columns);

    /// Adds a row to `out`, and returns the count of its symbols that have a column.
    float append(Index row, SparseRows& out);

private:
    const ContentRows& rows_;
    std::span<const Index> columnOfFeature_;
    std::vector<float> sums_; ///< Per column; all zeros between rows.
};

struct DistinctRows {
    SparseRows features;
    std::vector<float> copies;
    std::vector<Index> rows; ///< The first of the copies.
};

/// The chosen rows that have any column, with identical ones merged.
DistinctRows distinctRows(const ContentRows& rows, std::span<const Index> chosen,
                          std::span<const Index> columnOfFeature, std::size_t columns);

} // namespace hazemap
