#pragma once

#include "core/data/holdout.h"
#include "core/factors/rating_rows.h"

namespace hazemap::vb {

/// The ratings of a run of users, by item.
struct ItemBand {
    RowRange users;
    SparseRows byItem;

    /// The ascending entries that hold those of `ratings`, which are sorted by user, that fall in this band.
    std::vector<Offset> entriesOf(std::span<const Rating> ratings, const std::stop_token& stop) const;
};

/// At least one band.
std::vector<ItemBand> transposeInBands(const RatingRows& byUser, const std::stop_token& stop);

} // namespace hazemap::vb
