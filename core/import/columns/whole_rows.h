#pragma once

#include "core/import/plan.h"

namespace hazemap::input {

// The columns of the layouts that have a whole sequence, document or observation in each row.

/// Whether a column holds quantities, and not ids, codes, row numbers or times.
bool isMeasurement(const Plan& plan, Index column);

/// The column whose cells are whole sequences, such as "home;search;cart"; or noIndex.
Index findStepsColumn(const Plan& plan);
std::string stepSeparatorOf(const Sheet& sheet, Index column);

/// The longest run of neighbours among `columns` that share their values, as the months of a life history do.
std::vector<Index> findStateColumns(const Plan& plan, const std::vector<Index>& columns, bool mayBeNumbers);

/// The one of `columns` with the most prose, or named like a text; or noIndex.
Index findTextColumn(const Plan& plan, const std::vector<Index>& columns);

} // namespace hazemap::input
