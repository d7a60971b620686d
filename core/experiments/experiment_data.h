#pragma once

#include "core/training/split.h"

namespace hazemap {

/// What the runs of one seed and training size work on.
struct ExperimentData {
    std::shared_ptr<const Imported> input;
    Split split;
    std::size_t trainSize = 0; ///< The ratings or rows that are trained on.
};

/// Keeps the test data of `split` and about `trainSize` of the rest, drawn at random; 0 keeps all. Every user and item
/// keeps a rating, so ratings can come out above `trainSize`.
ExperimentData thinned(const std::shared_ptr<const Imported>& input, const Split& split, std::size_t trainSize,
                       std::uint64_t seed);

} // namespace hazemap
