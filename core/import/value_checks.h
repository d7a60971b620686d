#pragma once

#include "core/import/rating_rows.h"
#include "core/import/reading.h"

namespace hazemap::input {

/// Refuses values that cannot be ratings, and asks about one that may stand for "not rated".
void checkRatings(Reading& reading, const RatingRows& rows, const std::string& columnName);

/// The size beyond which a value is a slip and no rating, such as 455 among 1 to 5; nothing if `rows` hold no such
/// value. The scale is that of `earlier`, if given. A scale that thins out into a tail, as counts do, has no limit.
std::optional<double> findRatingLimit(const RatingRows& rows, const Ratings* earlier);

/// Ids are taken as they are written. This notes where the user may not have meant that: "Home" beside "home", rows
/// swallowed by an open quote, and long numbers that became 9.78E+12.
void noteDoubtfulIds(Reading& reading, const StringList& ids);

/// Asks about a value such as 99 or -999 that lies far from all the others. NaN is passed over.
void checkForGapMark(const Reading& reading, std::span<const double> values);

} // namespace hazemap::input
