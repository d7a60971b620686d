#pragma once

#include "core/project/project.h"

// Data that a project has not seen, matched to its frozen models by ids and names.

namespace hazemap {

/// Each pair's user and item among those of `known`, or noIndex. Without ratings, the values are 0.
std::vector<Rating> matchPairs(const Ratings& known, const RatingPairs& pairs);

/// The users of `other` by the items of `known`. Ratings of unknown items are left out; throws UserError if all are.
SparseRows matchRatings(const Ratings& known, const Ratings& other);

/// What a SOM takes for the rows of another table, or for one side of other ratings: users are folded in, and items
/// are looked up. Throws UserError if `other` has no column or item in common with `data`.
Samples samplesOfNew(const Dataset& data, const Model& snapshot, const Dataset& other, Side side = Side::Users);

/// Sentences on what in other data of the same kind does not fit the project; empty if all does.
QString unknownParts(const Dataset& known, const Dataset& other);

/// The cell of each row of other data of the project's kind; noIndex for a row that cannot be placed.
std::vector<Index> placeNew(const Project& project, MapId map, const Dataset& other);

} // namespace hazemap
