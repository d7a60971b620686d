#pragma once

#include "core/gtm/aspect_prior.h"
#include "core/gtm/data_pass.h"

namespace hazemap {

/// The M step: A ∝ A ⊗ ((DᵀR ÷ AΦ) Φᵀ) + prior, normalised per context; and a mixture's weights.
class AspectUpdate {
public:
    AspectUpdate(std::shared_ptr<const Chain> chain, const GtmOptions& options);

    /// The global chain with noise, each aspect leaning towards the symbols around it on `plane` (see symbolPlane).
    Gtm initialModel(std::span<const Point> plane) const;
    /// The model after `model`, whose pass gave `statistics`; its use is left empty. A stop gives null, and leaves the
    /// update as it was.
    std::shared_ptr<Gtm> improve(const Gtm& model, const PassStatistics& statistics, const std::stop_token& stop);

    /// Replaces aspects by the counts that fall to each, as Basis::attribute does.
    using Attribution = std::function<void(Matrix<float>& aspects)>;
    /// The aspects' part of `improve`, in so many rounds. A stop gives false, and leaves the update as it was.
    bool updateAspects(Matrix<float>& aspects, int rounds, const Attribution& attribute, const std::stop_token& stop);

private:
    /// Adds the prior to counts, applies the constraints, and makes each context's column sum to 1.
    void normalise(Matrix<float>& counts, const SymbolPreferences& preferences) const;

    std::shared_ptr<const Chain> chain_;
    GtmOptions options_;
    AspectPrior prior_;
    SymbolPreferences preferences_;
    Matrix<float> allowedStarts_; ///< Constrained only: the start state's features by aspects, 1 or 0.
};

} // namespace hazemap
