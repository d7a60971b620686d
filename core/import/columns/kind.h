#pragma once

#include "core/import/plan.h"

namespace hazemap::input {

/// Sets the kind and layout of a plan whose named columns have their roles. Asks where two are plausible.
void decideKind(const Reading& reading, Plan& plan);

/// The column whose cells are whole sequences, such as "home;search;cart"; or noIndex.
Index findStepsColumn(const Plan& plan);
std::string stepSeparatorOf(const Sheet& sheet, Index column);

/// The longest run of neighbours among `columns` that share their values, as the months of a life history do.
std::vector<Index> findStateColumns(const Plan& plan, const std::vector<Index>& columns);

/// The one of `columns` with the most prose, or named like a text; or noIndex.
Index findTextColumn(const Plan& plan, const std::vector<Index>& columns);

} // namespace hazemap::input
