#pragma once

#include "core/data/dataset.h"
#include "core/explore/trait_scores.h"

#include <optional>

namespace hazemap {

/// Two sets of rows to tell apart, each without repeats.
struct Contrast {
    std::span<const Index> inside;
    std::optional<std::span<const Index>> outside; ///< Unset: every other row.
};

// Each gives at most `limit` traits, best first. A row counts only for the attributes and columns that it has a value
// of.

/// `Category` traits, and `High` and `Low` ones, whose `index` is the attribute's position.
std::vector<Trait> attributeTraits(const Entities& rows, const Contrast& contrast, std::size_t limit);
/// `High` and `Low` traits, whose `index` is the column. The table's attributes are not included.
std::vector<Trait> columnTraits(const Matrix<double>& values, const StringList& columns, const Contrast& contrast,
                                std::size_t limit);

// Colouring by an attribute. `members` holds the rows of each cell; a cell without a known value gets NaN or noIndex.

/// The mean of a numeric attribute, per cell.
std::vector<float> meanPerCell(const Attribute& attribute, const Groups& members);
/// The share of each cell's members that have the level.
std::vector<float> sharePerCell(const Attribute& attribute, Index level, const Groups& members);
/// The level that best sets each cell apart from all rows.
std::vector<Index> distinctiveLevelPerCell(const Attribute& attribute, const Groups& members);

} // namespace hazemap
