#include "core/gtm/vocabulary.h"

#include <numeric>

namespace hazemap {
namespace {

constexpr Index usualSymbolCap = 500;
constexpr Index highestDefaultCap = 20'000;
constexpr double tolerablePooledShare = 0.2;

struct Occurrences {
    std::vector<double> events; ///< Per symbol.
    std::vector<Index> entries; ///< Per symbol; for documents, how many hold it.
    Index rows = 0;
};

Occurrences countSymbols(const SymbolRows& rows, const std::vector<bool>& heldOut, const std::stop_token& stop) {
    Occurrences found{std::vector<double>(rows.symbols().size()), std::vector<Index>(rows.symbols().size())};
    for (std::size_t row = 0; row < rows.size() && !stop.stop_requested(); ++row) {
        if (!heldOut.empty() && heldOut[row]) {
            continue;
        }
        ++found.rows;
        const auto symbols = rows[row];
        for (std::size_t position = 0; position < symbols.size(); ++position) {
            found.events[symbols[position]] += rows.count(row, position);
            ++found.entries[symbols[position]];
        }
    }
    return found;
}

std::vector<Index> commonestFirst(const std::vector<double>& events) {
    std::vector<Index> symbols;
    for (Index symbol = 0; symbol < events.size(); ++symbol) {
        if (events[symbol] > 0) {
            symbols.push_back(symbol);
        }
    }
    std::ranges::stable_sort(symbols, std::greater(), [&](Index symbol) { return events[symbol]; });
    return symbols;
}

/// Keeps everything in a collection so small or so uniform that nothing would be left.
void dropRareAndCommonWords(std::vector<Index>& stems, const Occurrences& found) {
    const Index fewest = std::clamp(found.rows / 1000, 2U, 5U);
    // In a small collection, one topic may well fill half the documents.
    const Index most = std::max(found.rows / 5, std::min(found.rows * 2 / 3, 500U));
    const auto useless = [&](Index stem) { return found.entries[stem] < fewest || found.entries[stem] > most; };
    if (!std::ranges::all_of(stems, useless)) {
        std::erase_if(stems, useless);
    }
}

double shareBeyond(std::span<const Index> symbols, std::size_t cap, const std::vector<double>& events) {
    double kept = 0;
    for (const Index symbol : symbols.first(std::min(cap, symbols.size()))) {
        kept += events[symbol];
    }
    const double total = std::reduce(events.begin(), events.end());
    return total > 0 ? 1 - kept / total : 0;
}

} // namespace

Vocabulary Vocabulary::choose(const SymbolRows& rows, const std::vector<bool>& heldOut, Index maxSymbols,
                              const std::stop_token& stop) {
    const Occurrences found = countSymbols(rows, heldOut, stop);
    std::vector<Index> kept = commonestFirst(found.events);
    const std::size_t occurring = kept.size();

    Vocabulary vocabulary;
    vocabulary.pools = !rows.areDocuments();
    if (vocabulary.pools) {
        std::erase_if(kept, [&](Index symbol) { return rows.symbols()[symbol] == otherName; });
    } else {
        dropRareAndCommonWords(kept, found);
    }
    if (maxSymbols == 0) {
        const bool usual = vocabulary.pools && shareBeyond(kept, usualSymbolCap, found.events) <= tolerablePooledShare;
        maxSymbols = usual ? usualSymbolCap : highestDefaultCap;
    }
    kept.resize(std::min<std::size_t>(kept.size(), maxSymbols));

    vocabulary.pooledSymbols = static_cast<Index>(occurring - kept.size());
    vocabulary.pooledShare = shareBeyond(kept, kept.size(), found.events);
    for (const Index symbol : kept) {
        vocabulary.symbols.add(rows.symbols()[symbol]);
        if (rows.areDocuments()) {
            vocabulary.words.add(rows.label(symbol));
        }
    }
    if (vocabulary.pools) {
        vocabulary.symbols.add(otherName);
    }
    return vocabulary;
}

std::vector<Index> Vocabulary::encode(const StringList& texts) const {
    std::vector<Index> codes = symbols.findAll(texts);
    std::ranges::replace(codes, noIndex, other());
    return codes;
}

bool Vocabulary::consistent() const {
    return (words.empty() || words.size() == symbols.size()) && (!pools || !symbols.empty());
}

} // namespace hazemap
