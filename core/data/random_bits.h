#pragma once

#include <cstdint>

namespace hazemap {

/// The `index`-th number of the SplitMix64 stream of `seed`. It needs no state, so threads can draw in any order.
constexpr std::uint64_t randomBits(std::uint64_t seed, std::uint64_t index) {
    std::uint64_t bits = seed + (index + 1) * 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// Uniform from −1 to 1.
constexpr float randomSigned(std::uint64_t seed, std::uint64_t index) {
    return static_cast<float>(static_cast<std::int32_t>(randomBits(seed, index) >> 32)) * 0x1p-31F;
}

} // namespace hazemap
