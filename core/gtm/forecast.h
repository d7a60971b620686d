#pragma once

#include "core/gtm/back_off_chain.h"
#include "core/gtm/inference.h"

namespace hazemap {

/// The blended forecast of a guided GTM: P(next symbol) is a weighted mean of several predictors, whose weights depend
/// on the length of the prefix. Whether a sequence ends is left to the back-off chain.
///
/// A prefix's segment is not known yet, so the map's predictors use its posterior over all points.
struct ForecastBlend {
    /// The columns of `weights`.
    enum Predictor : std::uint8_t {
        MapChains,  ///< The map's chains, as in the plain `predictNext`.
        MapShares,  ///< The symbols that are common where the prefix lies on the map.
        BackOff,    ///< `chain`.
        SeenSymbols ///< The share of each symbol in the prefix itself.
    };
    static constexpr std::size_t predictorCount = 4;
    static constexpr std::size_t lengthCount = 6;

    bool baskets = false; ///< Then nothing that is already present is forecast, and there is no end.
    BackOffChain chain;
    Matrix<float> weights; ///< A row for prefixes of 1, 2, … and of 6 or more symbols; each sums to 1.

    bool consistent() const;
    /// Whether it can belong to `model`.
    bool fits(const Gtm& model) const;
};

// As the functions of the same names in inference.h, with the blend that was trained with `model`.

std::vector<Forecast> predictNext(const Gtm& model, const ForecastBlend& blend, const SymbolRows& data,
                                  std::span<const Index> rows, std::size_t top);
Forecast predictNextOfTyped(const Gtm& model, const ForecastBlend& blend, std::span<const Index> symbols,
                            std::size_t top);

/// Perplexities of the last symbol of each sequence of two or more, given its prefix and that it goes on; for baskets,
/// of one item drawn from each, given the others. NaN where there was nothing to score.
struct ForecastScores {
    double perplexity = 0;
    double globalPerplexity = 0; ///< Of one chain, asked the same questions.
};

ForecastScores scoreForecast(const Gtm& model, const ForecastBlend& blend, const SymbolRows& data,
                             std::span<const Index> rows);

} // namespace hazemap
