#pragma once

#include "core/data/groups.h"
#include "core/data/string_list.h"

#include <string>

namespace hazemap {

/// Something known about each row that the models do not see: a number, or any count of categories.
struct Attribute {
    std::string name;
    std::vector<double> numbers; ///< Per row, NaN where unknown. Empty for categories.
    StringList levels;           ///< The categories' names.
    Groups levelsOfRow;          ///< Per row: none where unknown, several for genres.

    bool isNumeric() const { return !numbers.empty(); }
};

/// The users, items, sequences, documents or table rows of a data set, in order of first appearance.
struct Entities {
    StringList ids;
    StringList labels; ///< Titles or names: one per row, or none at all.
    std::vector<Attribute> attributes;

    std::size_t size() const { return ids.size(); }
    /// The row's label, or its id where it has none.
    std::string_view label(std::size_t row) const;

    bool consistent() const;
};

} // namespace hazemap
