#include "core/gtm/back_off_chain.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace hazemap {
namespace {

/// Taken off every count, as in absolute discounting: what was seen once is mostly chance.
constexpr float countDiscount = 0.75F;

/// The counted rows in one run, each as a start mark, its symbols and its end, if the chain has an end state. Both
/// marks are the vocabulary's size. `outcomes` lists the positions that follow a start mark within a row.
struct StepText {
    StepText(const Chain& global, const SymbolRows& rows, const std::vector<bool>& leftOut) {
        const std::vector<Index> codes = global.vocabulary.encode(rows.symbols());
        const std::size_t every = 1 + (rows.entryCount() + rows.size()) / BackOffChain::mostSteps;
        symbols.reserve((rows.entryCount() + 2 * rows.size()) / every);
        outcomes.reserve((rows.entryCount() + rows.size()) / every);
        for (std::size_t row = 0; row < rows.size() && outcomes.size() < BackOffChain::mostSteps; row += every) {
            if (!leftOut[row]) {
                symbols.push_back(global.end());
                global.forEachStep(rows, row, codes, Extent::Whole, [&](Index, Index outcome, float) {
                    outcomes.push_back(static_cast<Index>(symbols.size()));
                    symbols.push_back(outcome);
                });
            }
        }
    }

    std::vector<Index> symbols;
    std::vector<Index> outcomes;
};

/// Counts the symbols at some distance before positions of a text, in time that does not grow with the vocabulary.
class SymbolTally {
public:
    SymbolTally(std::span<const Index> text, Index symbolCount) : text_(text), counts_(symbolCount) {}

    /// The symbols that occur, ascending. Each one's count must be taken, or reset, before the next call.
    std::span<const Index> count(std::span<const Index> positions, Index distance) {
        present_.clear();
        for (const Index position : positions) {
            if (const Index symbol = text_[position - distance]; counts_[symbol]++ == 0) {
                present_.push_back(symbol);
            }
        }
        std::ranges::sort(present_);
        return present_;
    }
    Index take(Index symbol) { return std::exchange(counts_[symbol], 0); }

    /// Appends a group to `parts` for each symbol that stands at the distance before at least `least` positions, and
    /// the symbol itself to `symbols`.
    void split(std::span<const Index> positions, Index distance, Index least, Groups& parts,
               std::vector<Index>& symbols) {
        for (const Index symbol : count(positions, distance)) {
            const Index size = std::exchange(counts_[symbol], noIndex);
            if (size >= least) {
                counts_[symbol] = static_cast<Index>(parts.offsets.back());
                parts.offsets.push_back(parts.offsets.back() + size);
                symbols.push_back(symbol);
            }
        }
        parts.entries.resize(parts.offsets.back());
        for (const Index position : positions) {
            if (Index& next = counts_[text_[position - distance]]; next != noIndex) {
                parts.entries[next++] = position;
            }
        }
        for (const Index symbol : present_) {
            counts_[symbol] = 0;
        }
    }

private:
    std::span<const Index> text_;
    std::vector<Index> counts_;
    std::vector<Index> present_;
};

/// The positions of the outcomes after each of the global chain's contexts.
Groups positionsByContext(const Chain& global, StepText& text, SymbolTally& tally) {
    if (global.order == 0) {
        return {{0, text.outcomes.size()}, std::move(text.outcomes)};
    }
    Groups parts;
    std::vector<Index> contexts;
    tally.split(std::exchange(text.outcomes, {}), 1, 1, parts, contexts);
    std::vector<Offset> offsets(global.contextCount() + 1);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        offsets[contexts[part] + 1] = parts[part].size();
    }
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    return {std::move(offsets), std::move(parts.entries)};
}

