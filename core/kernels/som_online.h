#pragma once

#include <span>

namespace hazemap::kernels {

/// An online codebook is stored in chunks of this many neurons, each chunk as components by neurons.
std::size_t chunkSize();

/// Copies `rows` runs of `cols` values, which start `stride` apart in `table`, end to end into `window`, and puts
/// `chunkSize` zeros after them. `table` must be readable that far past each run.
void copyWindow(std::span<const float> table, std::size_t stride, std::size_t rows, std::size_t cols,
                std::span<float> window);

struct OnlineStep {
    std::span<const float> shares; ///< Per neuron: how much of the way to `target` it goes.
    std::span<const float> target; ///< NaN leaves a component alone.
    std::span<const float> next;   ///< The sample to search for. NaN marks a gap.
    bool hasGaps = false;          ///< Whether there may be a NaN.
    bool backwards = false; ///< Alternate it: a sweep that starts where the last one ended finds its start in cache.
};

/// Moves the neurons, and in the same sweep finds the one then nearest to the next sample; the lowest on a tie.
/// `distances` is room for a value per neuron of every chunk.
std::size_t moveAndSearch(std::span<float> codebook, const OnlineStep& step, std::span<float> distances);

} // namespace hazemap::kernels
