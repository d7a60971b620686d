#pragma once

#include "core/gtm/gtm.h"
#include "core/gtm/placement.h"

namespace hazemap {

/// The rows, ascending, that hold any of the given symbols or stems of the data.
std::vector<Index> rowsContaining(const SymbolRows& data, std::span<const Index> symbols);

/// How unexpected each placed row is; robots and broken flows score highest, and ordinary rows about 0. It is the
/// distance of the row's log likelihood per step from the usual one, in standard errors. NaN without a likelihood.
std::vector<float> surpriseOfRows(const Gtm& model, const SymbolRows& data, const GtmPlacement& placement);

} // namespace hazemap
