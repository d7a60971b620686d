#include "core/segments/agreement.h"

#include "core/data/random_bits.h"
#include "core/segments/borders.h"

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

double sumOfSquares(std::span<const double> values) {
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

double adjustedRandIndex(const Matrix<double>& table, std::span<const double> rowSums, double total) {
    std::vector<double> columnSums(table.cols());
    for (std::size_t row = 0; row < table.rows(); ++row) {
        std::ranges::transform(columnSums, table.row(row), columnSums.begin(), std::plus());
    }
    const double one = sumOfSquares(rowSums);
    const double other = sumOfSquares(columnSums);
    const double chance = one * other / (total * total);
    const double room = (one + other) / 2 - chance;
    return room > 1e-9 * chance ? (sumOfSquares(table.values()) - chance) / room : 1;
}

/// A border that shifts by a normal σ is crossed by as many rows as lie within 0.4 σ of it.
float borderVarianceOf(const Segments& segments, const KMeans& rows, double movedShare) {
    if (movedShare <= 0) {
        return 0;
    }
    const KMeans some = rows.subset(sampleByWeight(rows.weights(), 2000, 1));
    Matrix<float> points(some.size(), segments.centres.cols());
    for (std::size_t row = 0; row < some.size(); ++row) {
        std::ranges::copy(some.point(row), points.row(row).begin());
    }
    const Borders borders(segments.centres);
    const Matrix<float> scores = borders.scores(points, 0, points.rows());
    std::vector<std::pair<float, float>> margins;
    for (std::size_t row = 0; row < some.size(); ++row) {
        const auto top = scores.row(row).first(segments.size());
        const auto own = static_cast<Index>(std::ranges::min_element(top) - top.begin());
        float least = top.size() > 1 ? std::numeric_limits<float>::max() : 0;
        for (Index other = 0; other < top.size(); ++other) {
            least = other == own ? least : std::min(least, borders.margin(top, own, other));
        }
        margins.emplace_back(least, some.weights()[row]);
    }
    std::ranges::sort(margins);
    double left = movedShare * std::reduce(some.weights().begin(), some.weights().end(), 0.0);
    const auto last = std::ranges::find_if(margins, [&left](const auto& row) { return (left -= row.second) < 0; });
    return last == margins.end() ? 0 : std::pow(last->first / 0.4F, 2.0F);
}

} // namespace

ComparedRows::ComparedRows(const Positions& positions, const Resamples& resamples, std::uint64_t seed) {
    constexpr std::size_t mostRows = 20'000;
    const bool given = !resamples.positions.empty();
    std::vector<float> weights = positions.weights;
    if (given) {
        weights.resize(resamples.rows.size());
        std::ranges::transform(resamples.rows, weights.begin(), [&](Index row) { return positions.weights[row]; });
    }
    const WeightedRows sample = sampleByWeight(weights, mostRows, seed);
    for (const Index row : sample.rows) {
        rows.push_back(given ? resamples.rows[row] : row);
    }
    versions.emplace_back(positions.means, WeightedRows{rows, sample.weights});
    for (const Positions& resample : resamples.positions) {
        WeightedRows same = sample;
        for (std::size_t at = 0; at < rows.size(); ++at) {
            same.weights[at] *= resample.weights[same.rows[at]] / weights[same.rows[at]];
        }
        versions.emplace_back(resample.means, std::move(same));
    }
    while (!given && versions.size() <= Resamples::count) {
        versions.emplace_back(positions.means,
                              WeightedRows{rows, resampledWeights(sample.weights, randomBits(~seed, versions.size()))});
    }
}

Agreement::Agreement(std::span<const Index> labels, std::span<const std::vector<Index>> others,
                     std::span<const float> weights, Index count)
    : stabilities(count) {
    const std::vector<double> sizes = weightPerLabel(labels, weights, count);
    const double total = std::max(std::reduce(sizes.begin(), sizes.end()), 1e-30);
    const auto runs = static_cast<double>(others.size());
    for (const std::vector<Index>& other : others) {
        Matrix<double> table(count, count);
        for (std::size_t row = 0; row < labels.size(); ++row) {
            table(labels[row], other[row]) += weights[row];
        }
        randIndex += adjustedRandIndex(table, sizes, total) / runs;
        for (Index label = 0; label < count; ++label) {
            const double together = std::ranges::max(table.row(label));
            stabilities[label] += static_cast<float>(sizes[label] > 0 ? together / sizes[label] / runs : 0);
            stabilities[label] = std::min(stabilities[label], 1.0F);
            movedShare += (sizes[label] - together) / total / runs;
        }
    }
}

void describeSegments(Segments& segments, const KMeans& rows, std::span<const Index> labels,
                      const Agreement& agreement) {
    const std::vector<double> sizes = weightPerLabel(labels, rows.weights(), agreement.stabilities.size());
    const double total = std::max(std::reduce(sizes.begin(), sizes.end()), 1e-30);
    segments.shares.resize(sizes.size());
    std::ranges::transform(sizes, segments.shares.begin(), [total](double size) { return float(size / total); });
    segments.stabilities = agreement.stabilities;
    segments.agreement = static_cast<float>(agreement.randIndex);
    segments.borderVariance = borderVarianceOf(segments, rows, agreement.movedShare);
}

} // namespace hazemap
