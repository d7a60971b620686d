#include "core/segments/sampling.h"

#include "core/data/random_bits.h"

#include <cmath>

namespace hazemap {
namespace {

double drawFraction(std::uint64_t seed, std::size_t index) {
    return static_cast<double>(randomBits(seed, index) >> 11) * 0x1p-53;
}

/// The weight t at which the chances min(1, weight / t) add up to `most`; 0 if all rows fit.
double keptWeight(std::span<const float> weights, std::size_t most) {
    if (std::ranges::count_if(weights, [](float weight) { return weight > 0; }) <= std::ptrdiff_t(most)) {
        return 0;
    }
    double threshold = std::numeric_limits<double>::infinity();
    for (int round = 0; round < 6; ++round) {
        double light = 0;
        auto room = static_cast<double>(most);
        for (const float weight : weights) {
            light += weight > threshold ? 0 : weight;
            room -= weight > threshold ? 1 : 0;
        }
        threshold = light / std::max(room, 1.0);
    }
    return threshold;
}

} // namespace

std::vector<Index> sampleRows(std::size_t count, double share, std::uint64_t seed) {
    std::vector<Index> rows;
    for (Index row = 0; row < count; ++row) {
        if (drawFraction(seed, row) < share) {
            rows.push_back(row);
        }
    }
    return rows;
}

WeightedRows sampleByWeight(std::span<const float> weights, std::size_t most, std::uint64_t seed) {
    const double threshold = keptWeight(weights, most);
    WeightedRows sample;
    for (Index row = 0; row < weights.size(); ++row) {
        if (weights[row] > threshold * drawFraction(seed, row)) {
            sample.rows.push_back(row);
            sample.weights.push_back(std::max(weights[row], static_cast<float>(threshold)));
        }
    }
    return sample;
}

std::vector<float> resampledWeights(std::span<const float> weights, std::uint64_t seed) {
    std::vector<float> resampled(weights.size());
    for (std::size_t row = 0; row < weights.size(); ++row) {
        const std::uint64_t rowSeed = randomBits(seed, row);
        const float copies = std::ceil(weights[row]);
        for (std::size_t copy = 0; copy < static_cast<std::size_t>(copies); ++copy) {
            resampled[row] += drawFraction(rowSeed, copy) < Resamples::keptShare ? weights[row] / copies : 0;
        }
    }
    return resampled;
}

} // namespace hazemap
