#pragma once

#include "core/explore/som_atlas.h"
#include "core/model/model.h"

namespace hazemap {

// Rows as the models take them: the project's own, or those of other data of its kind, matched by ids and names.

/// Each pair's user and item among those of `known`, or noIndex. Without ratings, the values are 0.
std::vector<Rating> matchPairs(const Dataset& known, const RatingPairs& pairs);
/// The users of `other` by the items of `known`. Unknown items are left out; throws UserError if all are unknown.
SparseRows matchItems(const Dataset& known, const Dataset& other);
/// The position of each known column among `other`, or noIndex. Columns that share a name are matched in order.
std::vector<Index> matchColumns(const StringList& known, const StringList& other);

/// A copy of what a SOM is trained on, or with `other`, what it takes for the rows of that data: users are folded in,
/// and items are looked up. Throws UserError if `other` has no column or item in common with `data`.
SomRows somRowsOf(const Dataset& data, const Model& model, MapId map, const Dataset* other = nullptr);

/// The users or items in the space of the model's segments.
Positions positionsOf(const Dataset& data, const Model& model, Side side);

/// Sequences or documents as the content space reads them. The data must outlive it.
class ContentView {
public:
    explicit ContentView(const Dataset& data)
        : features_(symbolFeatures(SymbolRows(data).symbols())),
          rows_(pathsOf(data) != nullptr ? ContentRows(pathsOf(data)->events, features_)
                                         : ContentRows(textsOf(data)->counts, features_)) {}
    ContentView(const ContentView&) = delete;

    const ContentRows& rows() const { return rows_; }

private:
    SymbolFeatures features_;
    ContentRows rows_;
};

/// The segments that a guided model of sequences or documents gives to any such rows.
Membership contentSegmentsOf(const Model& model, const Dataset& rows);

} // namespace hazemap
