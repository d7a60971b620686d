#pragma once

#include "core/gtm/chain.h"

namespace hazemap {

/// A Markov chain of order up to 4, stored as corrections to a model's global chain G. Each longer history h that was
/// seen often enough refines the forecast of the history h′ that lacks its oldest symbol:
///
///     P(x given h) = (count(h, x) + (spare(h) + strength) · P(x given h′)) ÷ (total(h) + strength)
///
/// Histories form a tree. Its first nodes are G's contexts, and the node after those is that of the first entry of
/// `olderSymbols`, and so on. Only the commonest counts are kept, so the size has a bound whatever the data.
struct BackOffChain {
    static constexpr Index highestOrder = 4;
    static constexpr std::size_t mostCountsPerOrder = std::size_t{1} << 18U;
    /// Of more steps than this, an even sample of the rows is counted.
    static constexpr std::size_t mostSteps = std::size_t{1} << 23U;

    /// Per node, ascending: the symbols before it that give a longer history. The vocabulary's size marks the start.
    Groups olderSymbols;
    SparseRows counts;         ///< Longer histories by outcomes, each count less a discount.
    std::vector<float> totals; ///< Per longer history: how often it was seen.
    std::vector<float> spare;  ///< Per longer history: the part of its total that is not in `counts`.
    float strength = 1;

    /// Counts the ordered rows that are not `leftOut`, which has a flag per row. After a stop, discard the result.
    static BackOffChain estimate(const Chain& global, const SymbolRows& rows, const std::vector<bool>& leftOut,
                                 const std::stop_token& stop = {});

    /// P(outcome given the prefix), which holds symbols of the vocabulary.
    float probability(const Chain& global, std::span<const Index> prefix, Index outcome) const;
    /// The same for every outcome.
    std::vector<float> probabilities(const Chain& global, std::span<const Index> prefix) const;

    bool consistent() const;
    /// Whether it can extend `global`. An empty one always can, and then equals it.
    bool fits(const Chain& global) const;
};

} // namespace hazemap
