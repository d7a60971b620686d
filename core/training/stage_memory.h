#pragma once

#include "core/settings/options.h"

namespace hazemap {

// What the stages need, beside the data, as sums over their large arrays. Where a size is only known after training,
// such as the number of components, the largest is assumed. They count on as many threads as the calling arena has.

/// In bytes.
struct StageMemory {
    double peak = 0;
    double kept = 0; ///< The part of the peak that stays in the model while later stages run.
};

StageMemory factorMemory(const Dataset& data, const Options& options);
StageMemory scalingMemory(const Dataset& data);
StageMemory segmentMemory(const Dataset& data);
StageMemory mapMemory(const Dataset& data, const Options& options);
StageMemory rankingMemory(const Dataset& data);

/// The holdout, and the copy of its rows. It is kept throughout.
double holdoutBytes(const Dataset& data, const Options& options);

/// The most segments that a guided map can come out with.
Index mostSegmentsOf(const Options& options);

} // namespace hazemap
