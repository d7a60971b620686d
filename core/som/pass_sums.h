#pragma once

#include "core/kernels/som_sums.h"
#include "core/som/som_map.h"

#include <stop_token>

namespace hazemap {

/// How well matched rows fit their neurons.
struct FitSums {
    double distance = 0;        ///< Euclidean.
    std::vector<double> spread; ///< Per component: the terms of equation 10.

    FitSums& operator+=(const FitSums& other);
};

/// The sums over rows from which a batch epoch updates the map. Those over separate sets of rows add up.
struct PassSums {
    Matrix<double> pullAndMass; ///< Per neuron, over its own rows: Σ weight × target per component, then Σ weight.
    FitSums fit;

    PassSums& operator+=(const PassSums& other);
};

/// A row and the weights of its neuron, under the method and variances of `map`.
kernels::MatchedSample matchedSample(const SomMap& map, const Samples& samples, Index row,
                                     std::span<const float> neuron);

/// The sums of rows that lie in the given cells of `map`. After a stop request the result is incomplete.
PassSums sumPass(const SomMap& map, const Samples& samples, std::span<const Index> cellOfRow,
                 const std::stop_token& stop = {});

} // namespace hazemap
