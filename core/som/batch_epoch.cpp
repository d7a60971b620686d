#include "core/som/epochs.h"
#include "core/som/neuron_search.h"

namespace hazemap {

std::optional<Epoch> batchEpoch(const SomMap& map, const Samples& samples, const Influence& influence,
                                const std::stop_token& stop) {
    auto winners = findNeurons(map.lattice, map.codebook, samples, searchMetric(map, samples),
                               {.guesses = map.cellOfRow, .stop = stop})
                       .best;
    PassSums sums = sumPass(map, samples, winners, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    Epoch epoch{map.codebook, std::move(winners), std::move(sums.fit)};
    // Every neuron would move to the same mean, and no later epoch could part them.
    if (map.lattice.size() > 1 && influence.isFlat()) {
        return epoch;
    }
    influence.spread(sums.pullAndMass);
    const std::size_t components = samples.components();
    for (Index cell = 0; cell < map.lattice.size(); ++cell) {
        for (std::size_t j = 0; j < components; ++j) {
            if (const double mass = sums.pullAndMass(cell, components + j); mass > 0) {
                epoch.codebook(cell, j) = withoutDenormal(static_cast<float>(sums.pullAndMass(cell, j) / mass));
            }
        }
    }
    return epoch;
}

} // namespace hazemap
