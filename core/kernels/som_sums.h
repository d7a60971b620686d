#pragma once

#include <span>

namespace hazemap::kernels {

/// A sample and its best-matching neuron; a value per component in each span.
struct MatchedSample {
    std::span<const float> mean;     ///< NaN marks a gap, which adds nothing to any sum.
    std::span<const float> variance; ///< Counts as at least `varianceFloor`.
    std::span<const float> varianceFloor;
    std::span<const float> neuron;
    std::span<const float> priorVariance;
    bool towardsPosterior = false; ///< Whether the target is the posterior mean μ_O and not the sample.
    bool weighted = false;         ///< Whether the weight is the precision and not 1.
};

/// Adds weight × target to `pull`, the weight to `mass`, and the sample's term of equation 10 to `spread`.
/// Returns the squared Euclidean distance to the neuron.
double addSample(const MatchedSample& sample, std::span<double> pull, std::span<double> mass, std::span<double> spread);

/// Asks for the values to be brought into the cache.
void prefetch(std::span<const float> values);

/// `sum[i] = Σ_r factors[r] · rows[r · stride + i]`
void combineRows(std::span<const double> factors, std::span<const double> rows, std::size_t stride,
                 std::span<double> sum);

} // namespace hazemap::kernels
