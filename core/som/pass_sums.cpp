#include "core/som/pass_sums.h"

#include "core/data/groups.h"

#include <cmath>
#include <functional>

#include <tbb/blocked_range.h>
#include <tbb/parallel_reduce.h>

namespace hazemap {
namespace {

/// Members lie all over the samples, so the processor cannot guess which come next.
void prefetchRow(const Samples& samples, Index row) {
    kernels::prefetch(samples.means.row(row));
    if (samples.hasVariances()) {
        kernels::prefetch(samples.variances.row(row));
    }
}

} // namespace

FitSums& FitSums::operator+=(const FitSums& other) {
    distance += other.distance;
    std::ranges::transform(spread, other.spread, spread.begin(), std::plus());
    return *this;
}

PassSums& PassSums::operator+=(const PassSums& other) {
    std::ranges::transform(pullAndMass.values(), other.pullAndMass.values(), pullAndMass.values().begin(), std::plus());
    fit += other.fit;
    return *this;
}

kernels::MatchedSample matchedSample(const SomMap& map, const Samples& samples, Index row,
                                     std::span<const float> neuron) {
    return {.mean = samples.means.row(row),
            .variance = samples.hasVariances() ? samples.variances.row(row) : std::span(map.varianceFloor),
            .varianceFloor = map.varianceFloor,
            .neuron = neuron,
            .priorVariance = map.priorVariance,
            .towardsPosterior = map.method == SomMethod::Psom,
            .weighted = map.method == SomMethod::Weighted};
}

// Each neuron sums its own members in their order, so that no thread needs a copy of the sums and none changes them.
PassSums sumPass(const SomMap& map, const Samples& samples, std::span<const Index> cellOfRow,
                 const std::stop_token& stop) {
    constexpr std::size_t lookAhead = 4;
    const std::size_t components = samples.components();
    const Groups members = Groups::invert(cellOfRow, map.lattice.size());
    PassSums sums{Matrix<double>(members.size(), 2 * components)};
    const auto addCells = [&](const tbb::blocked_range<Index>& cells, FitSums fit) {
        for (Index cell = cells.begin(); cell < cells.end() && !stop.stop_requested(); ++cell) {
            const auto both = sums.pullAndMass.row(cell);
            for (Offset at = members.offsets[cell]; at < members.offsets[cell + 1]; ++at) {
                prefetchRow(samples, members.entries[std::min<Offset>(at + lookAhead, members.entries.size() - 1)]);
                const auto sample = matchedSample(map, samples, members.entries[at], map.codebook.row(cell));
                fit.distance +=
                    std::sqrt(kernels::addSample(sample, both.first(components), both.last(components), fit.spread));
            }
        }
        return fit;
    };
    const tbb::blocked_range<Index> cells(0, map.lattice.size(), map.lattice.size() / 64 + 1);
    sums.fit = tbb::parallel_deterministic_reduce(cells, FitSums{0, std::vector<double>(components)}, addCells,
                                                  [](FitSums left, const FitSums& right) { return left += right; });
    return sums;
}

} // namespace hazemap
