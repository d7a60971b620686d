#pragma once

#include "core/import/rating_rows.h"
#include "core/import/reading.h"

namespace hazemap::input {

/// Whether events have an order, where an option or the first file says so.
std::optional<bool> orderAsKnown(const Reading& reading);

/// Groups the items of choices as those of sequences are grouped. `areGroups` if a column has done so already.
void groupItems(Reading& reading, RatingRows& rows, bool areGroups);

/// Names and groups the pages of sequences that were just read, collapses repeats, drops short sequences and labels
/// visitors. `itemLabels` come from the file itself, one per symbol or none; pass nullopt if symbols are already
/// groups.
void refineSequences(Reading& reading, Sequences& sequences, bool rowsAreEvents,
                     const std::optional<StringList>& itemLabels = StringList());

} // namespace hazemap::input
