#pragma once

#include "core/project/project.h"

// Data that a project has not seen, matched to its frozen models by ids and names.

namespace hazemap {

/// Each pair's user and item among those of `known`, or noIndex. Without ratings, the values are 0.
std::vector<Rating> matchPairs(const Ratings& known, const RatingPairs& pairs);

/// The rows of one side of `other`, over the opposite side of `known`. Ratings by or of unknown ids are left out.
SparseRows matchRatings(const Ratings& known, const Ratings& other, Side side = Side::Users);

/// What a SOM takes for the users (or items) of other ratings, or the rows of another table. Throws UserError if they
/// have no item or column in common with the project.
Samples samplesOfNew(const Project& project, const Dataset& other, Side side = Side::Users);

/// The cell of each row of other data of the project's kind; noIndex for a row that cannot be placed.
std::vector<Index> placeNew(const Project& project, MapKey map, const Dataset& other);

} // namespace hazemap
