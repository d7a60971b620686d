#include "core/segments/k_means.h"

#include "core/data/random_bits.h"
#include "core/kernels/factor_products.h"
#include "core/kernels/nearest_centres.h"

#include <functional>
#include <numeric>

namespace hazemap {

using kernels::pointsPerTile;

double Clustering::scatter(std::span<const float> weights) const {
    return std::transform_reduce(weights.begin(), weights.end(), distances.begin(), 0.0, std::plus(),
                                 std::multiplies<double>());
}

KMeans::KMeans(const Matrix<float>& points, WeightedRows rows)
    : points_(&points), rows_(std::move(rows)),
      tiles_((size() + pointsPerTile - 1) / pointsPerTile * pointsPerTile * points.cols()), squares_(size()) {
    for (std::size_t row = 0; row < size(); ++row) {
        const auto values = point(row);
        const std::size_t first = (row - row % pointsPerTile) * values.size() + row % pointsPerTile;
        for (std::size_t axis = 0; axis < values.size(); ++axis) {
            tiles_[first + axis * pointsPerTile] = values[axis];
        }
        squares_[row] = kernels::dot(values, values);
    }
}

KMeans KMeans::subset(WeightedRows some) const {
    for (Index& row : some.rows) {
        row = rows_.rows[row];
    }
    return {*points_, std::move(some)};
}

void KMeans::findNearest(Clustering& clustering) const {
    const Matrix<float>& centres = clustering.centres;
    std::vector<float> halfSquares(centres.rows());
    for (std::size_t centre = 0; centre < centres.rows(); ++centre) {
        halfSquares[centre] = kernels::dot(centres.row(centre), centres.row(centre)) / 2;
    }
    const std::size_t padded = tiles_.size() / centres.cols();
    clustering.labels.resize(padded);
    clustering.distances.resize(padded);
    kernels::nearestCentres(tiles_, centres.values(), halfSquares,
                            {reinterpret_cast<std::int32_t*>(clustering.labels.data()), padded}, clustering.distances);
    clustering.labels.resize(size());
    clustering.distances.resize(size());
}

Clustering KMeans::label(Matrix<float> centres) const {
    Clustering clustering{std::move(centres)};
    findNearest(clustering);
    // What is left of a row's square after this much cancellation is rounding error.
    constexpr float negligible = 1e-5F;
    std::ranges::transform(clustering.distances, squares_, clustering.distances.begin(), [](float score, float square) {
        const float distance = square + 2 * score;
        return distance > negligible * square ? distance : 0;
    });
    return clustering;
}

Index KMeans::draw(std::span<const float> chances, std::uint64_t seed) {
    double left = std::reduce(chances.begin(), chances.end(), 0.0) * 0.4999 * (1 + randomSigned(seed, 0));
    const auto drawn = std::ranges::find_if(chances, [&left](float chance) { return (left -= chance) < 0; });
    return drawn == chances.end() ? noIndex : static_cast<Index>(drawn - chances.begin());
}

Matrix<float> KMeans::start(Index count, std::uint64_t seed) const {
    std::vector<std::size_t> chosen;
    std::vector<float> chances = rows_.weights;
    while (chosen.size() < count) {
        const Index drawn = draw(chances, randomBits(seed, chosen.size()));
        if (drawn == noIndex) {
            break;
        }
        chosen.push_back(drawn);
        Matrix<float> centre(1, points_->cols());
        std::ranges::copy(point(chosen.back()), centre.values().begin());
        const std::vector<float> distances = label(std::move(centre)).distances;
        const bool isFirst = chosen.size() == 1;
        for (std::size_t row = 0; row < size(); ++row) {
            const float chance = rows_.weights[row] * distances[row];
            chances[row] = isFirst ? chance : std::min(chances[row], chance);
        }
    }
    Matrix<float> centres(std::max<std::size_t>(chosen.size(), 1), points_->cols());
    for (std::size_t centre = 0; centre < chosen.size(); ++centre) {
        std::ranges::copy(point(chosen[centre]), centres.row(centre).begin());
    }
    return centres;
}

Clustering KMeans::refine(Matrix<float> centres, double settled) const {
    constexpr int mostRounds = 100;
    const double total = std::reduce(rows_.weights.begin(), rows_.weights.end(), 0.0);
    Matrix<double> sums(centres.rows(), centres.cols());
    std::vector<double> masses(centres.rows());
    const auto add = [&](std::size_t row, Index centre, double weight) {
        masses[centre] += weight;
        std::ranges::transform(sums.row(centre), point(row), sums.row(centre).begin(),
                               [weight](double sum, float value) { return sum + weight * value; });
    };
    Clustering now{std::move(centres)};
    std::vector<Index> before(size(), noIndex);
    for (int round = 0; round < mostRounds; ++round) {
        findNearest(now);
        double moved = 0;
        for (std::size_t row = 0; row < size(); ++row) {
            if (now.labels[row] != before[row]) {
                moved += rows_.weights[row];
                add(row, now.labels[row], rows_.weights[row]);
                if (round > 0) {
                    add(row, before[row], -rows_.weights[row]);
                }
            }
        }
        before.swap(now.labels);
        for (std::size_t centre = 0; centre < masses.size(); ++centre) {
            if (masses[centre] > 1e-10 * total) {
                const double factor = 1 / masses[centre];
                std::ranges::transform(sums.row(centre), now.centres.row(centre).begin(),
                                       [factor](double sum) { return static_cast<float>(sum * factor); });
            }
        }
        if (moved <= settled * total) {
            break;
        }
    }
    return label(std::move(now.centres));
}

float squaredDistance(std::span<const float> one, std::span<const float> other) {
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0F, std::plus(),
                                 [](float a, float b) { return (a - b) * (a - b); });
}

std::vector<double> weightPerLabel(std::span<const Index> labels, std::span<const float> weights, std::size_t count) {
    std::vector<double> totals(count);
    for (std::size_t row = 0; row < labels.size(); ++row) {
        totals[labels[row]] += weights[row];
    }
    return totals;
}

} // namespace hazemap
