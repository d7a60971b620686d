#include "core/gtm/frozen_pass.h"

#include "core/gtm/row_sums.h"

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr std::size_t rowsPerBlock = 256;

struct InferredBlock {
    InferredBlock(const Posteriors& model, const Counts& rows, const TaskRange& range,
                  std::span<const Index> copies = {})
        : posteriors(range.size(), model.table().cols()), summaries(range.size()) {
        model.infer(rows, range.begin(), {copies}, posteriors.values(), summaries);
    }

    PaddedMatrix posteriors;
    std::vector<PosteriorSummary> summaries;
};

void forEachBlock(std::size_t rows, const auto& work) {
    tbb::parallel_for(TaskRange(0, rows, rowsPerBlock), work, tbb::simple_partitioner());
}

} // namespace

FrozenPass::FrozenPass(const Gtm& model, Counts counts, std::span<const Index> points)
    : counts_(std::move(counts)), basis_(model, points), aspectCount_(model.aspects.cols()) {
    posteriors_.load(model, basis_, counts_.compact());
}

std::vector<PosteriorSummary> FrozenPass::summaries() const {
    std::vector<PosteriorSummary> all(counts_.size());
    forEachBlock(counts_.size(), [&](const TaskRange& range) {
        std::ranges::copy(InferredBlock(posteriors_, counts_, range).summaries, &all[range.begin()]);
    });
    return all;
}

Matrix<float> FrozenPass::aspectPosteriors() const {
    Matrix<float> all(counts_.size(), aspectCount_);
    forEachBlock(counts_.size(), [&](const TaskRange& range) {
        const InferredBlock block(posteriors_, counts_, range);
        basis_.gather(block.posteriors.values(), block.posteriors.stride(),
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
        const InferredBlock block(posteriors_, counts_, range, counts_.trainingCopies);
        for (std::size_t row = 0; row < range.size(); ++row) {
            addScaled(sums, block.posteriors.row(row), share);
        }
    };
    return sumRows(TaskRange(0, counts_.size(), rowsPerBlock), posteriors_.table().cols(), addRows);
}

} // namespace hazemap
