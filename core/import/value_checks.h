#pragma once

#include "core/import/rating_rows.h"
#include "core/import/reading.h"

namespace hazemap::input {

/// Refuses values that cannot be ratings, and asks about one that may stand for "not rated".
void checkRatings(const Reading& reading, const RatingRows& rows, const std::string& columnName);

/// Ids are text, so "Home" and "home" are two; but the user may not have meant that.
void noteLookalikes(Reading& reading, const StringList& ids);

/// Asks about a value such as 99 or -999 that lies far from all the others. NaN is passed over.
void checkForGapMark(const Reading& reading, std::span<const double> values);

} // namespace hazemap::input
