#include "core/experiments/experiment_data.h"

#include "core/data/indices.h"
#include "core/data/random_bits.h"
#include "core/data/subset.h"

namespace hazemap {
namespace {

/// The surplus ratings are hidden from training like held-out ones, but not scored.
Holdout thinnedRatings(const SparseRows& byUser, const Holdout& holdout, double surplusShare, std::uint64_t seed) {
    const std::vector<Offset> surplus =
        holdOutRatings(byUser, {}, {.fraction = surplusShare, .seed = seed}, holdout.ratings);
    Holdout thin{.scored = holdout.scored};
    std::ranges::merge(holdout.ratings, surplus, std::back_inserter(thin.ratings));
    return thin;
}

} // namespace

ExperimentData thinned(const std::shared_ptr<const Imported>& input, const Split& split, std::size_t trainSize,
                       std::uint64_t seed) {
    const Holdout& holdout = *split.holdout;
    const auto* ratings = pairsOf(input->data);
    const std::size_t total = ratings != nullptr ? ratings->byUser.entryCount() : rowsOf(input->data).size();
    const std::size_t available = total - holdout.ratings.size() - holdout.rows.size();
    if (trainSize == 0 || trainSize >= available) {
        return {input, split, available};
    }
    // Another stream than the holdout's, so that the two draws are independent.
    const std::uint64_t stream = randomBits(seed, total);
    if (ratings != nullptr) {
        const double surplusShare = 1 - static_cast<double>(trainSize) / static_cast<double>(available);
        const auto thin =
            std::make_shared<const Holdout>(thinnedRatings(ratings->byUser, holdout, surplusShare, stream));
        return {input, {thin}, total - thin->ratings.size()};
    }
    std::vector<Index> rows = otherRows(total, holdout.rows);
    std::ranges::nth_element(rows, rows.begin() + static_cast<std::ptrdiff_t>(trainSize), {},
                             [stream](Index row) { return randomBits(stream, row); });
    rows.resize(trainSize);
    std::ranges::sort(rows);
    return {std::make_shared<const Imported>(Imported{.data = subsetOf(input->data, rows)}),
            {std::make_shared<const Holdout>(), split.test},
            trainSize};
}

} // namespace hazemap
