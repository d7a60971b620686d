#pragma once

#include "core/data/sparse_rows.h"
#include "core/factors/factors.h"

namespace hazemap {

/// How strongly a user who rated `items` shows each of `factors.patterns`.
std::vector<float> patternsOf(const Factors& factors, std::span<const Index> items);

/// The belief about a new user who gave `values` to the distinct, known `items`, with the item side frozen.
FactorRow foldIn(const Factors& factors, std::span<const Index> items, std::span<const float> values);

/// The same for each row of `byUser`, whose columns are the items of `factors`.
FactorSide foldIn(const Factors& factors, const SparseRows& byUser);

} // namespace hazemap
