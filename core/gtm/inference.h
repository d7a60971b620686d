#pragma once

#include "core/gtm/gtm.h"
#include "core/gtm/placement.h"

// What a frozen model says about rows. The data may be any data set of the model's kind: symbols are matched by text.
// A typed sequence or text is given as symbols of the model's vocabulary (see Vocabulary::encode; noIndex is skipped).

namespace hazemap {

/// For a guided map, `segmentOfRow` keeps each row of `data` within its segment's territory. Without it, and on other
/// maps, a row may lie anywhere.
GtmPlacement placeRows(const Gtm& model, const SymbolRows& data, std::span<const Index> segmentOfRow = {});

/// How well a model fits some rows. A score is NaN where there was nothing to score.
struct GtmScores {
    double logLikelihood = 0; ///< The mean per row, in nats.
    /// Of the last symbol of each sequence of two or more, given its prefix and that it goes on; per word for
    /// documents.
    double perplexity = 0;
    double globalLogLikelihood = 0;
    double globalPerplexity = 0;
};

GtmScores scoreRows(const Gtm& model, const SymbolRows& data, std::span<const Index> rows);
GtmScores scoreRows(const Gtm& model, const SymbolRows& data);

/// A posterior; each half sums to 1.
struct GtmProfile {
    std::vector<float> points;
    std::vector<float> aspects;
};

/// The mean posterior of one or more rows: a single visit, or all of a visitor's. `segmentOfRow` is as in
/// `placeRows`, with an entry for every row of `data`.
GtmProfile profileOfRows(const Gtm& model, const SymbolRows& data, std::span<const Index> rows,
                         std::span<const Index> segmentOfRow = {});
/// The posterior of a typed sequence, which may go on unless it has `ended`.
GtmProfile profileOfTyped(const Gtm& model, std::span<const Index> symbols, bool ended = false);

struct Chance {
    Index outcome = 0; ///< Vocabulary::label names it.
    float probability = 0;
};

/// What comes next, the end state included, likeliest first.
using Forecast = std::vector<Chance>;

/// The `top` likeliest of all outcomes; 0 keeps every one.
Forecast likeliest(std::span<const float> probabilities, std::size_t top);

/// A forecast for each of `rows`, taken as prefixes, in parallel. `top` 0 keeps every outcome.
std::vector<Forecast> predictNext(const Gtm& model, const SymbolRows& data, std::span<const Index> rows,
                                  std::size_t top);
Forecast predictNextOfTyped(const Gtm& model, std::span<const Index> symbols, std::size_t top);

} // namespace hazemap
