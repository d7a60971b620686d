#pragma once

#include "core/gtm/vocabulary.h"
#include "core/lattice/lattice.h"

namespace hazemap {

/// A place in [−1, 1]² for each symbol, near those that occur in the same rows: the first two axes of a correspondence
/// analysis of the training rows, or of an even sample of many. Each axis is spread so that events fill it evenly.
std::vector<Point> symbolPlane(const Vocabulary& vocabulary, const SymbolRows& rows, const std::vector<bool>& heldOut,
                               std::uint64_t seed, const std::stop_token& stop);

} // namespace hazemap
