#pragma once

#include "core/gtm/forecast.h"

#include <array>

namespace hazemap {

/// A value for each ForecastBlend::Predictor.
using PredictorValues = std::array<float, ForecastBlend::predictorCount>;

/// Prefixes, each with the symbol that really came next, in symbols of a model's vocabulary. A forecast is fitted and
/// scored on them. Every probability here is given that the row goes on.
struct ForecastQuestions {
    /// Asks for the symbol at a position of a row: of a sequence given those before it, which must be one or more, and
    /// of a basket given all the others.
    void ask(std::span<const Index> row, std::size_t position, const Vocabulary& vocabulary);

    std::size_t size() const { return answers.size(); }
    /// The probability of an answer under `chain`, which extends `global`.
    float chainChance(std::size_t question, const BackOffChain& chain, const Chain& global) const;
    /// The probability of each answer under each predictor; 0 under one that the model does not have.
    std::vector<PredictorValues> chances(const Gtm& model, const BackOffChain& chain, const Chain& global) const;

    bool baskets = false;
    Groups prefixes;
    std::vector<Index> answers;
};

/// The row of ForecastBlend::weights for a prefix of one or more symbols.
inline std::size_t weightRowOf(std::size_t prefixLength) {
    return std::min(prefixLength, ForecastBlend::lengthCount) - 1;
}

} // namespace hazemap
