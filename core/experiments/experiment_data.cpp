#include "core/experiments/experiment_data.h"

#include "core/data/indices.h"
#include "core/data/random_bits.h"

namespace hazemap {
namespace {

using Rows = std::span<const Index>;

// Only what the models read is kept.

Dataset someOf(const Sequences& all, Rows rows) {
    Sequences some;
    some.rows.ids = StringList::numbered(rows.size());
    some.symbols = all.symbols;
    some.ordered = all.ordered;
    for (const Index row : rows) {
        some.events.add(all.events[row]);
    }
    return some;
}

Dataset someOf(const Documents& all, Rows rows) {
    Documents some;
    some.rows.ids = StringList::numbered(rows.size());
    some.stems = all.stems;
    some.words = all.words;
    some.texts.offsets.resize(rows.size() + 1);
    some.counts.columnCount = all.counts.columnCount;
    for (const Index row : rows) {
        some.counts.addAll(all.counts, row);
        some.counts.endRow();
    }
    return some;
}

Dataset someOf(const Table& all, Rows rows) {
    return Table{{StringList::numbered(rows.size())},
                 all.columns,
                 pickRows(all.values, rows),
                 all.variances.empty() ? Matrix<double>() : pickRows(all.variances, rows)};
}

std::shared_ptr<const Imported> someOf(const Dataset& all, Rows rows) {
    Dataset some = kindOf(all) == DataKind::Table       ? someOf(std::get<Table>(all), rows)
                   : kindOf(all) == DataKind::Documents ? someOf(std::get<Documents>(all), rows)
                                                        : someOf(std::get<Sequences>(all), rows);
    return std::make_shared<const Imported>(Imported{.data = std::move(some)});
}

/// The surplus ratings are hidden from training like held-out ones, but not scored.
Holdout thinnedRatings(const Ratings& ratings, const Holdout& holdout, double surplusShare, std::uint64_t seed) {
    const std::vector<Offset> surplus =
        holdOutRatings(ratings.byUser, {}, {.fraction = surplusShare, .seed = seed}, holdout.ratings);
    Holdout thin{.scored = holdout.scored};
    std::ranges::merge(holdout.ratings, surplus, std::back_inserter(thin.ratings));
    return thin;
}

} // namespace

ExperimentData thinned(const std::shared_ptr<const Imported>& input, const Split& split, std::size_t trainSize,
                       std::uint64_t seed) {
    const Holdout& holdout = *split.holdout;
    const auto* ratings = std::get_if<Ratings>(&input->data);
    const std::size_t total = ratings != nullptr ? ratings->byUser.entryCount() : rowsOf(input->data).size();
    const std::size_t available = total - holdout.ratings.size() - holdout.rows.size();
    if (trainSize == 0 || trainSize >= available) {
        return {input, split, available};
    }
    // Another stream than the holdout's, so that the two draws are independent.
    const std::uint64_t stream = randomBits(seed, total);
    if (ratings != nullptr) {
        const double surplusShare = 1 - static_cast<double>(trainSize) / static_cast<double>(available);
        const auto thin = std::make_shared<const Holdout>(thinnedRatings(*ratings, holdout, surplusShare, stream));
        return {input, {thin}, total - thin->ratings.size()};
    }
    std::vector<Index> rows = otherRows(total, holdout.rows);
    std::ranges::nth_element(rows, rows.begin() + static_cast<std::ptrdiff_t>(trainSize), {},
                             [stream](Index row) { return randomBits(stream, row); });
    rows.resize(trainSize);
    std::ranges::sort(rows);
    return {someOf(input->data, rows),
            {std::make_shared<const Holdout>(), holdout.rows.empty() ? split.test : someOf(input->data, holdout.rows)},
            trainSize};
}

} // namespace hazemap
