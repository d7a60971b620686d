#include "core/som/noise_check.h"

#include "core/som/sample_summary.h"
#include "core/som/som_trainer.h"

#include <cmath>
#include <random>

namespace hazemap {
namespace {

double errorOfSmallMap(const Samples& samples) {
    SomOptions options = SomOptions::defaults(SomMethod::Som, defaultLattice(samples.size()));
    options.epochs = 10;
    SomTrainer trainer(std::make_shared<const Samples>(samples), options);
    while (!trainer.progress().finished()) {
        trainer.step({});
    }
    return trainer.exactMap().quantizationError;
}

} // namespace

bool resemblesNoise(const Samples& samples) {
    constexpr std::size_t fewestRows = 50;
    constexpr std::size_t mostRows = 1000;
    constexpr std::size_t mostCells = 1'000'000;
    const std::vector<Index> rows = samples.observedRows();
    const std::size_t count = std::min({rows.size(), mostRows, mostCells / samples.components()});
    if (count < fewestRows) {
        return false;
    }
    Samples some{{count, samples.components()}};
    for (std::size_t row = 0; row < count; ++row) {
        std::ranges::copy(samples.means.row(rows[row * rows.size() / count]), some.means.row(row).begin());
    }
    const SampleSummary summary(some);
    Samples noise = some;
    std::mt19937 random(1);
    std::normal_distribution<float> bell;
    for (std::size_t j = 0; j < noise.components(); ++j) {
        const float spread = std::sqrt(std::max(summary.secondMoment[j] - summary.mean[j] * summary.mean[j], 0.0F));
        for (std::size_t row = 0; row < count; ++row) {
            noise.means(row, j) = std::isnan(some.means(row, j)) ? some.means(row, j) : spread * bell(random);
        }
    }
    // Two draws of noise differ by about one over the root of the number of cells.
    const double margin = 0.01 + 2 / std::sqrt(static_cast<double>(count * samples.components()));
    return errorOfSmallMap(some) > (1 - margin) * errorOfSmallMap(noise);
}

} // namespace hazemap
