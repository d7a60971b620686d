#pragma once

#include "core/import/rating_rows.h"
#include "core/import/reading.h"

namespace hazemap::input {

/// Refuses values that cannot be ratings, and asks about one that may stand for "not rated".
void checkRatings(const Reading& reading, const RatingRows& rows, const std::string& columnName);

/// Asks about a value such as 99 or -999 that lies far from all the others. NaN is passed over.
void checkForGapMark(const Reading& reading, std::span<const double> values);

} // namespace hazemap::input
