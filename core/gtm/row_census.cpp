#include "core/gtm/row_census.h"

#include "core/data/random_bits.h"

#include <bit>
#include <utility>

namespace hazemap {
namespace {

/// Tells whether a hash is new. It is wrong for about one in sixteen at most, and only by saying no.
class SeenHashes {
public:
    explicit SeenHashes(std::size_t most) : bits_(std::bit_ceil(16 * most + 1)) {}

    bool isNew(std::uint64_t hash) {
        auto bit = bits_[hash & (bits_.size() - 1)];
        const bool seen = bit;
        bit = true;
        return !seen;
    }

private:
    std::vector<bool> bits_;
};

double distinctCount(std::vector<std::uint64_t>& values) {
    std::ranges::sort(values);
    return static_cast<double>(std::unique(values.begin(), values.end()) - values.begin());
}

} // namespace

RowCensus RowCensus::of(const SymbolRows& data, const GtmOptions& options) {
    const Chain chain{Vocabulary::choose(data, {}, options.maxSymbols), data.ordered() ? options.order : 0,
                      options.endState && !data.areDocuments()};
    const std::vector<Index> codes = chain.vocabulary.encode(data.symbols());
    RowCensus census{.rows = static_cast<double>(data.size()),
                     .symbols = static_cast<double>(chain.vocabulary.size()),
                     .contexts = static_cast<double>(chain.contextCount())};

    SeenHashes seenPairs(
        std::min(data.entryCount() + data.size(), std::size_t{chain.contextCount()} * chain.outcomeCount()));
    SeenHashes seenRows(data.size());
    std::vector<std::size_t> lastRowOf(chain.outcomeCount(), data.size());
    std::vector<std::uint64_t> pairs;
    for (std::size_t row = 0; row < data.size(); ++row) {
        pairs.clear();
        std::uint64_t rowHash = 0; // A sum, since rows are merged whatever the order of their pairs.
        double outcomes = 0;
        chain.forEachStep(data, row, codes, Extent::Whole, [&](Index context, Index outcome, float count) {
            const std::uint64_t pair = randomBits(0, std::uint64_t{context} << 32U | outcome);
            pairs.push_back(pair);
            rowHash += randomBits(pair, std::bit_cast<std::uint32_t>(count));
            outcomes += std::exchange(lastRowOf[outcome], row) != row ? 1 : 0;
        });
        census.steps += static_cast<double>(pairs.size());

        if (seenRows.isNew(rowHash)) {
            ++census.distinctRows;
            for (const std::uint64_t pair : pairs) {
                census.pairs += seenPairs.isNew(pair) ? 1 : 0;
            }
            census.pairEntries += chain.order == 0 ? outcomes : distinctCount(pairs);
            census.symbolEntries += outcomes;
        }
    }
    return census;
}

} // namespace hazemap
