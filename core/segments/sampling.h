#pragma once

#include "core/segments/positions.h"

namespace hazemap {

/// Each of `count` rows with the chance `share`, ascending.
std::vector<Index> sampleRows(std::size_t count, double share, std::uint64_t seed);

struct WeightedRows {
    std::vector<Index> rows; ///< Ascending.
    std::vector<float> weights;
};

/// At most about `most` of the rows that have a weight. Heavy rows are all kept; light ones are drawn in proportion to
/// their weight, and then stand for those left out.
WeightedRows sampleByWeight(std::span<const float> weights, std::size_t most, std::uint64_t seed);

/// The weights of a resample, which keeps each copy of a row with the chance `Resamples::keptShare`.
std::vector<float> resampledWeights(std::span<const float> weights, std::uint64_t seed);

} // namespace hazemap
