#pragma once

#include "core/data/entities.h"
#include "core/data/random_bits.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace hazemap {

/// Random draws that are the same with every standard library, as those of <random>'s distributions are not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : seed_(seed) {}

    /// Strictly between 0 and 1.
    double uniform() { return (static_cast<double>(randomBits(seed_, draws_++) >> 12) + 0.5) * 0x1p-52; }
    bool chance(double probability) { return uniform() < probability; }
    Index below(std::size_t count) { return static_cast<Index>(randomBits(seed_, draws_++) % count); }

    double normal(double mean = 0, double sd = 1) {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return mean + sd * radius * std::cos(2 * std::numbers::pi * uniform());
    }

    /// A position in `weights`, in proportion to them.
    Index weighted(std::span<const double> weights) {
        double rest = uniform() * std::accumulate(weights.begin(), weights.end(), 0.0);
        Index position = 0;
        while (position + 1 < weights.size() && (rest -= weights[position]) > 0) {
            ++position;
        }
        return position;
    }

    template <typename T>
    const T& oneOf(const std::vector<T>& options) {
        return options[below(options.size())];
    }

private:
    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
};

} // namespace hazemap
