#include "core/explore/trait_scores.h"

#include <cmath>

namespace hazemap {
namespace {

/// How many standard errors of a difference are put down to chance.
constexpr double doubt = 2;

/// An end of Wilson's interval: the upper for a positive `z`, the lower for a negative one.
double plausibleShare(Share share, double z) {
    const double spread = std::sqrt(std::max(0.0, share.hits * (1 - share.value())) + z * z / 4);
    return (share.hits + z * z / 2 + z * spread) / (share.total + z * z);
}

/// The squared standard error of a mean. Few values that happen to agree get the variance of all.
double squaredError(ValueSums moments, double overall) {
    return std::max(overall / moments.count, moments.variance() / (moments.count - 1));
}

} // namespace

double shareScore(Share inside, Share outside) {
    if (inside.hits <= 1 || outside.total <= 0) {
        return 0;
    }
    // Whatever one member has would stand out if it is rare enough, so the first hit is not counted.
    const double p = plausibleShare({std::min(inside.hits, inside.total) - 1, inside.total}, -doubt);
    const double q = plausibleShare(outside, doubt);
    return p > q ? std::max(0.0, p * std::log(p / q) + (1 - p) * std::log((1 - p) / (1 - q))) : 0;
}

double meanScore(ValueSums inside, ValueSums outside) {
    const ValueSums all = inside + outside;
    const double variance = all.variance();
    const bool onlyRounding = !(variance > 1e-12 * all.mean() * all.mean());
    if (inside.count < 2 || outside.count < 2 || onlyRounding) {
        return 0;
    }
    const double chance = doubt * std::sqrt(squaredError(inside, variance) + squaredError(outside, variance));
    const double difference = std::abs(inside.mean() - outside.mean()) - chance;
    return difference > 0 ? difference * difference / (2 * variance) : 0;
}

void keepBest(std::vector<Trait>& traits, std::size_t limit) {
    std::erase_if(traits, [](const Trait& trait) { return !(trait.score > 0); });
    std::ranges::stable_sort(traits, std::greater(), &Trait::score);
    traits.resize(std::min(limit, traits.size()));
}

} // namespace hazemap
