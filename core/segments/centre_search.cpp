#include "core/segments/centre_search.h"

#include "core/data/indices.h"
#include "core/data/random_bits.h"

#include <tbb/parallel_for.h>

namespace hazemap {
namespace {

constexpr Index groupCount = 192;
constexpr std::size_t swapsPerChain = 30;
/// The share of the weight that may still move when a solution counts as settled.
constexpr double settledShare = 0.002;

Clustering gatherGroups(const KMeans& rows, std::uint64_t seed) {
    const KMeans some = rows.subset(sampleByWeight(rows.weights(), 10 * groupCount, seed));
    return rows.refine(some.start(groupCount, ~seed), 0.5);
}

WeightedRows groupsAsRows(const Clustering& groups, std::span<const float> weights) {
    const std::vector<double> masses = weightPerLabel(groups.labels, weights, groups.centres.rows());
    return {firstIndices(masses.size()), {masses.begin(), masses.end()}};
}

} // namespace

CentreSearch::CentreSearch(const KMeans& rows, std::uint64_t seed)
    : rows_(rows), seed_(seed), groups_(gatherGroups(rows, seed)),
      ofGroups_(groups_.centres, groupsAsRows(groups_, rows.weights())) {}

Matrix<float> CentreSearch::searchGroups(Index count, std::uint64_t seed) const {
    const std::span<const float> weights = ofGroups_.weights();
    Clustering best = ofGroups_.refine(ofGroups_.start(count, seed));
    std::vector<float> chances(weights.size());
    for (std::size_t swap = 0; swap < swapsPerChain; ++swap) {
        std::ranges::transform(weights, best.distances, chances.begin(), std::multiplies());
        const Index group = KMeans::draw(chances, randomBits(~seed, swap));
        if (group == noIndex) {
            break;
        }
        Matrix<float> centres = best.centres;
        std::ranges::copy(ofGroups_.point(group), centres.row(swap % centres.rows()).begin());
        Clustering tried = ofGroups_.refine(std::move(centres));
        if (tried.scatter(weights) < best.scatter(weights)) {
            best = std::move(tried);
        }
    }
    return std::move(best.centres);
}

Clustering CentreSearch::best(Index count, std::size_t chains) const {
    std::vector<Clustering> found(chains);
    tbb::parallel_for(std::size_t{0}, chains, [&](std::size_t chain) {
        const std::uint64_t seed = randomBits(seed_, count * chains + chain);
        // The groups are too coarse for very many centres.
        found[chain] =
            rows_.refine(count < groupCount / 4 ? searchGroups(count, seed) : rows_.start(count, seed), settledShare);
    });
    return std::move(
        *std::ranges::min_element(found, {}, [this](const Clustering& run) { return run.scatter(rows_.weights()); }));
}

} // namespace hazemap
