#include "core/factors/fit.h"

#include "core/factors/passes.h"
#include "core/kernels/factor_products.h"

#include <cmath>

namespace hazemap::vb {
namespace {

// In units of the ratings' variance.
constexpr float startNoise = 0.55F;
constexpr float startPriorVariance = 0.1F;
constexpr float startSpread = 0.05F;

SideFit biasesOnly(std::size_t rows, const Features& features, std::size_t own, std::size_t fixed) {
    SideFit side{FactorMatrix(rows, firstComponent), FactorMatrix(rows, firstComponent),
                 FactorMatrix(features.values.stride(), firstComponent)};
    for (std::size_t row = 0; row < rows; ++row) {
        side.means.row(row)[fixed] = 1;
    }
    side.priorVariances.assign(side.means.stride(), startPriorVariance);
    side.learned.assign(side.means.stride(), 0);
    side.learned[own] = 1;
    return side;
}

/// Copies the first `kept` columns, sets those up to `cols` to `fill(row, column)`, and pads with zeros.
FactorMatrix widened(const FactorMatrix& matrix, std::size_t kept, std::size_t cols, const std::stop_token& stop,
                     const auto& fill) {
    auto wide = FactorMatrix::unset(matrix.rows(), cols);
    forRows(matrix.rows(), stop, [&](std::size_t row) {
        for (std::size_t k = 0; k < wide.stride(); ++k) {
            wide.row(row)[k] = k < kept ? matrix.row(row)[k] : k < cols ? fill(row, k) : 0.0F;
        }
    });
    return wide;
}

SideFit grown(const SideFit& side, std::size_t kept, std::size_t cols, float priorVariance, std::uint64_t seed,
              const std::stop_token& stop) {
    const auto zero = [](std::size_t, std::size_t) { return 0.0F; };
    const auto random = [&](std::size_t row, std::size_t k) {
        return startSpread * randomSigned(seed, row * cols + k);
    };
    SideFit wide{widened(side.means, kept, cols, stop, random), widened(side.variances, kept, cols, stop, zero),
                 widened(side.priorWeights, kept, cols, stop, zero), side.priorVariances, side.learned};
    wide.priorVariances.resize(firstComponent);
    wide.priorVariances.resize(wide.means.stride(), priorVariance);
    wide.learned.resize(firstComponent);
    wide.learned.resize(cols, 1);
    wide.learned.resize(wide.means.stride(), 0);
    return wide;
}

} // namespace

Fit startFit(const Problem& problem, const RatingViews& ratings, FactorForm form, std::size_t components,
             std::uint64_t seed, const std::stop_token& stop) {
    Fit fit{form, 0, biasesOnly(ratings.byUser.rowCount(), problem.users, userBias, itemBias),
            biasesOnly(ratings.byItem.rowCount(), problem.items, itemBias, userBias), startNoise};
    if (components == 0) {
        return fit;
    }
    if (form == FactorForm::Paper) {
        fit.items.learned[itemBias] = 0;
    }
    return growFit(fit, components, seed, stop);
}

Fit growFit(const Fit& fit, std::size_t components, std::uint64_t seed, const std::stop_token& stop) {
    const std::size_t kept = firstComponent + fit.components;
    const std::size_t cols = firstComponent + components;
    const float itemPriorVariance = fit.form == FactorForm::Paper ? 1 : startPriorVariance;
    return {fit.form, components, grown(fit.users, kept, cols, startPriorVariance, randomBits(seed, 0), stop),
            grown(fit.items, kept, cols, itemPriorVariance, randomBits(seed, 1), stop), startNoise};
}

FactorMatrix priorMean(const SideFit& side, const FactorMatrix& features, std::size_t fixedColumn) {
    auto mean = FactorMatrix::unset(1, side.means.stride());
    multiply(features, {0, 1}, side.priorWeights, mean.values());
    mean.values()[fixedColumn] = 1;
    return mean;
}

double rmseOf(const Problem& problem, const Fit& fit, std::span<const Rating> ratings, const std::stop_token& stop) {
    const FactorMatrix unseenUser = priorMean(fit.users, problem.users.unseen, itemBias);
    const FactorMatrix unseenItem = priorMean(fit.items, problem.items.unseen, userBias);
    const RatingScale& scale = problem.scale;
    const EvenBlocks blocks{ratings.size(), 2048};
    const auto squares = sumBlocks<double>(blocks.size(), stop, [&](std::size_t block) {
        double sum = 0;
        for (const Rating& rating : ratings.subspan(blocks[block].first, blocks[block].size())) {
            const auto a = rating.user == noIndex ? unseenUser.values() : fit.users.means.row(rating.user);
            const auto s = rating.item == noIndex ? unseenItem.values() : fit.items.means.row(rating.item);
            const float dot = kernels::dot(a, s);
            const double error =
                std::clamp(scale.offset + scale.scale * dot, scale.lowest, scale.highest) - rating.value;
            sum += error * error;
        }
        return sum;
    });
    return ratings.empty() ? std::nan("") : std::sqrt(squares / static_cast<double>(ratings.size()));
}

} // namespace hazemap::vb
