#pragma once

#include "core/import/rating_rows.h"

namespace hazemap::input {

/// The size beyond which a value is a slip and no rating, such as 455 among 1 to 5; nothing if `rows` hold no such
/// value. The scale is that of `earlier`, if given. A scale that thins out into a tail, as counts do, has no limit.
std::optional<double> findRatingLimit(const RatingRows& rows, const Ratings* earlier);

} // namespace hazemap::input
