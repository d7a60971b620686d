#include "core/gtm/prototypes.h"

#include "core/data/random_bits.h"
#include "core/gtm/basis.h"
#include "core/gtm/row_sums.h"
#include "core/kernels/factor_products.h"

#include <cmath>

namespace hazemap {
namespace {

constexpr std::size_t hellingerDimensions = 512;

float blend(const Gtm& model, std::span<const float> aspectWeights, Index feature) {
    return kernels::dot(aspectWeights, model.aspects.row(feature));
}

/// The part of a feature's probability that falls to one of its outcomes.
float shareInFeature(const Chain& chain, Index context, Index outcome, Index feature) {
    return feature == chain.remainder(context) ? chain.probability(context, outcome) / chain.global[feature] : 1;
}

Index cellCount(const Gtm& model, GtmLevel level) {
    return (level == GtmLevel::Aspects ? model.aspectLattice : model.pointLattice).size();
}

/// Calls visit(context, feature, its probability at each cell) for every feature in order.
void forEachFeature(const Gtm& model, GtmLevel level, const auto& visit) {
    constexpr Index atOnce = 512;
    const Chain& chain = *model.chain;
    const bool blended = level == GtmLevel::Points;
    const Basis basis(model);
    PaddedMatrix points(blended ? std::min(atOnce, chain.featureCount()) : 0, model.pointLattice.size());
    const std::size_t aspects = model.aspects.cols();
    Index context = 0;
    for (Index feature = 0; feature < chain.featureCount(); ++feature) {
        if (blended && feature % atOnce == 0) {
            const std::size_t count = std::min(atOnce, chain.featureCount() - feature);
            basis.blend(model.aspects.values().subspan(feature * aspects, count * aspects), points);
        }
        context += feature > chain.remainder(context) ? 1 : 0;
        visit(context, feature,
              blended ? std::span<const float>(points.row(feature % atOnce)) : model.aspects.row(feature));
    }
}

} // namespace

std::vector<float> aspectWeightsAt(const Gtm& model, GtmLevel level, Index cell) {
    if (level == GtmLevel::Points) {
        return Basis(model).weightsAt(cell);
    }
    std::vector<float> weights(model.aspects.cols());
    weights[cell] = 1;
    return weights;
}

float blendedProbability(const Gtm& model, std::span<const float> aspectWeights, Index context, Index outcome) {
    const Index feature = model.chain->featureOf(context, outcome);
    return blend(model, aspectWeights, feature) * shareInFeature(*model.chain, context, outcome, feature);
}

std::vector<float> blendedProbabilities(const Gtm& model, std::span<const float> aspectWeights, Index context) {
    const Chain& chain = *model.chain;
    std::vector<float> probabilities = chain.probabilities(context);
    if (const Index remainder = chain.remainder(context); chain.global[remainder] > 0) {
        const float lift = blend(model, aspectWeights, remainder) / chain.global[remainder];
        for (float& probability : probabilities) {
            probability *= lift;
        }
    }
    Index feature = chain.firstFeature(context);
    for (const Index outcome : chain.modelled[context]) {
        probabilities[outcome] = blend(model, aspectWeights, feature++);
    }
    return probabilities;
}

std::vector<float> outcomeProbabilities(const Gtm& model, GtmLevel level, Index cell, Index context) {
    return blendedProbabilities(model, aspectWeightsAt(model, level, cell), context);
}

std::vector<Matrix<float>> transitionMatrices(const Gtm& model, GtmLevel level, std::span<const Index> contexts,
                                              std::span<const Index> outcomes) {
    Matrix<float> byAspects(contexts.size() * outcomes.size(), model.aspects.cols());
    for (std::size_t pair = 0; pair < byAspects.rows(); ++pair) {
        const Index context = contexts[pair / outcomes.size()];
        const Index outcome = outcomes[pair % outcomes.size()];
        const Index feature = model.chain->featureOf(context, outcome);
        addScaled(byAspects.row(pair), model.aspects.row(feature),
                  shareInFeature(*model.chain, context, outcome, feature));
    }
    PaddedMatrix byPoints;
    if (level == GtmLevel::Points) {
        byPoints = PaddedMatrix(byAspects.rows(), model.pointLattice.size());
        Basis(model).blend(byAspects.values(), byPoints);
    }
    std::vector matrices(cellCount(model, level), Matrix<float>(contexts.size(), outcomes.size()));
    for (std::size_t pair = 0; pair < byAspects.rows(); ++pair) {
        const auto byCells = level == GtmLevel::Points ? byPoints.row(pair) : byAspects.row(pair);
        for (std::size_t cell = 0; cell < matrices.size(); ++cell) {
            matrices[cell].values()[pair] = byCells[cell];
        }
    }
    return matrices;
}

GtmUse expectedUse(const Gtm& model, GtmLevel level) {
    const Chain& chain = *model.chain;
    const std::size_t cells = cellCount(model, level);
    GtmUse use{model.rowUse, std::vector<float>(cells), Matrix<float>(chain.vocabulary.size(), cells)};
    Matrix<float> contextUse =
        level == GtmLevel::Points ? model.contextUse : Matrix<float>(chain.contextCount(), cells);
    if (level == GtmLevel::Aspects) {
        const Basis basis(model);
        use.rows.resize(cells);
        basis.gather(model.rowUse, model.rowUse.size(), use.rows);
        basis.gather(model.contextUse.values(), model.contextUse.cols(), contextUse.values());
    }
    for (Index context = 0; context < chain.contextCount(); ++context) {
        addScaled(use.events, contextUse.row(context));
    }
    if (chain.endState) {
        std::ranges::transform(use.events, use.rows, use.events.begin(),
                               [](float steps, float ends) { return std::max(0.0F, steps - ends); });
    }

    if (chain.endState && chain.order == 1) {
        // Every event is then the context of a step.
        std::ranges::copy(contextUse.values().first(use.symbols.values().size()), use.symbols.values().begin());
        return use;
    }
    forEachFeature(model, level, [&](Index context, Index feature, std::span<const float> probabilities) {
        const Index outcome = feature < chain.remainder(context) ? chain.outcomeOf(context, feature) : chain.end();
        if (outcome != chain.end()) {
            const auto steps = contextUse.row(context);
            const auto counts = use.symbols.row(outcome);
            for (std::size_t cell = 0; cell < cells; ++cell) {
                counts[cell] += steps[cell] * probabilities[cell];
            }
        }
    });
    return use;
}

Matrix<float> hellingerCoordinates(const Gtm& model) {
    const std::size_t points = model.pointLattice.size();
    std::vector<float> steps(points, std::numeric_limits<float>::min());
    for (std::size_t context = 0; context < model.contextUse.rows(); ++context) {
        addScaled(steps, model.contextUse.row(context));
    }

    // Features beyond the dimensions fold onto them with random signs, which keeps squared distances on average.
    Matrix<float> byDimension(std::min<std::size_t>(hellingerDimensions, model.aspects.rows()), points);
    forEachFeature(model, GtmLevel::Points, [&](Index context, Index feature, std::span<const float> probabilities) {
        const float sign = randomBits(1, feature) % 2 == 0 ? 1 : -1;
        const auto use = model.contextUse.row(context);
        const auto sums = byDimension.row(feature % hellingerDimensions);
        for (std::size_t point = 0; point < points; ++point) {
            sums[point] += sign * std::sqrt(use[point] / steps[point] * probabilities[point] / 2);
        }
    });
    Matrix<float> coordinates(points, byDimension.rows());
    kernels::transpose(byDimension.values(), points, byDimension.rows(), points, coordinates.values(),
                       coordinates.cols());
    return coordinates;
}

} // namespace hazemap
