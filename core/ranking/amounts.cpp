#include "core/ranking/amounts.h"

#include "core/data/random_bits.h"

#include <cmath>

namespace hazemap {

float typicalAmount(std::span<const float> amounts) {
    constexpr std::size_t mostDraws = 20'000;
    std::vector<float> positive;
    for (std::size_t i = 0; i < std::min(amounts.size(), mostDraws); ++i) {
        const float amount = amounts[amounts.size() <= mostDraws ? i : randomBits(1, i) % amounts.size()];
        if (amount > 0 && std::isfinite(amount)) {
            positive.push_back(amount);
        }
    }
    const auto middle = positive.begin() + std::ssize(positive) / 2;
    std::ranges::nth_element(positive, middle);
    return positive.empty() ? 1 : *middle;
}

float confidenceOf(float amount, float typical) {
    if (amount == typical) {
        return 1;
    }
    if (amount > 0) {
        const float ratio = std::clamp(amount / typical, 1e-4F, 1e9F);
        return std::sqrt(std::sqrt(std::log2(1 + ratio)));
    }
    return amount < 0 ? std::max(amount, -1.0F) : 0;
}

StarScale StarScale::of(std::span<const float> ratings) {
    if (ratings.empty()) {
        return {};
    }
    const auto [low, high] = std::ranges::minmax(ratings);
    return {std::min(low, 1.0F), high};
}

float StarScale::amountOf(float rating) const {
    // Positions on the scale, from 0 to 1.
    constexpr float neutral = 0.25F;
    constexpr float strongestDislike = -0.5F;
    const float position = high > low ? std::clamp((rating - low) / (high - low), 0.0F, 1.0F) : 1;
    if (position <= neutral) {
        return strongestDislike * (1 - position / neutral);
    }
    // The fourth power undoes the root in `confidenceOf`, so that confidence grows about evenly with the stars.
    const float liking = (position - neutral) / (1 - neutral);
    return liking * liking * liking * liking;
}

SparseRows StarScale::amountsOf(SparseRows ratings) const {
    std::ranges::transform(ratings.values, ratings.values.begin(), [this](float rating) { return amountOf(rating); });
    return ratings;
}

bool StarScale::consistent() const {
    return std::isfinite(low) && std::isfinite(high) && low <= high;
}

} // namespace hazemap
