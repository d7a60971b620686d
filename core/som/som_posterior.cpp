#include "core/lattice/mean_position.h"
#include "core/som/sample_block.h"
#include "core/som/tiled_codebook.h"

#include <cmath>

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

using kernels::blockRows;

/// The posteriors of one block of rows at a time.
class BlockPosteriors {
public:
    BlockPosteriors(const TiledCodebook& codebook, const Samples& samples, const Metric& metric)
        : codebook_(codebook), block_(samples, metric), stride_(codebook.tiles.size() * codebook.tileSize),
          posterior_(codebook.tileOfCell.size()) {}

    void load(std::span<const Index> rows) {
        const std::array<float, blockRows> unusedLimits{};
        block_.load(rows);
        distances_.resize(rows.size() * stride_);
        for (Index tile = 0; tile < codebook_.tiles.size(); ++tile) {
            kernels::tileDistances(block_.view(), block_.loaded(), codebook_.tile(tile), unusedLimits,
                                   std::span(distances_).subspan(tile * codebook_.tileSize), stride_);
        }
    }

    /// Of the `index`th loaded row; valid until the next call.
    const std::vector<float>& posterior(std::size_t index) {
        for (Index tile = 0; tile < codebook_.tiles.size(); ++tile) {
            std::size_t at = index * stride_ + tile * codebook_.tileSize;
            for (const Index cell : codebook_.cellsOfTile[tile]) {
                posterior_[cell] = -0.5F * std::min(distances_[at++], std::numeric_limits<float>::max());
            }
        }
        const float most = std::ranges::max(posterior_);
        double total = 0;
        for (float& value : posterior_) {
            value = value - most > -60 ? std::exp(value - most) : 0;
            total += value;
        }
        for (float& value : posterior_) {
            value /= static_cast<float>(total);
        }
        return posterior_;
    }

private:
    const TiledCodebook& codebook_;
    SampleBlock block_;
    std::size_t stride_;
    kernels::AlignedVector<float> distances_;
    std::vector<float> posterior_;
};

} // namespace

std::vector<float> SomMap::posterior(const Samples& samples, std::size_t row) const {
    const TiledCodebook tiled(lattice, codebook);
    const Metric metric = posteriorMetric(*this, samples);
    BlockPosteriors block(tiled, samples, metric);
    block.load(std::array{static_cast<Index>(row)});
    return block.posterior(0);
}

Point SomMap::meanPosition(std::span<const float> posterior) const {
    return MeanPosition(lattice)(posterior);
}

std::vector<Point> SomMap::meanPositions(const Samples& samples) const {
    constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();
    const TiledCodebook tiled(lattice, codebook);
    const Metric metric = posteriorMetric(*this, samples);
    const MeanPosition mean(lattice);
    const std::vector<Index> observed = samples.observedRows();
    std::vector<Point> positions(samples.size(), {nowhere, nowhere});
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, observed.size(), 4 * blockRows), [&](const auto& range) {
        BlockPosteriors block(tiled, samples, metric);
        for (std::size_t first = range.begin(); first < range.end(); first += blockRows) {
            const auto rows = std::span(observed).subspan(first, std::min(blockRows, range.end() - first));
            block.load(rows);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                positions[rows[i]] = mean(block.posterior(i));
            }
        }
    });
    return positions;
}

} // namespace hazemap
