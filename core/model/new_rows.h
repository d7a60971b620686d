#pragma once

#include "core/model/model.h"

namespace hazemap {

// Rows as the models take them: the project's own, or those of other data of its kind, matched by ids and names.

/// Each pair's user and item among those of `known`, or noIndex. Without ratings, the values are 0.
std::vector<Rating> matchPairs(const Dataset& known, const RatingPairs& pairs);
/// The users of `other` by the items of `known`. Unknown items are left out; throws UserError if all are unknown.
SparseRows matchItems(const Dataset& known, const Dataset& other);
/// The position of each known column among `other`, or noIndex. Columns that share a name are matched in order.
std::vector<Index> matchColumns(const StringList& known, const StringList& other);

/// A copy of what the SOMs of one side are trained on. The model has factors, or a table's scaling.
Samples samplesOf(const Dataset& data, const Model& model, Side side = Side::Users);
/// The same for other data: users are folded in, and items are looked up. Throws UserError if `other` has no column
/// or item in common with `data`.
Samples samplesOfNew(const Dataset& data, const Model& model, const Dataset& other, Side side = Side::Users);

} // namespace hazemap
