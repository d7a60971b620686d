#pragma once

#include "core/gtm/posteriors.h"

namespace hazemap {

/// The E step of a trained model on some rows. It loads only the features that they use, so one row costs little.
class FrozenPass {
public:
    /// Posteriors are over the listed points; without a list, over all.
    FrozenPass(const Gtm& model, Counts counts, std::span<const Index> points = {});

    /// Its columns are renumbered, and no longer the chain's features.
    const Counts& counts() const { return counts_; }

    // Each has an entry per distinct row.
    std::vector<PosteriorSummary> summaries() const;
    Matrix<float> aspectPosteriors() const;
    /// See Posteriors::sequentialLogLift.
    std::vector<double> sequentialLogLifts() const;

    /// Over all rows, with an entry for each point of the pass.
    std::vector<float> meanPointPosterior() const;

private:
    Counts counts_;
    Basis basis_;
    Posteriors posteriors_;
    std::size_t aspectCount_;
};

} // namespace hazemap
