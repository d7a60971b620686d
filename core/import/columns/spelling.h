#pragma once

#include "core/import/columns/profile.h"
#include "core/import/reading.h"
#include "core/import/text/dates.h"

namespace hazemap::input {

/// Whether the whole file has one number in a column. Reads on past the sample while that is so.
bool isConstantColumn(const Reading& reading, const Sheet& sheet, Index column, const Profile& profile);

/// The decimal mark that most of the sample's numbers need. Between semicolons, where commas are likely, it reads on
/// past a sample of whole numbers.
char guessDecimal(const Reading& reading, const Sheet& sheet);

/// Asks when a column's numbers all read both ways, as 1,234 does.
void checkDecimal(const Reading& reading, const Sheet& sheet, Index column);

/// How a column gives times. Reads on past the sample, and then asks, while dates read both day-first and month-first.
TimeFormat guessTimeFormat(const Reading& reading, const Sheet& sheet, Index column, const Profile& profile);

} // namespace hazemap::input
