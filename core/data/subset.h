#pragma once

#include "core/data/dataset.h"

namespace hazemap {

/// The data of some ascending rows, with their ids, labels, times and attributes. Items, symbols, words and visitors
/// that none of the rows has are left out; the others keep their order.
Dataset subsetOf(const Dataset& data, std::span<const Index> rows);

/// Some of the rows, in the given order.
Entities pickRows(const Entities& all, std::span<const Index> rows);

} // namespace hazemap
