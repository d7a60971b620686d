#pragma once

#include "core/data/sparse_rows.h"
#include "core/segments/segments.h"
#include "core/segments/symbol_features.h"

namespace hazemap {

// Sequences, baskets and documents as directions: the square root of each feature's share of the row, on the strongest
// singular vectors of those rows. Stronger axes count for more, except in documents, where rarer words do.

/// A view of rows of symbols. The data and the features must outlive it.
struct ContentRows {
    ContentRows(const Groups& events, const SymbolFeatures& symbolFeatures)
        : offsets(events.offsets), symbols(events.entries), features(symbolFeatures) {}
    ContentRows(const SparseRows& wordCounts, const SymbolFeatures& symbolFeatures)
        : offsets(wordCounts.offsets), symbols(wordCounts.columns), counts(wordCounts.values),
          features(symbolFeatures) {}

    std::size_t size() const { return offsets.size() - 1; }
    bool areDocuments() const { return !counts.empty(); }

    std::span<const Offset> offsets;
    std::span<const Index> symbols;
    std::span<const float> counts; ///< Parallel to `symbols`; empty if each counts once.
    const SymbolFeatures& features;
};

struct ContentSpace {
    StringList features;
    Matrix<float> featureAxes;   ///< Features by axes.
    float halfKnown = 1;         ///< The number of events or words that halves a row's variance.
    bool resemblesNoise = false; ///< Whether the rows have no stronger patterns than with their symbols shuffled.

    /// Rows of any data set. One without a known feature lies at the origin, and has no weight.
    Positions place(const ContentRows& rows) const;
    /// `segments.assign(place(rows))`, without holding all positions at once.
    Membership assign(const ContentRows& rows, const Segments& segments) const;

    bool consistent() const;
};

struct ContentOptions {
    std::vector<bool> heldOut; ///< A flag per row, or none.
    std::uint64_t seed = 1;
    std::stop_token stop; ///< After a stop request the result is consistent, but of no use.
};

struct ContentFit {
    ContentSpace space;
    Positions distinct;      ///< The rows that were fitted, with identical ones merged: what segments are found on.
    std::vector<Index> rows; ///< For each of those, a row of the data that it stands for.
    Resamples resamples;     ///< Of `distinct`.
};

/// Fits on a seeded sample if the rows are many.
ContentFit fitContentSpace(const ContentRows& rows, const ContentOptions& options = {});

} // namespace hazemap
