#pragma once

#include "core/gtm/gtm.h"

// The probabilities and expected counts at each aspect or point of a trained model, for describing and drawing it.

namespace hazemap {

enum class GtmLevel { Aspects, Points };

/// The weight of each aspect at a cell: φ(x) for a point.
std::vector<float> aspectWeightsAt(const Gtm& model, GtmLevel level, Index cell);

/// A cell's or a row's P(outcome given context), from its weight on each aspect.
float blendedProbability(const Gtm& model, std::span<const float> aspectWeights, Index context, Index outcome);
/// The same for every outcome.
std::vector<float> blendedProbabilities(const Gtm& model, std::span<const float> aspectWeights, Index context);

/// P(outcome given context) of every outcome, at one aspect or one point.
std::vector<float> outcomeProbabilities(const Gtm& model, GtmLevel level, Index cell, Index context);

/// The corner of each cell's transition matrix, for drawing: a row per context and a column per outcome, as listed.
std::vector<Matrix<float>> transitionMatrices(const Gtm& model, GtmLevel level, std::span<const Index> contexts,
                                              std::span<const Index> outcomes);

/// How the training data is shared out among the aspects or the points.
struct GtmUse {
    std::vector<float> rows;   ///< Per cell: the expected number of sequences or documents.
    std::vector<float> events; ///< Per cell: the expected number of events or words.
    Matrix<float> symbols;     ///< Symbols by cells: the expected number of each, remainders aside.
};

GtmUse expectedUse(const Gtm& model, GtmLevel level);

/// A row per point, such that Euclidean distances between rows are the Hellinger distances between prototypes, with
/// contexts weighted by their use at each point: a row that a point never uses is only its prior, and says nothing.
/// Exact up to 512 features; beyond that, a projection good to a few percent.
Matrix<float> hellingerCoordinates(const Gtm& model);

} // namespace hazemap
