#include "core/factors/features.h"

#include "core/data/random_bits.h"
#include "core/factors/factors.h"
#include "core/factors/passes.h"
#include "core/factors/small_matrices.h"
#include "core/kernels/factor_rows.h"

#include <cmath>
#include <numeric>

namespace hazemap::vb {
namespace {

void divide(std::span<float> sum, float by) {
    const float factor = by > 0 ? 1 / by : 0;
    for (float& value : sum) {
        value *= factor;
    }
}

/// Each row's sum of the rows of `table` that it rated, which `finish(sum, count)` may then change.
FactorMatrix sumRated(const Bands& rows, const FactorMatrix& table, const std::stop_token& stop, const auto& finish) {
    auto sums = FactorMatrix::unset(rows.rowCount(), table.stride());
    std::vector<std::size_t> counts(rows.rowCount());
    for (const RatingRows& band : rows.bands) {
        forEachRow(band, stop, [&](std::size_t row, std::span<const Index> columns, auto) {
            if (&band == &rows.bands.front()) {
                std::ranges::fill(sums.row(row), 0.0F);
            }
            kernels::addRows(table.values(), columns, sums.row(row));
            counts[row] += columns.size();
            if (&band == &rows.bands.back()) {
                finish(sums.row(row), static_cast<float>(counts[row]));
            }
        });
    }
    return sums;
}

float countOf(std::span<const float> rawFeatures) {
    return std::round(std::expm1(rawFeatures[Features::activity]));
}

/// The rows with fewer ratings than this hold under a hundredth of all, and so teach the regression next to nothing.
Index fewestRatingsOf(const FactorMatrix& rawFeatures) {
    std::vector<float> counts(rawFeatures.rows());
    for (std::size_t row = 0; row < counts.size(); ++row) {
        counts[row] = countOf(rawFeatures.row(row));
    }
    std::ranges::sort(counts);
    double left = std::reduce(counts.begin(), counts.end(), 0.0) / 100;
    const auto reached = std::ranges::find_if(counts, [&left](float count) { return (left -= count) < 0; });
    return reached == counts.end() ? 0 : static_cast<Index>(*reached);
}

} // namespace

// Subspace iteration from a random start. The matrix's spare columns help the last patterns to converge.
FactorMatrix findPatterns(const Bands& rows, const Bands& transposed, std::size_t count, std::uint64_t seed,
                          const std::stop_token& stop) {
    constexpr int rounds = 4;
    auto basis = FactorMatrix::unset(rows.columnCount(), count + 2);
    forRows(basis.rows(), stop, [&](std::size_t row) {
        const std::span<float> values = basis.row(row);
        for (std::size_t k = 0; k < values.size(); ++k) {
            values[k] = randomSigned(seed, row * values.size() + k);
        }
    });
    for (int round = 0; round < rounds; ++round) {
        basis = sumRated(transposed, sumRated(rows, basis, stop, divide), stop, [](auto, float) {});
        transform(basis, orthonormaliser(gram(basis, stop)), stop);
    }
    const FactorMatrix projected =
        sumRated(rows, basis, stop, [](std::span<float> sum, float rated) { divide(sum, std::sqrt(rated)); });
    Matrix<double> axes = spectrumOf(gram(projected, stop)).vectors;
    for (std::size_t row = 0; row < axes.rows(); ++row) {
        std::ranges::fill(axes.row(row).subspan(count), 0.0);
    }
    transform(basis, axes, stop);
    return basis;
}

Features featuresOf(const Bands& rows, const FactorMatrix& patterns, const std::stop_token& stop) {
    constexpr double activitySpread = 0.3; // about that of the strongest patterns
    constexpr double ridge = 1;
    Features features;
    features.values = sumRated(rows, patterns, stop, [](std::span<float> sum, float rated) {
        divide(sum, std::sqrt(rated));
        sum[Features::activity] = std::log1p(rated);
        sum[Features::constant] = 1;
    });
    // After a stop, some rows were never written.
    features.fewestRatings = stop.stop_requested() ? 0 : fewestRatingsOf(features.values);

    const Matrix<double> raw = gram(features.values, stop);
    const auto count = std::max<double>(1, static_cast<double>(rows.rowCount()));
    features.unrated = FactorMatrix(1, patterns.stride());
    const std::span<float> shift = features.unrated.values();
    for (std::size_t k = 0; k < Features::constant; ++k) {
        shift[k] = static_cast<float>(-raw(Features::constant, k) / count);
    }
    const double variance =
        raw(Features::activity, Features::activity) / count - std::pow(shift[Features::activity], 2);
    // Where all rows have about the same count, scaling it up would only amplify rounding errors.
    features.activityGain = variance > 1e-3 ? static_cast<float>(activitySpread / std::sqrt(variance)) : 0;
    forRows(features.values.rows(), stop, [&](std::size_t row) {
        const std::span<float> values = features.values.row(row);
        const float trust = features.unseenIsAverage() ? regressionWeight(countOf(values), features.fewestRatings) : 1;
        std::ranges::transform(values, shift, values.begin(),
                               [trust](float value, float by) { return trust * (value + by); });
        values[Features::activity] *= features.activityGain;
        values[Features::constant] = 1;
    });
    shift[Features::activity] *= features.activityGain;
    shift[Features::constant] = 1;
    // The features are centred, so zeros stand for the average row.
    features.unseen = FactorMatrix(1, patterns.stride());
    features.unseen.values()[Features::constant] = 1;
    if (!features.unseenIsAverage()) {
        std::ranges::copy(shift, features.unseen.values().begin());
    }

    Matrix<double> normal = gram(features.values, stop);
    for (std::size_t k = 0; k < normal.rows(); ++k) {
        normal(k, k) += k == Features::constant ? 0 : ridge;
    }
    features.solver = inverseOf(normal);
    return features;
}

} // namespace hazemap::vb
