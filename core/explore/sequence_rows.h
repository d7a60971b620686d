#pragma once

#include "core/gtm/gtm.h"
#include "core/gtm/placement.h"

namespace hazemap {

/// The rows, ascending, that hold any of the given symbols or stems of the data.
std::vector<Index> rowsContaining(const SymbolRows& data, std::span<const Index> symbols);

/// The rows, ascending, of any of the given visitors.
std::vector<Index> visitsOf(const Dataset& data, std::span<const Index> visitors);

/// How unusual each placed row is: the distance of its log likelihood per step from the usual one, times the root of
/// its length, scaled so that rows average 1. Broken flows are too improbable and robots too regular, so both score
/// high. NaN for a model without a likelihood.
std::vector<float> surpriseOfRows(const Gtm& model, const SymbolRows& data, const GtmPlacement& placement);

} // namespace hazemap
