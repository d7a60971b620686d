#include "core/gtm/chain.h"

#include <tbb/parallel_for.h>

#include <numeric>
#include <utility>

namespace hazemap {
namespace {

constexpr double unigramPseudoCount = 0.1;
constexpr double leastBackOffCount = 5;

/// The steps of the training rows.
struct Steps {
    const Chain& chain;
    const SymbolRows& rows;
    const std::vector<bool>& heldOut;
    const std::stop_token& stop;
    std::vector<Index> codes = chain.vocabulary.encode(rows.symbols());

    void forEach(auto&& visit) const {
        for (std::size_t row = 0; row < rows.size() && !stop.stop_requested(); ++row) {
            if (heldOut.empty() || !heldOut[row]) {
                chain.forEachStep(rows, row, codes, Extent::Whole, visit);
            }
        }
    }
};

void appendCounts(std::span<const double> counts, SparseRows& rows) {
    for (Index outcome = 0; outcome < counts.size(); ++outcome) {
        if (counts[outcome] > 0) {
            rows.add(outcome, static_cast<float>(counts[outcome]));
        }
    }
    rows.endRow();
}

/// Contexts by outcomes. Sorts the steps by context first, since a dense table may not fit.
SparseRows countPairs(const Steps& steps, std::span<const Offset> contextTotals) {
    Groups followers{std::vector<Offset>(contextTotals.size() + 1)};
    std::partial_sum(contextTotals.begin(), contextTotals.end(), followers.offsets.begin() + 1);
    followers.entries.resize(followers.offsets.back());
    std::vector<Offset> next = followers.offsets;
    steps.forEach([&](Index context, Index outcome, float) { followers.entries[next[context]++] = outcome; });

    SparseRows pairs;
    std::vector<double> counts;
    for (std::size_t context = 0; context < followers.size() && !steps.stop.stop_requested(); ++context) {
        counts.assign(steps.chain.outcomeCount(), 0);
        for (const Index outcome : followers[context]) {
            ++counts[outcome];
        }
        appendCounts(counts, pairs);
    }
    return pairs;
}

std::vector<float> unigramOf(std::vector<double> counts, const Vocabulary& vocabulary) {
    if (vocabulary.pools) {
        // Good and Turing: a new symbol is about as likely as all those that were seen once.
        counts[vocabulary.other()] +=
            static_cast<double>(std::count(counts.begin(), counts.begin() + vocabulary.other(), 1.0));
    }
    for (double& count : counts) {
        count += unigramPseudoCount;
    }
    const double total = std::reduce(counts.begin(), counts.end());
    std::vector<float> unigram(counts.size());
    std::ranges::transform(counts, unigram.begin(), [&](double count) { return static_cast<float>(count / total); });
    return unigram;
}

Groups commonestPairs(const SparseRows& counts, std::size_t maxPairs) {
    const float tooRare = tooRareCount(counts.values, maxPairs);
    Groups pairs;
    for (std::size_t context = 0; context < counts.rowCount(); ++context) {
        for (Offset entry = counts.offsets[context]; entry < counts.offsets[context + 1]; ++entry) {
            if (counts.values[entry] > tooRare) {
                pairs.entries.push_back(counts.columns[entry]);
            }
        }
        pairs.offsets.push_back(pairs.entries.size());
    }
    return pairs;
}

/// Turns one context's counts in `seen` into G, and fills in its `backOff` and `global`.
void smoothContext(Chain& chain, Index context) {
    const auto outcomes = chain.seen.columnsOf(context);
    const auto values = std::span(chain.seen.values).subspan(chain.seen.offsets[context], outcomes.size());
    // As for symbols: the more pairs were seen just once, the likelier a new one is.
    const double borrowed = leastBackOffCount + static_cast<double>(std::ranges::count(values, 1.0F));
    const double total = std::accumulate(values.begin(), values.end(), borrowed);
    chain.backOff[context] = static_cast<float>(borrowed / total);
    for (std::size_t position = 0; position < values.size(); ++position) {
        values[position] =
            static_cast<float>((values[position] + borrowed * chain.unigram[outcomes[position]]) / total);
    }

    std::vector<float> rest = chain.probabilities(context);
    Index feature = chain.firstFeature(context);
    for (const Index outcome : chain.modelled[context]) {
        chain.global[feature++] = std::exchange(rest[outcome], 0.0F);
    }
    chain.global[feature] = static_cast<float>(std::reduce(rest.begin(), rest.end(), 0.0));
}

} // namespace

float tooRareCount(std::span<const float> counts, std::size_t most) {
    if (counts.size() <= most) {
        return 0;
    }
    std::vector<float> sorted(counts.begin(), counts.end());
    std::ranges::nth_element(sorted, sorted.begin() + static_cast<std::ptrdiff_t>(most), std::greater());
    return sorted[most];
}

Chain Chain::estimate(Vocabulary vocabulary, Index order, bool endState, const SymbolRows& rows,
                      const std::vector<bool>& heldOut, std::size_t maxPairs, const std::stop_token& stop) {
    Chain chain{std::move(vocabulary), rows.ordered() ? order : 0, endState && !rows.areDocuments()};
    const Steps steps{chain, rows, heldOut, stop};
    std::vector<double> outcomeTotals(chain.outcomeCount());
    std::vector<Offset> contextTotals(chain.contextCount());
    steps.forEach([&](Index context, Index outcome, float count) {
        outcomeTotals[outcome] += count;
        ++contextTotals[context];
    });
    if (chain.order == 0) {
        appendCounts(outcomeTotals, chain.seen);
    } else {
        chain.seen = countPairs(steps, contextTotals);
    }
    if (stop.stop_requested()) {
        return chain;
    }

    chain.seen.columnCount = chain.outcomeCount();
    chain.unigram = unigramOf(std::move(outcomeTotals), chain.vocabulary);
    chain.modelled = commonestPairs(chain.seen, maxPairs);
    chain.backOff.resize(chain.contextCount());
    chain.global.resize(chain.featureCount());
    tbb::parallel_for(Index{0}, chain.contextCount(), [&](Index context) {
        if (!stop.stop_requested()) {
            smoothContext(chain, context);
        }
    });
    return chain;
}

} // namespace hazemap
