#include "core/som/sample_block.h"

#include <array>
#include <cmath>

namespace hazemap {
namespace {

using kernels::blockRows;

/// The block's other rows repeat the last one.
void transposeRows(const Matrix<float>& source, std::span<const Index> rows, std::span<float> block) {
    // Several rows at once, so that their cache misses overlap.
    constexpr std::size_t together = 8;
    for (std::size_t first = 0; first < blockRows; first += together) {
        std::array<const float*, together> from{};
        for (std::size_t i = 0; i < together; ++i) {
            from[i] = source.row(rows[std::min(first + i, rows.size() - 1)]).data();
        }
        for (std::size_t j = 0; j < source.cols(); ++j) {
            for (std::size_t i = 0; i < together; ++i) {
                block[j * blockRows + first + i] = from[i][j];
            }
        }
    }
}

/// Without an early exit, so that the compiler vectorises it.
bool hasGaps(std::span<const float> values) {
    unsigned gaps = 0;
    for (const float value : values) {
        gaps += std::isnan(value) ? 1 : 0;
    }
    return gaps > 0;
}

} // namespace

Metric searchMetric(const SomMap& map, const Samples& samples) {
    if (map.method != SomMethod::Weighted) {
        return {};
    }
    Metric metric{map.varianceFloor};
    if (!samples.hasVariances()) {
        std::ranges::transform(map.axisWeights, metric.floor.begin(), [](float weight) { return 1 / weight; });
    }
    return metric;
}

Metric posteriorMetric(const SomMap& map, const Samples& samples) {
    return {map.method == SomMethod::Weighted ? searchMetric(map, samples).floor : map.varianceFloor,
            map.priorVariance};
}

SampleBlock::SampleBlock(const Samples& samples, const Metric& metric)
    : samples_(samples), metric_(metric), values_(samples.components() * blockRows), weights_(values_.size()) {}

void SampleBlock::load(std::span<const Index> rows) {
    loaded_ = ~kernels::RowSet{0} >> (blockRows - rows.size());
    transposeRows(samples_.means, rows, values_);
    weighted_ = !metric_.floor.empty();
    if (weighted_) {
        weighByPrecision(rows);
    }
    if (hasGaps(values_)) {
        maskGaps();
    }
}

kernels::RowBlock SampleBlock::view() const {
    return {values_, weighted_ ? std::span<const float>(weights_) : std::span<const float>()};
}

void SampleBlock::weighByPrecision(std::span<const Index> rows) {
    if (samples_.hasVariances()) {
        transposeRows(samples_.variances, rows, weights_);
    } else {
        std::ranges::fill(weights_, 0.0F);
    }
    for (std::size_t j = 0; j < samples_.components(); ++j) {
        const float floor = metric_.floor[j];
        const float added = metric_.added.empty() ? 0 : metric_.added[j];
        for (float& cell : std::span(weights_).subspan(j * blockRows, blockRows)) {
            cell = 1 / (std::max(cell, floor) + added);
        }
    }
}

void SampleBlock::maskGaps() {
    if (!weighted_) {
        std::ranges::fill(weights_, 1.0F);
        weighted_ = true;
    }
    for (std::size_t at = 0; at < values_.size(); ++at) {
        const float value = values_[at];
        const float weight = weights_[at];
        weights_[at] = std::isnan(value) ? 0 : weight;
        values_[at] = std::isnan(value) ? 0 : value;
    }
}

} // namespace hazemap
