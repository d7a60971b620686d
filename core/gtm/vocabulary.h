#pragma once

#include "core/gtm/symbol_rows.h"

#include <stop_token>

namespace hazemap {

/// The symbols or stems that a model knows, commonest first. For sequences the last one is always `(other)`, which
/// stands for the pooled symbols and for those first seen after training. Documents drop such words instead.
struct Vocabulary {
    static constexpr std::string_view otherName = "(other)";
    static constexpr std::string_view endName = "(end)";
    static constexpr std::string_view startName = "(start)";

    StringList symbols;
    StringList words;        ///< For documents, each stem's commonest real form; otherwise empty.
    bool pools = true;       ///< Whether the last symbol is `(other)`: true for sequences.
    Index pooledSymbols = 0; ///< How many distinct training symbols were pooled, or stems dropped.
    double pooledShare = 0;  ///< Their share of the training events or words.

    /// Chooses from the rows that are not held out; `heldOut` has a flag per row, or none. `maxSymbols` does not count
    /// `(other)`; 0 is the default, which for sequences is 500 and rises when that would pool over a fifth of the
    /// events.
    static Vocabulary choose(const SymbolRows& rows, const std::vector<bool>& heldOut = {}, Index maxSymbols = 0,
                             const std::stop_token& stop = {});

    Index size() const { return static_cast<Index>(symbols.size()); }
    Index other() const { return pools ? size() - 1 : noIndex; }
    /// What to show for a symbol; `size()` is the end state.
    std::string_view label(Index symbol) const {
        return symbol == size() ? endName : (words.empty() ? symbols : words)[symbol];
    }
    /// The symbol for each text of any data set, `other()` where it is not known.
    std::vector<Index> encode(const StringList& texts) const;

    bool consistent() const;
};

} // namespace hazemap
