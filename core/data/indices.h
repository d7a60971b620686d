#pragma once

#include "core/data/index.h"

#include <vector>

namespace hazemap {

/// 0, 1, … count − 1.
std::vector<Index> firstIndices(std::size_t count);

/// The rows below `rowCount` that are not among `rows`, ascending.
std::vector<Index> otherRows(std::size_t rowCount, std::span<const Index> rows);

} // namespace hazemap
