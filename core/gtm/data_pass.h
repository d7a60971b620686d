#pragma once

#include "core/gtm/posteriors.h"

#include <functional>

namespace hazemap {

/// The sufficient statistics that the E step collects for the M step. They are sums over rows, so they can be added.
struct PassStatistics {
    PaddedMatrix expected;      ///< DᵀR, features by points; then the same for any symbol weights; last, the sum of R.
    double trainingLogLift = 0; ///< The sum of the rows' log likelihoods over the global chain's.
    double heldOutLogLift = 0;

    std::span<const float> rowUse() const { return expected.row(expected.rows() - 1).first(expected.cols()); }
    void clear();
    PassStatistics& operator+=(const PassStatistics& other);
};

/// The E step over a training set, a block of rows at a time, so that R is never held for all rows.
///
/// Each sum has one fixed order, whatever the threads do. While DᵀR is small, blocks go to a fixed number of shards
/// that each sum their own; otherwise there is one shard, and the threads share out a block's rows, then its features.
class DataPass {
public:
    /// How a pass over so many rows and features is cut up.
    struct Layout {
        Layout(std::size_t rows, std::size_t features, std::size_t points);

        std::size_t blockRows;
        std::size_t blocks;
        std::size_t shards;
    };

    /// For models of at most `points`. `counts` must outlive the pass. After a stop, discard it.
    DataPass(const Counts& counts, std::size_t points, const std::stop_token& stop);

    /// Writes a summary per distinct row; `longest` is as in Weighting. After a stop the results are partial.
    void run(const Posteriors& posteriors, float longest, std::span<PosteriorSummary> summaries,
             const std::stop_token& stop);

    /// Writes the posteriors of the rows from `first` on, each times its training copies, as Posteriors::infer does.
    using Inference = std::function<void(std::size_t first, std::span<float> out, std::span<PosteriorSummary>)>;
    /// The same pass with posteriors from elsewhere. `lifts` is the table of a simplicial model, and otherwise null.
    void run(std::size_t points, const Inference& infer, const PaddedMatrix* lifts,
             std::span<PosteriorSummary> summaries, const std::stop_token& stop);

    const PassStatistics& statistics() const { return shards_.front().statistics; }

private:
    struct Block {
        std::size_t first = 0;
        std::size_t count = 0;
        std::vector<Index> features; ///< Those that its training rows use.
        SparseRows byFeature;        ///< For each of them, the rows within the block and their counts.
    };
    struct Shard {
        PassStatistics statistics;
        PaddedMatrix responsibilities; ///< Of one block.
    };

    Block blockOf(std::size_t first, std::size_t count) const;
    void addBlock(const Block& block, const PaddedMatrix* lifts, Shard& shard, const std::stop_token& stop) const;
    void addSimplicial(const Block& block, std::size_t at, const PaddedMatrix& lifts, Shard& shard) const;

    const Counts* counts_;
    std::vector<Block> blocks_;
    std::vector<Shard> shards_;
};

} // namespace hazemap
