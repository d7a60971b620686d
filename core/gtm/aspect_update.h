#pragma once

#include "core/gtm/data_pass.h"
#include "core/gtm/options.h"

namespace hazemap {

/// The M step: A ∝ A ⊗ ((DᵀR ÷ AΦ) Φᵀ) + α·G, normalised per context; and a mixture's weights.
class AspectUpdate {
public:
    AspectUpdate(std::shared_ptr<const Chain> chain, const GtmOptions& options);

    /// Every aspect near the global chain.
    Gtm initialModel() const;
    /// The model after `model`, whose pass gave `statistics`; its use is left empty. After a stop, discard it.
    Gtm improve(const Gtm& model, const PassStatistics& statistics, const std::stop_token& stop) const;

private:
    /// Adds the pseudo-counts if asked, applies the constraints, and normalises.
    void normalise(Matrix<float>& aspects, bool addPrior) const;

    std::shared_ptr<const Chain> chain_;
    GtmOptions options_;
    std::vector<float> pseudoCounts_; ///< α·G, per feature.
    Matrix<float> allowedStarts_;     ///< Constrained only: the start state's features by aspects, 1 or 0.
};

} // namespace hazemap
