#pragma once

#include "core/gtm/options.h"

namespace hazemap {

/// Each aspect's preference for each outcome, over all contexts together: its count of the outcome ÷ the count that the
/// global chain G expects. Empty at order 0, which has only one context.
struct SymbolPreferences {
    Matrix<float> ofOutcome; ///< Outcomes by aspects.
    Matrix<float> scale; ///< Contexts by aspects: makes G · preference sum to what G does over the modelled outcomes.
};

/// The pseudo-counts that the M step adds to each aspect: α · G · the aspect's preference for the outcome. The
/// preferences let a rarely used context learn from the other contexts; without them it would never differ from G.
class AspectPrior {
public:
    AspectPrior(std::shared_ptr<const Chain> chain, const GtmOptions& options);

    SymbolPreferences evenPreferences(std::size_t aspects) const;
    /// One round of proportional fitting to `counts`, which are features by aspects.
    SymbolPreferences refit(const SymbolPreferences& preferences, const Matrix<float>& counts) const;

    /// Adds one feature's pseudo-counts to its count in each aspect.
    void addTo(std::span<float> counts, Index context, Index feature, const SymbolPreferences& preferences) const;

private:
    Matrix<float> scalesOf(const Matrix<float>& preferences) const;

    std::shared_ptr<const Chain> chain_;
    std::vector<float> alpha_; ///< Per context.
};

} // namespace hazemap
