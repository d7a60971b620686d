#include "core/factors/fold_in.h"

#include "core/data/indices.h"
#include "core/factors/passes.h"
#include "core/kernels/factor_rows.h"

#include <cmath>

namespace hazemap {
namespace {

using vb::FactorMatrix;

// The kernel's rows hold the components, then the user's bias, then the item's.

/// The prior that training would have given a user who rated `items`.
FactorRow regressedPrior(const Factors& factors, std::span<const Index> items) {
    FactorRow prior = factors.priorBase.means.empty() ? factors.users.prior : factors.priorBase;
    if (!factors.priorWeights.empty()) {
        std::vector<float> features = patternsOf(factors, items);
        features.push_back(std::log1p(static_cast<float>(items.size())));
        for (std::size_t feature = 0; feature < features.size(); ++feature) {
            const std::span<const float> weights = factors.priorWeights.row(feature);
            for (std::size_t k = 0; k < prior.means.size(); ++k) {
                prior.means[k] += features[feature] * weights[k];
            }
            prior.bias += features[feature] * weights.back();
        }
    }
    return prior;
}

/// The regression is trusted only as far as the user has as many ratings as those that it was fitted to.
FactorRow priorOf(const Factors& factors, std::span<const Index> items) {
    FactorRow prior = regressedPrior(factors, items);
    if (const float trust = regressionWeight(static_cast<float>(items.size()), factors.fewestRatings); trust < 1) {
        const FactorRow& anyone = factors.users.prior;
        const auto blend = [trust](float unknown, float regressed) { return std::lerp(unknown, regressed, trust); };
        std::ranges::transform(anyone.means, prior.means, prior.means.begin(), blend);
        std::ranges::transform(anyone.variances, prior.variances, prior.variances.begin(), blend);
        prior.bias = blend(anyone.bias, prior.bias);
        prior.biasVariance = blend(anyone.biasVariance, prior.biasVariance);
    }
    return prior;
}

/// Some items in the kernel's layout.
struct ItemTable {
    FactorMatrix means;
    FactorMatrix variances;
};

ItemTable gather(const Factors& factors, std::span<const Index> items) {
    const std::size_t bias = factors.components();
    ItemTable rated{FactorMatrix(items.size(), bias + 2), FactorMatrix(items.size(), bias + 2)};
    for (std::size_t at = 0; at < items.size(); ++at) {
        const FactorView item = factors.items[items[at]];
        std::ranges::copy(item.means, rated.means.row(at).begin());
        std::ranges::copy(item.variances, rated.variances.row(at).begin());
        rated.means.row(at)[bias] = 1;
        rated.means.row(at)[bias + 1] = item.bias;
    }
    return rated;
}

/// Repeats the training step until the mean stands still.
void settle(const kernels::FactorSweep& sweep, const kernels::RowRatings& ratings, const kernels::RowBelief& row) {
    constexpr int mostSteps = 200;
    constexpr float tolerance = 1e-5F;
    auto work = FactorMatrix::unset(1, kernels::workSize(row.mean.size()));
    std::vector<float> before;
    for (int step = 0; step < mostSteps; ++step) {
        before.assign(row.mean.begin(), row.mean.end());
        kernels::refineRow(sweep, ratings, row, work.values());
        if (std::ranges::equal(before, row.mean, [](float a, float b) { return std::abs(a - b) < tolerance; })) {
            return;
        }
    }
}

/// `ratings` names the rows of `table` that hold `items`.
FactorRow fitUser(const Factors& factors, std::span<const Index> items, const ItemTable& table,
                  const kernels::RowRatings& ratings) {
    // Steps of the very best length zigzag; shorter ones settle sooner.
    constexpr float shortStep = 0.9F;
    const std::size_t bias = factors.components();
    const FactorRow prior = priorOf(factors, items);
    FactorMatrix priorMean(1, bias + 2);
    std::ranges::copy(prior.means, priorMean.values().begin());
    priorMean.values()[bias] = prior.bias;
    priorMean.values()[bias + 1] = 1;

    std::vector<float> stiffness(priorMean.stride(), 1);
    std::ranges::transform(prior.variances, stiffness.begin(),
                           [&](float variance) { return factors.noise / variance; });
    stiffness[bias] = factors.noise / prior.biasVariance;
    std::vector<float> learned(priorMean.stride());
    std::fill_n(learned.begin(), bias + 1, 1.0F);

    std::vector<float> mean(priorMean.values().begin(), priorMean.values().end());
    std::vector<float> variance(mean.size());
    settle({.means = table.means.values(),
            .variances = table.variances.values(),
            .stiffness = stiffness,
            .learned = learned,
            .offset = static_cast<float>(factors.offset),
            .gain = static_cast<float>(1 / factors.scale),
            .noise = factors.noise,
            .relaxation = shortStep},
           ratings, {priorMean.values(), mean, mean, variance});
    return {{mean.data(), &mean[bias]}, {variance.data(), &variance[bias]}, mean[bias], variance[bias]};
}

} // namespace

std::vector<float> patternsOf(const Factors& factors, std::span<const Index> items) {
    std::vector<float> sum(factors.patterns.cols());
    const float weight = 1 / std::sqrt(static_cast<float>(std::max<std::size_t>(1, items.size())));
    for (const Index item : items) {
        const std::span<const float> pattern = factors.patterns.row(item);
        for (std::size_t k = 0; k < sum.size(); ++k) {
            sum[k] += weight * pattern[k];
        }
    }
    return sum;
}

FactorRow foldIn(const Factors& factors, std::span<const Index> items, std::span<const float> values) {
    return fitUser(factors, items, gather(factors, items), {firstIndices(items.size()), values});
}

FactorSide foldIn(const Factors& factors, const SparseRows& byUser) {
    const std::size_t users = byUser.rowCount();
    FactorSide side{Matrix<float>(users, factors.components()), Matrix<float>(users, factors.components()),
                    std::vector<float>(users), std::vector<float>(users), factors.users.prior};
    const ItemTable table = gather(factors, firstIndices(factors.items.means.rows()));
    vb::forBlocks(users, {}, [&](std::size_t user) {
        const FactorRow row =
            fitUser(factors, byUser.columnsOf(user), table, {byUser.columnsOf(user), byUser.valuesOf(user)});
        std::ranges::copy(row.means, side.means.row(user).begin());
        std::ranges::copy(row.variances, side.variances.row(user).begin());
        side.biases[user] = row.bias;
        side.biasVariances[user] = row.biasVariance;
    });
    return side;
}

} // namespace hazemap
