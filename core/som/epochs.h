#pragma once

#include "core/som/influence.h"
#include "core/som/pass_sums.h"

#include <cmath>

namespace hazemap {

/// What one pass over the samples makes of a map.
struct Epoch {
    Matrix<float> codebook;
    std::vector<Index> cellOfRow; ///< Each row's winner at the time when it was searched.
    FitSums fit;
};

/// A weight that decays towards 0 must get there: denormal numbers slow some processors a hundredfold.
inline float withoutDenormal(float weight) {
    return std::abs(weight) < 1e-25F ? 0 : weight;
}

// Both return nothing after a stop request.

/// Searches all rows, then moves each neuron to the mean of its neighbourhood.
std::optional<Epoch> batchEpoch(const SomMap& map, const Samples& samples, const Influence& influence,
                                const std::stop_token& stop);

struct OnlinePass {
    std::span<const Index> order; ///< Observed rows.
    double rate = 0;
    bool hasGaps = true;
};

/// Moves the neurons after each row (equations 4 and 9).
std::optional<Epoch> onlineEpoch(const SomMap& map, const Samples& samples, const Influence& influence,
                                 const OnlinePass& pass, const std::stop_token& stop);

} // namespace hazemap
