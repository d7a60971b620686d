#pragma once

#include "core/explore/attribute_traits.h"
#include "core/factors/factors.h"

#include <memory>

namespace hazemap {

/// The items that some users both rate often and like more than others do. All ratings are tallied once, so a question
/// costs only the ratings of the users that it names.
class Favourites {
public:
    /// All must outlive it. Without `factors` there are no stars, and whoever chose an item is its fan.
    Favourites(const SparseRows& byUser, const Entities& items, const Factors* factors);

    /// At most `limit`, the most telling first. `inside` and `outside` are the shares of fans.
    std::vector<Trait> of(const Contrast& contrast, std::size_t limit) const;

private:
    struct Totals;
    std::shared_ptr<const Totals> totals_;
};

} // namespace hazemap
