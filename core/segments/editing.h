#pragma once

#include "core/segments/segments.h"

#include <optional>

namespace hazemap {

// `rows` are those that the segments were fitted on. Other segments keep their stability. A union has the mean of its
// two, and a half that of the whole times how well the split repeats among resampled rows.

/// The larger half keeps the number, and the other gets the next free one. A merged segment falls into its parts
/// again. Nothing if all of the segment's rows are the same.
std::optional<Segments> splitSegment(const Segments& segments, const Positions& rows, Index segment);

/// The union gets the lower number, and the numbers above the higher one fall by one.
Segments mergeSegments(const Segments& segments, Index one, Index other);

/// Splits the segments with the most scatter, or merges those that are most alike, until there are `count` or none can
/// be split. The results for different counts are nested.
Segments resizeSegments(const Segments& segments, const Positions& rows, Index count);

} // namespace hazemap
