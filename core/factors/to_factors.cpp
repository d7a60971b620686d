#include "core/factors/to_factors.h"

#include <numeric>

namespace hazemap::vb {
namespace {

/// Per column, the mean of its squares, or of its values.
std::vector<double> columnMeans(const FactorMatrix& matrix, bool squared) {
    std::vector<double> means(matrix.stride());
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        for (std::size_t k = 0; k < means.size(); ++k) {
            const double value = matrix.row(row)[k];
            means[k] += squared ? value * value : value;
        }
    }
    for (double& mean : means) {
        mean /= static_cast<double>(std::max<std::size_t>(1, matrix.rows()));
    }
    return means;
}

/// Per column, the mean square of what it adds to a prediction.
std::vector<double> strengthsOf(const Fit& fit) {
    std::vector<double> strengths = columnMeans(fit.users.means, true);
    std::ranges::transform(strengths, columnMeans(fit.items.means, true), strengths.begin(), std::multiplies());
    return strengths;
}

/// A component this weak moves a prediction by about a three-hundredth of the ratings' spread.
constexpr double leastStrength = 1e-5;

std::vector<std::size_t> keptColumns(const Fit& fit) {
    const std::vector<double> strengths = strengthsOf(fit);
    std::vector<std::size_t> columns(fit.components);
    std::iota(columns.begin(), columns.end(), firstComponent);
    std::ranges::stable_sort(columns, std::greater(), [&](std::size_t k) { return strengths[k]; });
    while (columns.size() > 2 && strengths[columns.back()] < leastStrength) {
        columns.pop_back();
    }
    std::ranges::sort(columns);
    return columns;
}

/// The uncertainty of the components that are left out, which still widens every prediction.
float varianceLeftOut(const Fit& fit, std::span<const std::size_t> kept) {
    if (kept.size() == fit.components) {
        return 0;
    }
    const std::vector<double> users = columnMeans(fit.users.variances, false);
    const std::vector<double> items = columnMeans(fit.items.variances, false);
    double sum = 0;
    for (std::size_t k = firstComponent; k < firstComponent + fit.components; ++k) {
        sum += std::ranges::binary_search(kept, k) ? 0 : users[k] * items[k];
    }
    return static_cast<float>(sum);
}

void pick(std::span<const float> row, std::span<const std::size_t> columns, std::span<float> picked) {
    std::ranges::transform(columns, picked.begin(), [row](std::size_t k) { return row[k]; });
}

Matrix<float> pick(const FactorMatrix& matrix, std::size_t rows, std::span<const std::size_t> columns) {
    Matrix<float> picked(rows, columns.size());
    for (std::size_t row = 0; row < rows; ++row) {
        pick(matrix.row(row), columns, picked.row(row));
    }
    return picked;
}

/// Per column, the variance of a row that is drawn at random.
std::vector<float> spreadOverRows(const SideFit& fit) {
    const std::vector<double> means = columnMeans(fit.means, false);
    const std::vector<double> squares = columnMeans(fit.means, true);
    const std::vector<double> doubts = columnMeans(fit.variances, false);
    std::vector<float> spread(means.size());
    for (std::size_t k = 0; k < spread.size(); ++k) {
        spread[k] = static_cast<float>(std::max(squares[k] - means[k] * means[k], 0.0) + doubts[k]);
    }
    return spread;
}

FactorRow priorOf(const SideFit& fit, const FactorMatrix& features, std::span<const float> variances, std::size_t bias,
                  std::span<const std::size_t> kept) {
    const FactorMatrix mean = priorMean(fit, features, bias == userBias ? itemBias : userBias);
    FactorRow prior{std::vector<float>(kept.size()), std::vector<float>(kept.size()), mean.values()[bias],
                    variances[bias] * fit.learned[bias]};
    pick(mean.values(), kept, prior.means);
    pick(variances, kept, prior.variances);
    return prior;
}

FactorSide toSide(const SideFit& fit, const Features& features, std::size_t bias, std::span<const std::size_t> kept) {
    const std::size_t rows = fit.means.rows();
    FactorSide side{pick(fit.means, rows, kept), pick(fit.variances, rows, kept)};
    for (std::size_t row = 0; row < rows; ++row) {
        side.biases.push_back(fit.means.row(row)[bias]);
        side.biasVariances.push_back(fit.variances.row(row)[bias]);
    }
    side.prior = priorOf(fit, features.unseen, features.unseenIsAverage() ? spreadOverRows(fit) : fit.priorVariances,
                         bias, kept);
    return side;
}

Matrix<float> priorWeightsOf(const Features& features, const SideFit& users, std::vector<std::size_t> columns) {
    if (users.priorWeights.rows() == 0) {
        return {};
    }
    columns.push_back(userBias);
    Matrix<float> weights = pick(users.priorWeights, Features::activity + 1, columns);
    for (float& weight : weights.row(Features::activity)) {
        weight *= features.activityGain;
    }
    return weights;
}

} // namespace

bool anySwitchedOn(const Fit& fit) {
    const std::vector<double> strengths = strengthsOf(fit);
    return std::ranges::any_of(std::span(strengths).subspan(firstComponent),
                               [](double strength) { return strength >= leastStrength; });
}

Factors toFactors(const Problem& problem, const Fit& fit) {
    const std::vector<std::size_t> kept = keptColumns(fit);
    std::vector<std::size_t> patterns(problem.patterns.rows() > 0 ? Features::patternCount : 0);
    std::iota(patterns.begin(), patterns.end(), 0);
    return {.users = toSide(fit.users, problem.users, userBias, kept),
            .items = toSide(fit.items, problem.items, itemBias, kept),
            .offset = problem.scale.offset,
            .scale = problem.scale.scale,
            .noise = fit.noise + varianceLeftOut(fit, kept),
            .lowest = problem.scale.lowest,
            .highest = problem.scale.highest,
            .patterns = pick(problem.patterns, fit.items.means.rows(), patterns),

            .priorWeights = priorWeightsOf(problem.users, fit.users, kept),
            .priorBase = priorOf(fit.users, problem.users.unrated, fit.users.priorVariances, userBias, kept),
            .fewestRatings = problem.users.fewestRatings};
}

Factors untrainedFactors(const RatingRows& byUser) {
    const auto unknown = [](std::size_t rows) {
        constexpr float variance = 0.01F;
        return FactorSide{Matrix<float>(rows, 1), Matrix<float>(rows, 1, variance), std::vector<float>(rows),
                          std::vector<float>(rows, variance), FactorRow{{0}, {variance}, 0, variance}};
    };
    const RatingScale scale = scaleOf(byUser, {});
    return {.users = unknown(byUser.rowCount()),
            .items = unknown(byUser.columnCount()),
            .offset = scale.offset,
            .scale = scale.scale,
            .lowest = scale.lowest,
            .highest = scale.highest,
            .patterns = Matrix<float>(byUser.columnCount(), 0)};
}

} // namespace hazemap::vb
