#include "core/gtm/frozen_pass.h"

#include "core/gtm/row_sums.h"

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr std::size_t rowsPerBlock = 256;

/// Numbers the columns that are in use from 0, and returns what each was.
std::vector<Index> compactColumns(SparseRows& rows) {
    std::vector<Index> position(rows.columnCount, noIndex);
    for (const Index column : rows.columns) {
        position[column] = 0;
    }
    std::vector<Index> used;
    for (Index column = 0; column < rows.columnCount; ++column) {
        if (position[column] != noIndex) {
            position[column] = static_cast<Index>(used.size());
            used.push_back(column);
        }
    }
    for (Index& column : rows.columns) {
        column = position[column];
    }
    rows.columnCount = static_cast<Index>(used.size());
    return used;
}

struct Block {
    Block(const Posteriors& model, const SparseRows& rows, const TaskRange& range, std::span<const Index> copies = {})
        : posteriors(range.size(), model.table().cols()), summaries(range.size()) {
        model.infer(rows, range.begin(), {copies}, posteriors.from(0), summaries);
    }

    PaddedMatrix posteriors;
    std::vector<PosteriorSummary> summaries;
};

void forEachBlock(std::size_t rows, const auto& work) {
    tbb::parallel_for(TaskRange(0, rows, rowsPerBlock), work, tbb::simple_partitioner());
}

} // namespace

FrozenPass::FrozenPass(const Gtm& model, Counts counts)
    : counts_(std::move(counts)), basis_(model), aspectCount_(model.aspects.cols()) {
    posteriors_.load(model, basis_, compactColumns(counts_.distinct));
}

std::vector<PosteriorSummary> FrozenPass::summaries() const {
    std::vector<PosteriorSummary> all(counts_.size());
    forEachBlock(counts_.size(), [&](const TaskRange& range) {
        std::ranges::copy(Block(posteriors_, counts_.distinct, range).summaries, &all[range.begin()]);
    });
    return all;
}

Matrix<float> FrozenPass::aspectPosteriors() const {
    Matrix<float> all(counts_.size(), aspectCount_);
    forEachBlock(counts_.size(), [&](const TaskRange& range) {
        const Block block(posteriors_, counts_.distinct, range);
        basis_.gather(block.posteriors.from(0), block.posteriors.stride(),
                      all.values().subspan(range.begin() * aspectCount_, range.size() * aspectCount_));
    });
    return all;
}

std::vector<double> FrozenPass::sequentialLogLifts() const {
    std::vector<double> all(counts_.size());
    tbb::parallel_for(std::size_t{0}, all.size(),
                      [&](std::size_t row) { all[row] = posteriors_.sequentialLogLift(counts_.distinct, row); });
    return all;
}

std::vector<float> FrozenPass::meanPointPosterior() const {
    const float share = 1 / static_cast<float>(counts_.merged->distinctOf.size());
    const auto addRows = [&](const TaskRange& range, std::span<float> sums) {
        const Block block(posteriors_, counts_.distinct, range, counts_.trainingCopies);
        for (std::size_t row = 0; row < range.size(); ++row) {
            addScaled(sums, block.posteriors.row(row), share);
        }
    };
    return sumRows(TaskRange(0, counts_.size(), rowsPerBlock), posteriors_.table().cols(), addRows);
}

} // namespace hazemap
