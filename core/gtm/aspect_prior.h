#pragma once

#include "core/gtm/options.h"

namespace hazemap {

/// The factor by which each aspect prefers an outcome to what G expects, over all contexts together. Empty at order 0,
/// whose one context has no other to borrow from.
struct Tilts {
    Matrix<float> ofOutcome; ///< Outcomes by aspects.
    Matrix<float> scale;     ///< Contexts by aspects: makes G · tilt sum to what G does over the modelled outcomes.
};

/// The pseudo-counts that the M step adds to each aspect: α·G, tilted towards the symbols that the aspect favours.
/// Without the tilt each context learns alone, and a thinly used one never differs from G.
class AspectPrior {
public:
    AspectPrior(std::shared_ptr<const Chain> chain, const GtmOptions& options);

    Tilts evenTilts(std::size_t aspects) const;
    /// One round of proportional fitting to `counts`, which are features by aspects.
    Tilts refit(const Tilts& tilts, const Matrix<float>& counts) const;

    /// Adds one feature's pseudo-counts to its count in each aspect.
    void addTo(std::span<float> counts, Index context, Index feature, const Tilts& tilts) const;

private:
    Matrix<float> scalesOf(const Matrix<float>& tilts) const;

    std::shared_ptr<const Chain> chain_;
    std::vector<float> alpha_; ///< Per context.
};

} // namespace hazemap
