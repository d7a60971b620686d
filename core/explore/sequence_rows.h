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

struct CommonPath {
    Index row = 0; ///< One of the visits that take it.
    Index count = 0;
};

/// The `limit` whole paths that most of some visits take, commonest first. Baskets are equal in any order.
std::vector<CommonPath> commonestPaths(const Sequences& visits, std::span<const Index> rows, std::size_t limit);

} // namespace hazemap
