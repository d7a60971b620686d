#pragma once

#include <span>

namespace hazemap::kernels {

/// An online codebook is stored in chunks of this many neurons, each chunk as components by neurons.
std::size_t chunkSize();

/// How much of the way to the target each neuron goes: its entry in `left` if its column is before the winner's, and in
/// `right` otherwise. Both can then be windows into fixed tables.
struct Shares {
    std::span<const float> left;
    std::span<const float> right;
    std::span<const float> columns; ///< Per neuron. One with NaN stays where it is.
    float winnerColumn = 0;
};

struct OnlineStep {
    Shares shares;
    std::span<const float> target; ///< NaN leaves a component alone.
    std::span<const float> next;   ///< The sample to search for. NaN marks a gap.
    bool hasGaps = false;          ///< Whether there may be a NaN.
    bool backwards = false; ///< Alternate it: a sweep that starts where the last one ended finds its start in cache.
};

/// Moves the neurons, and in the same sweep finds the one then nearest to the next sample; the lowest on a tie.
/// `distances` is room for a value per neuron of every chunk.
std::size_t moveAndSearch(std::span<float> codebook, const OnlineStep& step, std::span<float> distances);

} // namespace hazemap::kernels
