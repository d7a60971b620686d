#pragma once

#include "core/data/sparse_rows.h"

namespace hazemap {

// The ranker reads users by items of amounts: plays, purchases, hours, or 1 where the data has none.
// A negative amount is a dislike, and 0 only keeps the item out of the user's list.

/// The median of the positive amounts; 1 if there is none.
float typicalAmount(std::span<const float> amounts);

/// How much an amount counts: `log₂(1 + amount / typical)^¼`. That is 1 for the typical amount and 1.6 for a hundred
/// times as much. A dislike counts as it is, down to −1.
float confidenceOf(float amount, float typical);

/// The ends of a scale of ratings.
struct StarScale {
    float low = 1;
    float high = 5;

    /// Reaches down to 1 even if nobody gave so little.
    static StarScale of(std::span<const float> ratings);

    /// A rating as an amount. Of five stars, one is a dislike, two are neutral, and more are ever larger amounts.
    float amountOf(float rating) const;
    SparseRows amountsOf(SparseRows ratings) const;

    bool consistent() const;
};

} // namespace hazemap
