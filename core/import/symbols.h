#pragma once

#include "core/import/reading.h"

namespace hazemap::input {

/// The steps that every layout of sequences ends with: pages are named and grouped, repeats collapsed, short
/// sequences dropped and visitors labelled. `itemLabels` are the file's own, one per symbol or none at all; they are
/// absent when the symbols are already groups of items.
void refineSequences(Reading& reading, Sequences& sequences, bool rowsAreEvents,
                     const std::optional<StringList>& itemLabels = StringList());

} // namespace hazemap::input