/// Adds the histories of one order, and returns the positions after each. `shorter` has those of the order below.
Groups addOrder(BackOffChain& chain, Index order, const Groups& shorter, const StepText& text, SymbolTally& tally) {
    const Index startMark = chain.counts.columnCount - 1;
    Groups seen;
    seen.entries.reserve(shorter.entries.size());
    Groups older;
    for (std::size_t node = 0; node < shorter.size(); ++node) {
        // Nothing comes before the start, and a history that was seen once would only be learned by heart.
        if (!shorter[node].empty() && (order == 1 || text.symbols[shorter[node].front() + 1 - order] != startMark)) {
            tally.split(shorter[node], order, 2, seen, older.entries);
        }
        older.offsets.push_back(older.entries.size());
    }
    SparseRows counts;
    for (std::size_t history = 0; history < seen.size(); ++history) {
        for (const Index outcome : tally.count(seen[history], 0)) {
            counts.add(outcome, static_cast<float>(tally.take(outcome)));
        }
        counts.endRow();
    }

    // A history without a count that is kept is dropped, and with it all longer ones. The others close ranks.
    const float tooRare = tooRareCount(counts.values, BackOffChain::mostCountsPerOrder);
    Groups kept;
    kept.entries.reserve(seen.entries.size());
    for (std::size_t node = 0; node < older.size(); ++node) {
        for (Offset history = older.offsets[node]; history < older.offsets[node + 1]; ++history) {
            const auto total = static_cast<float>(seen[history].size());
            float spare = total;
            for (Offset entry = counts.offsets[history]; entry < counts.offsets[history + 1]; ++entry) {
                if (counts.values[entry] > tooRare) {
                    chain.counts.add(counts.columns[entry], counts.values[entry] - countDiscount);
                    spare -= chain.counts.values.back();
                }
            }
            if (chain.counts.entryCount() > chain.counts.offsets.back()) {
                chain.counts.endRow();
                chain.totals.push_back(total);
                chain.spare.push_back(std::max(0.0F, spare));
                chain.olderSymbols.entries.push_back(older.entries[history]);
                kept.add(seen[history]);
            }
        }
        chain.olderSymbols.offsets.push_back(chain.olderSymbols.entries.size());
    }
    return kept;
}

/// Calls visit(history) for each longer history that the prefix ends in, from the shortest on.
void forEachHistory(const BackOffChain& chain, const Chain& global, std::span<const Index> prefix, const auto& visit) {
    std::size_t node = global.contextAtEndOf(prefix);
    for (std::size_t back = global.order + 1; back <= prefix.size() + 1 && node < chain.olderSymbols.size(); ++back) {
        const auto older = chain.olderSymbols[node];
        const Index position = positionOf(older, back <= prefix.size() ? prefix[prefix.size() - back] : global.end());
        if (position == older.size()) {
            return;
        }
        const std::size_t history = chain.olderSymbols.offsets[node] + position;
        visit(history);
        node = global.contextCount() + history;
    }
}

} // namespace

BackOffChain BackOffChain::estimate(const Chain& global, const SymbolRows& rows, const std::vector<bool>& leftOut,
                                    const std::stop_token& stop) {
    BackOffChain chain;
    chain.counts.columnCount = global.end() + 1;
    StepText text(global, rows, leftOut);
    SymbolTally tally(text.symbols, chain.counts.columnCount);
    Groups positions = positionsByContext(global, text, tally);
    for (Index order = global.order + 1; order <= highestOrder && !stop.stop_requested(); ++order) {
        positions = addOrder(chain, order, positions, text, tally);
    }
    chain.counts.columnCount = global.outcomeCount();
    return chain;
}

float BackOffChain::probability(const Chain& global, std::span<const Index> prefix, Index outcome) const {
    float chance = global.probability(global.contextAtEndOf(prefix), outcome);
    forEachHistory(*this, global, prefix, [&](std::size_t history) {
        const Index position = positionOf(counts.columnsOf(history), outcome);
        const float count = position < counts.sizeOf(history) ? counts.valuesOf(history)[position] : 0;
        chance = (count + (spare[history] + strength) * chance) / (totals[history] + strength);
    });
    return chance;
}

std::vector<float> BackOffChain::probabilities(const Chain& global, std::span<const Index> prefix) const {
    std::vector<float> chances = global.probabilities(global.contextAtEndOf(prefix));
    forEachHistory(*this, global, prefix, [&](std::size_t history) {
        const float scale = 1 / (totals[history] + strength);
        const float inherited = (spare[history] + strength) * scale;
        for (float& chance : chances) {
            chance *= inherited;
        }
        for (Offset entry = counts.offsets[history]; entry < counts.offsets[history + 1]; ++entry) {
            chances[counts.columns[entry]] += scale * counts.values[entry];
        }
    });
    return chances;
}

bool BackOffChain::consistent() const {
    const std::size_t histories = olderSymbols.entries.size();
    return counts.rowCount() == histories && totals.size() == histories && spare.size() == histories &&
           areCounts(counts.values) && areCounts(totals) && areCounts(spare) && strength > 0 && std::isfinite(strength);
}

bool BackOffChain::fits(const Chain& global) const {
    return counts.columnCount <= global.outcomeCount();
}

} // namespace hazemap
