#include "core/gtm/data_pass.h"

#include "core/gtm/row_sums.h"

#include <tbb/parallel_for.h>

#include <bit>

namespace hazemap {
namespace {

// In floats. A small table and its block of R fit a core's own cache; a large block fits the shared one.
constexpr std::size_t smallTable = 256 * std::size_t{1024};
constexpr std::size_t smallBlock = 100 * std::size_t{1024};
constexpr std::size_t largeBlock = 800 * std::size_t{1024};

constexpr std::size_t rowsPerTask = 64;
constexpr std::size_t featuresPerTask = 512;

/// Calls work(first, count) for runs of at most `grain`.
void forEachRun(std::size_t total, std::size_t grain, const std::stop_token& stop, const auto& work) {
    const auto run = [&](std::size_t first) {
        if (!stop.stop_requested()) {
            work(first, std::min(grain, total - first));
        }
    };
    if (total > grain) {
        tbb::parallel_for(std::size_t{0}, total, grain, run);
    } else if (total > 0) {
        run(0);
    }
}

} // namespace

void PassStatistics::clear() {
    forEachRun(expected.rows(), featuresPerTask, {}, [&](std::size_t first, std::size_t count) {
        std::ranges::fill(expected.from(first).first(count * expected.stride()), 0.0F);
    });
    trainingLogLift = 0;
    heldOutLogLift = 0;
}

PassStatistics& PassStatistics::operator+=(const PassStatistics& other) {
    addScaled(expected.values(), other.expected.values());
    trainingLogLift += other.trainingLogLift;
    heldOutLogLift += other.heldOutLogLift;
    return *this;
}

DataPass::Layout::Layout(std::size_t rows, std::size_t features, std::size_t points) {
    const bool small = features * points <= smallTable;
    blockRows = std::clamp<std::size_t>((small ? smallBlock : largeBlock) / points, 16, 4096);
    blocks = (rows + blockRows - 1) / blockRows;
    shards = small ? std::clamp<std::size_t>(std::bit_floor(blocks / 12), 2, 32) : 1;
}

DataPass::DataPass(const Counts& counts, std::size_t points, const std::stop_token& stop) : counts_(&counts) {
    const std::size_t features = counts.distinct.columnCount + counts.symbolWeights.columnCount;
    const Layout layout(counts.size(), features, points);
    blocks_.resize(layout.blocks);
    forEachRun(counts.size(), layout.blockRows, stop, [&](std::size_t first, std::size_t count) {
        blocks_[first / layout.blockRows] = blockOf(first, count);
    });

    shards_.resize(layout.shards);
    for (Shard& shard : shards_) {
        if (!stop.stop_requested()) {
            shard.statistics.expected = PaddedMatrix(features + 1, points);
            shard.responsibilities = PaddedMatrix(std::min(layout.blockRows, counts.size()), points);
        }
    }
}

DataPass::Block DataPass::blockOf(std::size_t first, std::size_t count) const {
    const SparseRows& all = counts_->distinct;
    const SparseRows& symbols = counts_->symbolWeights;
    SparseRows rows{all.columnCount + symbols.columnCount + 1};
    for (std::size_t row = first; row < first + count; ++row) {
        if (counts_->trainingCopies[row] > 0) {
            rows.addAll(all, row);
            for (std::size_t at = 0; counts_->weighsSymbols() && at < symbols.sizeOf(row); ++at) {
                rows.add(all.columnCount + symbols.columnsOf(row)[at], symbols.valuesOf(row)[at]);
            }
            rows.add(rows.columnCount - 1, 1);
        }
        rows.endRow();
    }

    Block block{first, count, {}, rows.transposed()};
    std::vector<Offset> offsets{0};
    for (Index feature = 0; feature < rows.columnCount; ++feature) {
        if (block.byFeature.sizeOf(feature) > 0) {
            block.features.push_back(feature);
            offsets.push_back(block.byFeature.offsets[feature + 1]);
        }
    }
    block.features.shrink_to_fit();
    block.byFeature.offsets = std::vector(offsets);
    return block;
}

void DataPass::run(const Posteriors& posteriors, float longest, std::span<PosteriorSummary> summaries,
                   const std::stop_token& stop) {
    const Weighting weighting{counts_->trainingCopies, longest};
    const auto infer = [&](std::size_t first, std::span<float> out, std::span<PosteriorSummary> some) {
        posteriors.infer(*counts_, first, weighting, out, some);
    };
    run(posteriors.table().cols(), infer, posteriors.isSimplicial() ? &posteriors.table() : nullptr, summaries, stop);
}

void DataPass::run(std::size_t points, const Inference& infer, const PaddedMatrix* lifts,
                   std::span<PosteriorSummary> summaries, const std::stop_token& stop) {
    tbb::parallel_for(std::size_t{0}, shards_.size(), [&](std::size_t index) {
        Shard& shard = shards_[index];
        const std::size_t grain = shards_.size() == 1 ? rowsPerTask : shard.responsibilities.rows();
        shard.responsibilities.reshape(shard.responsibilities.rows(), points);
        shard.statistics.expected.reshape(shard.statistics.expected.rows(), points);
        shard.statistics.clear();
        for (std::size_t at = index; at < blocks_.size() && !stop.stop_requested(); at += shards_.size()) {
            const Block& block = blocks_[at];
            forEachRun(block.count, grain, stop, [&](std::size_t first, std::size_t count) {
                infer(block.first + first, shard.responsibilities.from(first),
                      summaries.subspan(block.first + first, count));
            });
            addBlock(block, lifts, shard, stop);
            for (std::size_t row = block.first; row < block.first + block.count; ++row) {
                const double logLift = summaries[row].logTotal;
                shard.statistics.trainingLogLift += counts_->trainingCopies[row] * logLift;
                shard.statistics.heldOutLogLift += counts_->heldOutCopies[row] * logLift;
            }
        }
    });
    for (std::size_t index = 1; index < shards_.size(); ++index) {
        shards_.front().statistics += shards_[index].statistics;
    }
}

void DataPass::addBlock(const Block& block, const PaddedMatrix* lifts, Shard& shard,
                        const std::stop_token& stop) const {
    PaddedMatrix& expected = shard.statistics.expected;
    forEachRun(block.features.size(), featuresPerTask, stop, [&](std::size_t first, std::size_t count) {
        // The sum of R is the same for every kind of model.
        for (; lifts != nullptr && count > 0 && block.features[first] + 1 < expected.rows(); --count) {
            addSimplicial(block, first++, *lifts, shard);
        }
        kernels::addSparseProduct(viewOf(block.byFeature, first, count), shard.responsibilities.values(),
                                  expected.stride(), std::span(block.features).subspan(first), expected.values());
    });
}

/// Here each step, rather than each row, is shared out among the aspects.
void DataPass::addSimplicial(const Block& block, std::size_t at, const PaddedMatrix& lifts, Shard& shard) const {
    const Index feature = block.features[at];
    for (Offset entry = block.byFeature.offsets[at]; entry < block.byFeature.offsets[at + 1]; ++entry) {
        const Index row = block.byFeature.columns[entry];
        const auto copies = static_cast<float>(counts_->trainingCopies[block.first + row]);
        kernels::addShares(lifts.row(feature), shard.responsibilities.row(row), copies * block.byFeature.values[entry],
                           shard.statistics.expected.row(feature));
    }
}

} // namespace hazemap
