#pragma once

#include "core/segments/segments.h"

#include <map>
#include <random>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

namespace hazemap::test {

/// Round clouds of deviation 1. Row r lies in cloud `r % groups`, and the clouds' centres do not depend on the seed.
struct PlantedGroups {
    std::size_t rows = 600;
    std::size_t groups = 7;
    std::size_t axes = 12;
    float spread = 3; ///< Of the centres, along each axis.
    unsigned seed = 1;

    Positions positions() const {
        std::mt19937 random(0);
        std::normal_distribution<float> normal;
        Matrix<float> centres(groups, axes);
        std::ranges::generate(centres.values(), [&] { return spread * normal(random); });
        random.seed(seed);
        Positions placed(rows, axes);
        std::ranges::fill(placed.weights, 1.0F);
        std::ranges::fill(placed.variances, 0.1F);
        for (std::size_t row = 0; row < rows; ++row) {
            std::ranges::transform(centres.row(row % groups), placed.means.row(row).begin(),
                                   [&](float centre) { return centre + normal(random); });
        }
        return placed;
    }
};

/// The share of rows whose group, `row % groups`, is the commonest of their segment.
inline double purity(std::span<const Index> segments, std::size_t groups) {
    std::map<Index, std::vector<double>> counts;
    for (std::size_t row = 0; row < segments.size(); ++row) {
        ++counts.try_emplace(segments[row], groups).first->second[row % groups];
    }
    double pure = 0;
    for (const auto& [segment, perGroup] : counts) {
        pure += std::ranges::max(perGroup);
    }
    return pure / static_cast<double>(segments.size());
}

/// The adjusted Rand index, from every pair of rows.
inline double naiveRandIndex(std::span<const Index> one, std::span<const Index> other) {
    double inOne = 0;
    double inOther = 0;
    double inBoth = 0;
    for (std::size_t a = 0; a < one.size(); ++a) {
        for (std::size_t b = 0; b < one.size(); ++b) {
            inOne += one[a] == one[b] ? 1 : 0;
            inOther += other[a] == other[b] ? 1 : 0;
            inBoth += one[a] == one[b] && other[a] == other[b] ? 1 : 0;
        }
    }
    const double chance = inOne * inOther / static_cast<double>(one.size() * one.size());
    return (inBoth - chance) / ((inOne + inOther) / 2 - chance);
}

auto onThreads(int threads, const auto& compute) {
    const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, threads);
    return tbb::task_arena(threads).execute(compute);
}

} // namespace hazemap::test
