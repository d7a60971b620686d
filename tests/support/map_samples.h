#pragma once

#include "core/som/samples.h"

#include <cmath>
#include <random>

namespace hazemap::test {

/// Made-up samples in the manner of factors: clusters, components that fade, and rows of very unequal certainty.
struct SampleRecipe {
    std::size_t rows = 200;
    std::size_t components = 5;
    std::size_t clusters = 6; ///< 0 for one Gaussian cloud.
    float fade = 0.85F;       ///< Each component's spread, relative to the one before.
    float gaps = 0;           ///< The share of cells that are missing.
    bool variances = true;
    unsigned seed = 1;
};

inline Samples makeSamples(const SampleRecipe& recipe) {
    std::mt19937 random(recipe.seed);
    std::normal_distribution<float> normal;
    std::uniform_real_distribution<float> uniform;
    Matrix<float> centres(recipe.clusters, recipe.components);
    std::ranges::generate(centres.values(), [&] { return 1.5F * normal(random); });
    Samples samples{{recipe.rows, recipe.components}, {recipe.variances ? recipe.rows : 0, recipe.components}};
    for (std::size_t row = 0; row < recipe.rows; ++row) {
        const float evidence = 10 * std::exp(normal(random));
        float spread = 1;
        for (std::size_t j = 0; j < recipe.components; ++j, spread *= recipe.fade) {
            const float centre = recipe.clusters > 0 ? centres(row % recipe.clusters, j) : 0;
            const float value = spread * (centre + normal(random));
            samples.means(row, j) = uniform(random) < recipe.gaps ? std::numeric_limits<float>::quiet_NaN() : value;
            if (recipe.variances) {
                samples.variances(row, j) = 1 / (1 + evidence * (0.5F + uniform(random)));
            }
        }
    }
    return samples;
}

} // namespace hazemap::test
