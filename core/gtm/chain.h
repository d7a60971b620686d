#pragma once

#include "core/gtm/vocabulary.h"

namespace hazemap {

bool areProbabilities(std::span<const float> values);
bool areCounts(std::span<const float> values);

/// The position of `wanted` in `ascending`, or the size of `ascending` if it is not there.
Index positionOf(std::span<const Index> ascending, Index wanted);
/// The count that an entry must exceed for at most `most` to be kept: of equally common ones, all or none.
float tooRareCount(std::span<const float> counts, std::size_t most);

/// Which steps of a sequence are counted: a finished visit has an end, and a prefix to predict from has none.
enum class Extent {
    Whole,       ///< With its end state, if the chain has one.
    SoFar,       ///< Every event, and it may go on.
    WithoutLast, ///< All but the last event.
};

/// The global chain G, and the sparse index of (context, outcome) pairs that all aspects share.
///
/// An *outcome* is a symbol or the end state. A *context* is the previous symbol or the start state; at order 0 there
/// is only the start state. A *feature* is a row of the aspects: each context has one for each of its `modelled`
/// outcomes, then one for its remainder, which the other outcomes share in proportion to G.
struct Chain {
    Vocabulary vocabulary;
    Index order = 1;
    bool endState = true;
    std::vector<float> unigram; ///< Per outcome; never 0.
    SparseRows seen;            ///< Contexts by outcomes: G of every pair that occurred in training.
    std::vector<float> backOff; ///< Per context: G of any other pair is this times the outcome's unigram.
    Groups modelled;            ///< Per context, ascending: all that were seen, or the commonest that fit in memory.
    std::vector<float> global;  ///< Per feature: G.

    /// Counts the rows that are not held out, and models at most `maxPairs` pairs. Unordered rows get order 0, and
    /// documents no end state. After a stop, discard the result.
    static Chain estimate(Vocabulary vocabulary, Index order, bool endState, const SymbolRows& rows,
                          const std::vector<bool>& heldOut, std::size_t maxPairs, const std::stop_token& stop = {});

    Index outcomeCount() const { return vocabulary.size() + (endState ? 1 : 0); }
    Index end() const { return vocabulary.size(); }
    Index contextCount() const { return start() + 1; }
    Index start() const { return order == 0 ? 0 : vocabulary.size(); }
    Index contextAfter(Index symbol) const { return order == 0 ? 0 : symbol; }
    Index contextAtEndOf(std::span<const Index> prefix) const {
        return prefix.empty() ? start() : contextAfter(prefix.back());
    }
    std::string_view contextLabel(Index context) const {
        return context == start() ? Vocabulary::startName : vocabulary.label(context);
    }

    Index featureCount() const { return firstFeature(contextCount()); }
    Index firstFeature(Index context) const { return static_cast<Index>(modelled.offsets[context]) + context; }
    Index remainder(Index context) const { return firstFeature(context + 1) - 1; }
    Index featureOf(Index context, Index outcome) const;
    /// The outcome that a feature stands for. The feature must not be a remainder.
    Index outcomeOf(Index context, Index feature) const { return modelled.entries[feature - context]; }

    /// G(outcome given context).
    float probability(Index context, Index outcome) const;
    /// G of every outcome.
    std::vector<float> probabilities(Index context) const;

    /// Calls visit(context, outcome, count) for each step of a row. `codes` holds the vocabulary's symbol for each of
    /// the data's.
    void forEachStep(const SymbolRows& rows, std::size_t row, std::span<const Index> codes, Extent extent,
                     auto&& visit) const {
        const auto symbols = rows[row];
        const std::size_t left = extent == Extent::WithoutLast ? 1 : 0;
        Index context = start();
        for (std::size_t position = 0; position + left < symbols.size(); ++position) {
            if (const Index outcome = codes[symbols[position]]; outcome != noIndex) {
                visit(context, outcome, rows.count(row, position));
                context = contextAfter(outcome);
            }
        }
        if (endState && extent == Extent::Whole) {
            visit(context, end(), 1.0F);
        }
    }

    bool consistent() const;
};

} // namespace hazemap
