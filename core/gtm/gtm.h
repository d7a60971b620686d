#pragma once

#include "core/gtm/chain.h"
#include "core/gtm/guide.h"

#include <memory>

namespace hazemap {

enum class GtmKind {
    Gtm,         ///< Each point blends the aspects around it.
    Mixture,     ///< Each point is one aspect, with a learned weight.
    Constrained, ///< A mixture whose components each allow one first symbol. At order 0, a plain mixture.
    Simplicial,  ///< Each row blends the aspects with weights of its own, which stand in for its posterior.
    Global,      ///< One chain.
};

/// A trained model of sequences or documents. Copies share the chain.
struct Gtm {
    GtmKind kind = GtmKind::Gtm;
    std::shared_ptr<const Chain> chain;
    Lattice aspectLattice;
    Lattice pointLattice;       ///< The map's cells. For the baselines it equals `aspectLattice`.
    double width = 0;           ///< σ, in aspect spacings.
    Matrix<float> aspects;      ///< Features by aspects; within a context, each column sums to 1.
    std::vector<float> weights; ///< The prior of each point.
    std::vector<float> rowUse;  ///< Per point: the expected number of training rows.
    Matrix<float> contextUse;   ///< Contexts by points: the expected number of training steps.
    GtmGuide guide;             ///< Of a guided map, whose kind is `Gtm`; otherwise empty.

    const Vocabulary& vocabulary() const { return chain->vocabulary; }
    /// Where this is false, every log likelihood of the model is NaN.
    bool hasLikelihood() const { return kind != GtmKind::Simplicial; }

    bool consistent() const;
};

} // namespace hazemap
