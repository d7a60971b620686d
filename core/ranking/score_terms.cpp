#include "core/ranking/score_terms.h"

#include "core/ranking/amounts.h"

#include <cmath>

namespace hazemap::ranking {

float dampingOf(float total) {
    return 1 / std::sqrt(std::sqrt(1 + total));
}

ItemScales::ItemScales(std::span<const float> popularity) {
    constexpr float outputPower = 0.15F;
    // The blend is fitted on items near the top of lists, so its slopes must not be followed far from those.
    constexpr float farthestLevel = 2;
    double logSum = 0;
    double total = 0;
    for (const float own : popularity) {
        logSum += own * std::log1p(own);
        total += own;
    }
    const auto usualLog = static_cast<float>(total > 0 ? logSum / total : 0);
    for (const float own : popularity) {
        input.push_back(dampingOf(own));
        output.push_back(std::pow(1 + own, outputPower));
        level.push_back(std::clamp(std::log1p(own) - usualLog, -farthestLevel, farthestLevel));
    }
}

std::vector<float> inputsOf(const RankingModel& model, const ItemScales& scales, const UserRow& user) {
    std::vector<float> inputs(user.items.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        inputs[i] = confidenceOf(user.amounts[i], model.typicalAmount) * scales.input[user.items[i]];
    }
    return inputs;
}

void projectOnAxes(const RankingModel& model, std::span<const Index> items, std::span<const float> inputs,
                   std::span<float> taste) {
    std::ranges::fill(taste, 0.0F);
    // The first axis is popularity. To dislike a well-known item is no wish for unknown ones.
    float first = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::span<const float> axes = model.axes.row(items[i]);
        const float input = inputs[i];
        first += std::abs(input) * axes[0];
        for (std::size_t k = 0; k < axes.size(); ++k) {
            taste[k] += input * axes[k];
        }
    }
    taste[0] = first;
}

} // namespace hazemap::ranking
