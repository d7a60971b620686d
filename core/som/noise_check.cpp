#include "core/som/noise_check.h"

#include "core/data/random_bits.h"
#include "core/som/sample_summary.h"
#include "core/som/som_trainer.h"

#include <array>
#include <cmath>
#include <numeric>

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr std::size_t shuffleCount = 8;

/// The share of the variance that a small map leaves. A large one would fit any few columns perfectly.
double unexplainedBySmallMap(const Samples& samples) {
    constexpr Index longestSide = 7;
    const Index side = std::min(defaultLattice(samples.size()).rows, longestSide);
    SomOptions options = SomOptions::defaults(SomMethod::Som, {side, side, Grid::Hex});
    options.epochs = 10;
    SomTrainer trainer(std::make_shared<const Samples>(samples), options);
    while (!trainer.progress().finished()) {
        trainer.step({});
    }
    const SomMap map = trainer.exactMap();
    const SampleSummary summary(samples);
    double left = 0;
    double total = 0;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        for (std::size_t j = 0; j < samples.components(); ++j) {
            if (const double value = samples.means(row, j); !std::isnan(value)) {
                left += std::pow(value - map.codebook(map.cellOfRow[row], j), 2);
                total += std::pow(value - summary.mean[j], 2);
            }
        }
    }
    return total > 0 ? left / total : 1;
}

/// The largest squared correlation between two of the first columns. Even a small map has a neuron for each
/// combination of a few flags, so only this shows that they are related.
double strongestCorrelation(const Samples& samples) {
    constexpr std::size_t mostColumns = 8;
    const SampleSummary summary(samples);
    const auto product = [&](std::size_t a, std::size_t b) {
        double sum = 0;
        for (std::size_t row = 0; row < samples.size(); ++row) {
            const float term = (samples.means(row, a) - summary.mean[a]) * (samples.means(row, b) - summary.mean[b]);
            sum += std::isnan(term) ? 0 : term;
        }
        return sum;
    };
    double strongest = 0;
    for (std::size_t a = 0; a < std::min(samples.components(), mostColumns); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (const double squares = product(a, a) * product(b, b); squares > 0) {
                strongest = std::max(strongest, std::pow(product(a, b), 2) / squares);
            }
        }
    }
    return strongest;
}

/// Gaps stay where they are.
Samples withShuffledColumns(Samples samples, std::uint64_t seed) {
    std::uint64_t draws = 0;
    std::vector<float*> cells;
    for (std::size_t j = 0; j < samples.components(); ++j) {
        cells.clear();
        for (std::size_t row = 0; row < samples.size(); ++row) {
            if (float& cell = samples.means(row, j); !std::isnan(cell)) {
                cells.push_back(&cell);
                std::swap(cell, *cells[randomBits(seed, draws++) % cells.size()]);
            }
        }
    }
    return samples;
}

/// Whether the column has a valley: a run of its sorted values that is much wider than a run on either side.
/// Repeats count once, so that the steps of flags and counts are no valleys.
bool fallsIntoGroups(const Samples& samples, std::size_t component) {
    std::vector<float> values;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        if (const float value = samples.means(row, component); !std::isnan(value)) {
            values.push_back(value);
        }
    }
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    const std::size_t run = std::max<std::size_t>(10, values.size() / 10);
    // The logarithm of a run's width varies by one over the root of its length.
    constexpr double deviations = 7;
    const double clearRatio = std::exp(deviations / std::sqrt(static_cast<double>(run)));
    std::vector<float> widths;
    for (std::size_t first = 0; first + run < values.size(); ++first) {
        widths.push_back(values[first + run] - values[first]);
    }
    const auto narrower = [](float a, float b) { return std::min(a, b); };
    std::vector<float> before(widths.size());
    std::vector<float> after(widths.size());
    std::inclusive_scan(widths.begin(), widths.end(), before.begin(), narrower);
    std::inclusive_scan(widths.rbegin(), widths.rend(), after.rbegin(), narrower);
    for (std::size_t i = 0; i < widths.size(); ++i) {
        if (widths[i] > clearRatio * std::max(before[i], after[i])) {
            return true;
        }
    }
    return false;
}

} // namespace

NoiseCheck checkForNoise(const Samples& samples) {
    constexpr std::size_t fewestRows = 50;
    constexpr std::size_t mostRows = 1000;
    constexpr std::size_t mostCells = 500'000;
    const std::vector<Index> rows = samples.observedRows();
    if (rows.size() < fewestRows) {
        return {};
    }
    const std::size_t count = std::min(rows.size(), std::clamp(mostCells / samples.components(), fewestRows, mostRows));
    Samples some{{count, samples.components()}};
    for (std::size_t row = 0; row < count; ++row) {
        // One row at random from each stretch, as a fixed stride could meet only one kind of row.
        const std::size_t first = row * rows.size() / count;
        const std::size_t chosen = first + randomBits(0, row) % ((row + 1) * rows.size() / count - first);
        std::ranges::copy(samples.means.row(rows[chosen]), some.means.row(row).begin());
    }

    const double left = unexplainedBySmallMap(some);
    std::array<double, shuffleCount> shuffled{};
    std::array<double, shuffleCount> correlations{};
    tbb::parallel_for(std::size_t{0}, shuffleCount, [&](std::size_t i) {
        const Samples mixed = withShuffledColumns(some, i + 1);
        shuffled[i] = unexplainedBySmallMap(mixed);
        correlations[i] = strongestCorrelation(mixed);
    });
    const double byChance = std::accumulate(shuffled.begin(), shuffled.end(), 0.0) / shuffleCount;
    double variance = 0;
    for (const double one : shuffled) {
        variance += (one - byChance) * (one - byChance) / (shuffleCount - 1);
    }

    // The gain must be beyond the luck of a shuffle, and large enough to matter.
    constexpr double deviations = 4;
    constexpr double leastGain = 0.02;
    constexpr double leastSquaredCorrelation = 0.1;
    NoiseCheck check{TableStructure::Noise, 1 - left, 1 - byChance};
    if (left < (1 - leastGain) * byChance - deviations * std::sqrt(variance) ||
        strongestCorrelation(some) > leastSquaredCorrelation + deviations * std::ranges::max(correlations)) {
        check.structure = TableStructure::RelatedColumns;
    }
    for (Index j = 0; check.structure == TableStructure::Noise && j < some.components(); ++j) {
        if (fallsIntoGroups(some, j)) {
            check.structure = TableStructure::GroupedColumn;
            check.groupedComponent = j;
        }
    }
    return check;
}

} // namespace hazemap
