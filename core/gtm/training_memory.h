#pragma once

#include "core/gtm/options.h"

namespace hazemap {

/// The most bytes that a GtmTrainer holds at once, the data itself aside, while its caller keeps one earlier model and
/// placement. It errs upwards. `segmentCount` is that of a guided map, and 0 for the other models.
///
/// It reads the data twice, to count the symbols that pooling will leave, their pairs and the distinct rows.
double gtmTrainingBytes(const SymbolRows& data, const GtmOptions& options, Index segmentCount = 0);

} // namespace hazemap
