#include "core/kernels/responsibilities.h"
#include "core/lattice/mean_position.h"
#include "core/som/sample_block.h"
#include "core/som/tiled_codebook.h"

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

using kernels::blockRows;

/// A map laid out for the softmax kernel: in slots that follow the tiles, of which those without a neuron are
/// impossible.
struct Slots {
    explicit Slots(const SomMap& map)
        : tiled(map.lattice, map.codebook), count((tiled.tiles.size() * tiled.tileSize + 15) / 16 * 16),
          slotOfCell(map.lattice.size()), logPrior(count, -std::numeric_limits<float>::infinity()), terms(4, count) {
        const MeanPosition mean(map.lattice);
        for (Index tile = 0; tile < tiled.tiles.size(); ++tile) {
            std::size_t slot = tile * tiled.tileSize;
            for (const Index cell : tiled.cellsOfTile[tile]) {
                slotOfCell[cell] = slot;
                logPrior[slot] = 0;
                const auto cellTerms = mean.termsOf(cell);
                for (std::size_t term = 0; term < cellTerms.size(); ++term) {
                    terms(term, slot) = cellTerms[term];
                }
                ++slot;
            }
        }
    }

    TiledCodebook tiled;
    std::size_t count;
    std::vector<std::size_t> slotOfCell;
    std::vector<float> logPrior;
    Matrix<float> terms;
};

/// The posteriors of one block of rows at a time.
class BlockPosteriors {
public:
    BlockPosteriors(const Slots& slots, const Samples& samples, const Metric& metric)
        : slots_(slots), block_(samples, metric) {}

    void compute(std::span<const Index> rows) {
        const TiledCodebook& tiled = slots_.tiled;
        const std::array<float, blockRows> unusedLimits{};
        block_.load(rows);
        values_.resize(rows.size() * slots_.count);
        for (Index tile = 0; tile < tiled.tiles.size(); ++tile) {
            kernels::tileDistances(block_.view(), block_.loaded(), tiled.tile(tile), unusedLimits,
                                   std::span(values_).subspan(tile * tiled.tileSize), slots_.count);
        }
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const auto row = std::span(values_).subspan(index * slots_.count, slots_.count);
            // A row so far out that every distance overflows is equally far from all neurons.
            std::ranges::transform(row, row.begin(), [](float distance) { return std::min(distance, 1e38F); });
            means_[index] = kernels::softmax({row, slots_.logPrior, slots_.terms.values(), -0.5F}, row).means;
        }
    }

    float probability(std::size_t index, Index cell) const {
        return values_[index * slots_.count + slots_.slotOfCell[cell]];
    }
    const MeanPosition::Terms& means(std::size_t index) const { return means_[index]; }

private:
    const Slots& slots_;
    SampleBlock block_;
    kernels::AlignedVector<float> values_; ///< Rows by slots: distances, which then become probabilities.
    std::array<MeanPosition::Terms, blockRows> means_{};
};

} // namespace

std::vector<float> SomMap::posterior(const Samples& samples, std::size_t row) const {
    const Slots slots(*this);
    const Metric metric = posteriorMetric(*this, samples);
    BlockPosteriors block(slots, samples, metric);
    block.compute(std::array{static_cast<Index>(row)});
    std::vector<float> probabilities(lattice.size());
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        probabilities[cell] = block.probability(0, cell);
    }
    return probabilities;
}

Point SomMap::meanPosition(std::span<const float> posterior) const {
    const MeanPosition mean(lattice);
    MeanPosition::Terms sums{};
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        std::ranges::transform(sums, mean.termsOf(cell), sums.begin(),
                               [&](float sum, float term) { return sum + posterior[cell] * term; });
    }
    return mean.fromMeans(sums).mean;
}

std::vector<Point> SomMap::meanPositions(const Samples& samples) const {
    constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();
    const Slots slots(*this);
    const Metric metric = posteriorMetric(*this, samples);
    const MeanPosition mean(lattice);
    const std::vector<Index> observed = samples.observedRows();
    std::vector<Point> positions(samples.size(), {nowhere, nowhere});
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, observed.size(), 4 * blockRows), [&](const auto& range) {
        BlockPosteriors block(slots, samples, metric);
        for (std::size_t first = range.begin(); first < range.end(); first += blockRows) {
            const auto rows = std::span(observed).subspan(first, std::min(blockRows, range.end() - first));
            block.compute(rows);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                positions[rows[i]] = mean.fromMeans(block.means(i)).mean;
            }
        }
    });
    return positions;
}

} // namespace hazemap
