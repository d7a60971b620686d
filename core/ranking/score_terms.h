#pragma once

#include "core/ranking/ranker.h"

#include <array>

// What training and scoring both need of the score's formula, which docs/ranking.md gives.
namespace hazemap::ranking {

/// Axes from one edge to the next share a weight.
inline constexpr std::array<std::size_t, 9> bandEdges{0, 1, 4, 8, 16, 32, 64, 128, 256};
inline constexpr std::size_t bandCount = bandEdges.size() - 1;
inline constexpr std::size_t togetherTerm = bandCount;     ///< How often two items are chosen together.
inline constexpr std::size_t residualTerm = bandCount + 1; ///< The part of that which the axes miss.
inline constexpr std::size_t termCount = bandCount + 2;

/// What a user's or an item's confidences are multiplied by, so that the busiest do not drown the rest.
float dampingOf(float total);

/// Per item, all from its popularity.
struct ItemScales {
    explicit ItemScales(std::span<const float> popularity);

    std::vector<float> input;  ///< Its damping.
    std::vector<float> output; ///< Multiplies its score, which undoes most of the damping.
    std::vector<float> level;  ///< See `RankerBlend`.

    float weightOf(const RankerBlend& blend, std::size_t term, Index item) const {
        return output[item] * (blend.weights[term] + blend.slopes[term] * level[item]);
    }
};

/// Per item of the user, its confidence times its damping.
std::vector<float> inputsOf(const RankingModel& model, const ItemScales& scales, const UserRow& user);

/// The user's coordinates on the axes.
void projectOnAxes(const RankingModel& model, std::span<const Index> items, std::span<const float> inputs,
                   std::span<float> taste);

/// sums += factor · matrix[row]
inline void addScaledRow(const SparseRows& matrix, std::size_t row, float factor, std::span<float> sums) {
    const std::span<const Index> columns = matrix.columnsOf(row);
    const std::span<const float> values = matrix.valuesOf(row);
#pragma GCC unroll 4
    for (std::size_t entry = 0; entry < columns.size(); ++entry) {
        sums[columns[entry]] += factor * values[entry];
    }
}

} // namespace hazemap::ranking
