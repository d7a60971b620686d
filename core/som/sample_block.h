#pragma once

#include "core/kernels/aligned_vector.h"
#include "core/kernels/som_search.h"
#include "core/som/som_map.h"

namespace hazemap {

/// Weighs a cell's squared difference by `1 / (max(variance, floor) + added)`. Left empty, it is Euclidean.
struct Metric {
    std::vector<float> floor;
    std::vector<float> added; ///< May be empty.
};

/// The metric in which `map` finds the winners of `samples`.
Metric searchMetric(const SomMap& map, const Samples& samples);
/// The metric whose distance is −2 log P(sample | neuron), up to a constant per sample.
Metric posteriorMetric(const SomMap& map, const Samples& samples);

/// Up to `kernels::blockRows` samples, laid out for the search kernels.
class SampleBlock {
public:
    /// Both must outlive the block.
    SampleBlock(const Samples& samples, const Metric& metric);

    void load(std::span<const Index> rows);
    kernels::RowBlock view() const;
    kernels::RowSet loaded() const { return loaded_; }

private:
    void weighByPrecision(std::span<const Index> rows);
    void maskGaps();

    const Samples& samples_;
    const Metric& metric_;
    kernels::AlignedVector<float> values_;
    kernels::AlignedVector<float> weights_;
    kernels::RowSet loaded_ = 0;
    bool weighted_ = false;
};

} // namespace hazemap
