#pragma once

#include "core/import/columns/sheet.h"

namespace hazemap::input {

/// The column that an option names, by 1-based number or by name in any letter case; noIndex when there is none.
Index findColumn(const Sheet& sheet, const QString& option);
/// As findColumn, but a column that does not exist is an error.
Index needColumn(const Sheet& sheet, const QString& option);
/// A list such as "2:5,price": columns and ranges, separated by commas.
std::vector<Index> needColumns(const Sheet& sheet, const QString& option);

/// The option that names a column: its name where that is unmistakable, else its number.
QString columnOption(const Sheet& sheet, Index column);
QString columnsOption(const Sheet& sheet, std::span<const Index> columns);

} // namespace hazemap::input
