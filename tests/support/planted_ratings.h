#pragma once

#include "core/data/matrix.h"
#include "core/data/random_bits.h"
#include "core/data/sparse_rows.h"

#include <cmath>
#include <numeric>

namespace hazemap::test {

struct PlantedShape {
    Index users = 400;
    Index items = 200;
    double ratingsPerUser = 50; ///< On average, roughly.
    std::size_t components = 3; ///< Together they have a variance of about 1. Each is weaker than the one before.
    float noise = 0.5F;         ///< A standard deviation.
    std::uint64_t seed = 1;
};

/// Ratings around 3 that follow the model, with both biases, and with skewed activity and popularity.
inline SparseRows plantedRatings(const PlantedShape& shape) {
    std::uint64_t draws = 0;
    const auto uniform = [&] { return randomSigned(shape.seed, draws++); };
    const auto bell = [&] { return uniform() + uniform() + uniform(); };

    std::vector<float> strengths(shape.components);
    for (std::size_t k = 0; k < strengths.size(); ++k) {
        strengths[k] = 1 / std::sqrt(static_cast<float>(k + 1));
    }
    const float norm = std::sqrt(std::inner_product(strengths.begin(), strengths.end(), strengths.begin(), 0.0F));
    Matrix<float> items(shape.items, shape.components + 1);
    std::ranges::generate(items.values(), bell);

    SparseRows ratings;
    ratings.columnCount = shape.items;
    const auto expected = static_cast<std::size_t>(1.05 * shape.ratingsPerUser * shape.users);
    ratings.columns.reserve(expected);
    ratings.values.reserve(expected);
    std::vector<float> taste(shape.components + 1);
    for (Index user = 0; user < shape.users; ++user) {
        std::ranges::transform(strengths, taste.begin(), [&](float strength) { return bell() * strength / norm; });
        taste.back() = 0.4F;
        const float level = 3 + 0.4F * bell();
        const double count = shape.ratingsPerUser * std::exp(0.7 * bell() - 0.245);
        // Random steps along 0 to 1, squared, give ascending items and favour the first.
        Index next = 0;
        for (double at = (1 + uniform()) / count; at < 1 && next < shape.items; at += (1 + uniform()) / count) {
            const Index item = std::max(next, static_cast<Index>(at * at * shape.items));
            const float value = std::inner_product(taste.begin(), taste.end(), items.row(item).begin(), level);
            ratings.add(item, value + shape.noise * bell());
            next = item + 1;
        }
        ratings.endRow();
    }
    return ratings;
}

} // namespace hazemap::test
