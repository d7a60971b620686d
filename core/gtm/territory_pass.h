#pragma once

#include "core/gtm/data_pass.h"

#include <optional>

namespace hazemap {

/// The E step of a guided map for some rows of one segment. It touches only the points of their territory and the
/// features that they use, which is what makes a guided map fast.
class TerritoryPass {
public:
    /// `counts` is of whole rows. After a stop, discard the pass.
    TerritoryPass(Counts counts, std::span<const Index> points, const std::stop_token& stop);

    /// Its columns are renumbered.
    const Counts& counts() const { return *counts_; }
    /// Changes how often each distinct row counts. One that had no training copies at first must get none.
    void setTrainingCopies(std::vector<Index> copies) { counts_->trainingCopies = std::move(copies); }

    /// Takes the posterior of each distinct row to be a Gaussian around its start, which lies within [−1, 1]². The
    /// starts are first stretched to fill the territory.
    void runFromStarts(const Gtm& model, std::span<const Point> starts, const std::stop_token& stop);
    /// `longest` is as in Weighting.
    void run(const Gtm& model, float longest, const std::stop_token& stop);

    // Each is of the last run.

    std::span<const PosteriorSummary> summaries() const { return summaries_; }
    /// Adds the counts that fall to each aspect (see Basis::attribute).
    void attributeSteps(const Matrix<float>& aspects, Matrix<float>& counts, const std::stop_token& stop) const;
    void attributeSymbols(const Matrix<float>& shares, Matrix<float>& counts, const std::stop_token& stop) const;
    /// Fills in the territory's part of `rowUse` and `contextUse`, which must be 0.
    void recordUse(Gtm& model) const;

private:
    std::unique_ptr<Counts> counts_; ///< `pass_` points to it.
    UsedColumns used_;
    std::vector<Index> points_;
    DataPass pass_;
    std::optional<Basis> basis_;
    Posteriors posteriors_;
    std::vector<PosteriorSummary> summaries_;
};

} // namespace hazemap
