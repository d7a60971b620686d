#include "core/factors/iteration.h"

#include "core/factors/small_matrices.h"
#include "core/factors/sweep.h"

#include <cmath>
#include <numeric>

namespace hazemap::vb {
namespace {

// Floors, in units of the ratings' variance, for data that the model fits exactly.
constexpr double leastPriorVariance = 1e-8;
constexpr double leastNoise = 1e-6;

/// Returns, per column, the prior variance that suits the new prior means.
std::vector<float> learnPriorMeans(Sweep& swept, const Features& features) {
    const Matrix<double>& cross = swept.statistics.featuresByMeans.total;
    const Matrix<double> weights = cross.empty() ? cross : product(features.solver, cross);
    swept.side.priorWeights = toFactorMatrix(weights);
    std::vector<float> variances = swept.side.priorVariances;
    for (std::size_t k = 0; k < variances.size(); ++k) {
        // Less what the regression explains, this is the squared distance from the prior plus the ridge penalty.
        double spread = swept.statistics.secondMoments.total(0, k);
        for (std::size_t feature = 0; feature < weights.rows(); ++feature) {
            spread -= weights(feature, k) * cross(feature, k);
        }
        if (swept.side.learned[k] != 0) {
            spread /= static_cast<double>(swept.side.means.rows());
            variances[k] = static_cast<float>(std::max(spread, leastPriorVariance));
        }
    }
    return variances;
}

void sharePriorVariance(SideFit& side, std::size_t components) {
    const auto variances = std::span(side.priorVariances).subspan(firstComponent, components);
    const float mean = std::accumulate(variances.begin(), variances.end(), 0.0F) / static_cast<float>(components);
    std::ranges::fill(variances, mean);
}

/// Replaces the columns by the mixtures of them in `by`. The variances become those of the mixtures.
void mixColumns(SideFit& side, Matrix<double> by, const std::stop_token& stop) {
    transform(side.means, by, stop);
    transform(side.priorWeights, by, stop);
    for (double& weight : by.values()) {
        weight *= weight;
    }
    transform(side.variances, by, stop);
}

Matrix<double> identity(std::size_t size) {
    Matrix<double> matrix(size, size);
    for (std::size_t k = 0; k < size; ++k) {
        matrix(k, k) = 1;
    }
    return matrix;
}

/// The paper's form keeps the items' prior at N(0, 1), so each component's scale moves to the users.
void moveScaleToUsers(Fit& fit, const std::stop_token& stop) {
    Matrix<double> up = identity(fit.users.means.stride());
    Matrix<double> down = up;
    for (std::size_t k = firstComponent; k < firstComponent + fit.components; ++k) {
        const double variance = fit.items.priorVariances[k];
        up(k, k) = std::sqrt(variance);
        down(k, k) = 1 / up(k, k);
        fit.users.priorVariances[k] =
            static_cast<float>(std::max(fit.users.priorVariances[k] * variance, leastPriorVariance));
        fit.items.priorVariances[k] = 1;
    }
    mixColumns(fit.users, up, stop);
    mixColumns(fit.items, down, stop);
}

/// Adds the covariance of a side's components to `sum`. Its column of ones gives their means.
void addCovariance(const SideFit& side, std::size_t ones, Matrix<double>& sum, const std::stop_token& stop) {
    const Matrix<double> moments = gram(side.means, stop);
    const double count = moments(ones, ones);
    for (std::size_t j = 0; j < sum.rows(); ++j) {
        for (std::size_t k = 0; k < sum.cols(); ++k) {
            const double centre = moments(ones, firstComponent + j) * moments(ones, firstComponent + k) / count;
            sum(j, k) += (moments(firstComponent + j, firstComponent + k) - centre) / count;
        }
    }
}

void rotateToPrincipalAxes(Fit& fit, const std::stop_token& stop) {
    Matrix<double> covariance(fit.components, fit.components);
    addCovariance(fit.users, itemBias, covariance, stop);
    addCovariance(fit.items, userBias, covariance, stop);
    const Matrix<double> axes = spectrumOf(covariance).vectors;
    Matrix<double> rotation = identity(fit.users.means.stride());
    for (std::size_t j = 0; j < fit.components; ++j) {
        std::ranges::copy(axes.row(j), rotation.row(firstComponent + j).begin() + firstComponent);
    }
    mixColumns(fit.users, rotation, stop);
    mixColumns(fit.items, rotation, stop);
}

/// Overshooting speeds up the slow give and take between the two sides. The last steps land on the optimum instead.
float relaxationAt(const IterationPlace& place) {
    return place.index == 0 || place.count - place.index <= 2 ? 1 : 1.6F;
}

/// Principal axes also suit the steps, which treat the columns as independent. Two last sweeps renew the variances.
bool rotatesAt(const IterationPlace& place) {
    constexpr int period = 5;
    return (place.count - 1 - place.index) % period == std::min(2, place.count - 1);
}

/// Whether to adopt the prior variances and the `noise` that an iteration suggests.
bool learnsVariances(const Fit& fit, const IterationPlace& place, float noise) {
    if (fit.components == 0) {
        return true;
    }
    // Learned before the components have grown, the variances would switch them off for good.
    if (fit.form == FactorForm::Paper) {
        return place.continues || place.index >= 10;
    }
    constexpr int held = 4;
    constexpr int free = 2;
    if (!place.continues && place.index < held + free) {
        return place.index >= held;
    }
    // Spare components drag the shared prior down, and the useful ones with it. That shows as rising noise.
    return noise < fit.noise;
}

} // namespace

Fit iterate(const Problem& problem, const RatingViews& ratings, const Fit& fit, const IterationPlace& place,
            const std::stop_token& stop) {
    const SweepSettings settings{problem.scale, fit.noise, relaxationAt(place)};
    Sweep users = sweep(ratings.byUser, problem.users, fit.users, fit.items, settings, stop);
    Sweep items = sweep(ratings.byItem, problem.items, fit.items, users.side, settings, stop);
    std::vector<float> userVariances = learnPriorMeans(users, problem.users);
    std::vector<float> itemVariances = learnPriorMeans(items, problem.items);

    const auto count = static_cast<double>(std::max<std::size_t>(1, ratings.byItem.entryCount()));
    Fit next{fit.form,
             fit.components,
             std::move(users.side),
             std::move(items.side),
             fit.noise,
             items.statistics.squaredErrors / count};
    const auto noise =
        static_cast<float>(std::max(next.trainError + items.statistics.uncertainErrors / count, leastNoise));
    if (learnsVariances(fit, place, noise)) {
        next.noise = noise;
        next.users.priorVariances = std::move(userVariances);
        next.items.priorVariances = std::move(itemVariances);
    }
    if (fit.components == 0) {
        return next;
    }
    if (fit.form == FactorForm::Paper) {
        moveScaleToUsers(next, stop);
        return next;
    }
    sharePriorVariance(next.users, fit.components);
    sharePriorVariance(next.items, fit.components);
    if (rotatesAt(place)) {
        rotateToPrincipalAxes(next, stop);
    }
    return next;
}

} // namespace hazemap::vb
