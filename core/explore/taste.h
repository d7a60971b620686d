#pragma once

#include "core/data/dataset.h"
#include "core/factors/factors.h"

namespace hazemap {

// Sets of rows are distinct indices. An empty `others` stands for every row outside the first set.

/// Links the two maps. For `rows` of the side `Users`: per item, how much higher they are predicted to rate it than
/// `others` are. For rows of `Items`: per user, how much higher that user rates them than `others`. In the units of the
/// ratings, and centred on zero, so that being generous or well liked in general does not count.
std::vector<float> affinity(const Factors& factors, Side side, std::span<const Index> rows,
                            std::span<const Index> others = {});

/// The same from who chose what. Per item: how much larger a share of `rows` than of `others` chose it. Per user: how
/// much larger a share of the items `rows` than of `others` they chose.
std::vector<float> affinity(const SparseRows& byUser, Side side, std::span<const Index> rows,
                            std::span<const Index> others = {});

} // namespace hazemap
