#include "core/factors/predict.h"

#include "core/factors/passes.h"
#include "core/kernels/factor_products.h"

#include <cmath>

namespace hazemap {
namespace {

FactorView viewOf(const FactorSide& side, Index row, const Neurons& neurons) {
    FactorView view = side[row];
    if (neurons.codebook != nullptr && row != noIndex && neurons.cellOfRow[row] != noIndex) {
        view.means = neurons.codebook->row(neurons.cellOfRow[row]);
    }
    return view;
}

double unclippedMean(const Factors& factors, const FactorView& user, const FactorView& item) {
    return factors.offset + factors.scale * (kernels::dot(user.means, item.means) + user.bias + item.bias);
}

float clipped(const Factors& factors, double rating) {
    return static_cast<float>(std::clamp<double>(rating, factors.lowest, factors.highest));
}

/// The mean of `measure(user, item, value)`; NaN without ratings.
double meanOver(const Factors& factors, std::span<const Rating> ratings, const NeuronPair& neurons,
                const auto& measure) {
    const vb::EvenBlocks blocks{ratings.size(), 2048};
    const auto total = vb::sumBlocks<double>(blocks.size(), {}, [&](std::size_t block) {
        double sum = 0;
        for (const Rating& rating : ratings.subspan(blocks[block].first, blocks[block].size())) {
            sum += measure(viewOf(factors.users, rating.user, neurons.users),
                           viewOf(factors.items, rating.item, neurons.items), rating.value);
        }
        return sum;
    });
    return ratings.empty() ? std::nan("") : total / static_cast<double>(ratings.size());
}

} // namespace

Prediction predict(const Factors& factors, const FactorView& user, const FactorView& item) {
    constexpr double z95 = 1.6448536269514722; // the standard normal's 95th percentile
    const float variance = factors.noise + user.biasVariance + item.biasVariance +
                           kernels::varianceOfDot(user.means, user.variances, item.means, item.variances);
    const double mean = unclippedMean(factors, user, item);
    const double sd = factors.scale * std::sqrt(variance);
    // Around the clipped mean: a prediction beyond the scale would otherwise get a falsely narrow interval.
    const float shown = clipped(factors, mean);
    return {shown, static_cast<float>(sd), clipped(factors, shown - z95 * sd), clipped(factors, shown + z95 * sd)};
}

Prediction predict(const Factors& factors, Index user, Index item, const NeuronPair& neurons) {
    return predict(factors, viewOf(factors.users, user, neurons.users), viewOf(factors.items, item, neurons.items));
}

RatingScore score(const Factors& factors, std::span<const Rating> ratings, const NeuronPair& neurons) {
    const auto covered = [&](const FactorView& user, const FactorView& item, float value) {
        const Prediction prediction = predict(factors, user, item);
        return prediction.low <= value && value <= prediction.high ? 1.0 : 0.0;
    };
    return {rmse(factors, ratings, neurons), meanOver(factors, ratings, neurons, covered)};
}

double rmse(const Factors& factors, std::span<const Rating> ratings, const NeuronPair& neurons) {
    const auto squaredError = [&](const FactorView& user, const FactorView& item, double value) {
        const double error = clipped(factors, unclippedMean(factors, user, item)) - value;
        return error * error;
    };
    return std::sqrt(meanOver(factors, ratings, neurons, squaredError));
}

} // namespace hazemap
