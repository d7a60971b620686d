#pragma once

#include "core/gtm/basis.h"
#include "core/gtm/counts.h"
#include "core/kernels/responsibilities.h"

#include <limits>

namespace hazemap {

/// A row's posterior in brief. Its `logTotal` is the log likelihood over that of the global chain.
using PosteriorSummary = kernels::SoftmaxSummary;

/// How posteriors are scaled and flattened for the M step. Neither changes the summaries.
struct Weighting {
    std::span<const Index> copies;                          ///< Per row, what its posterior sums to; or empty for 1.
    float longest = std::numeric_limits<float>::infinity(); ///< A longer row's evidence is tempered to this length.
};

/// The E step of a model. It works with each point's *lift* over the global chain, P(feature given point) / G(feature),
/// in which the share of a pair within its remainder cancels.
class Posteriors {
public:
    /// Loads the listed features and symbols, which rows must then number by their position in the lists. Posteriors
    /// are over the points of `basis`.
    void load(const Gtm& model, const Basis& basis, const UsedColumns& used, const std::stop_token& stop = {});
    /// Loads every feature, reusing the memory of the last time.
    void loadAll(const Gtm& model, const Basis& basis, const std::stop_token& stop);

    /// For `summaries.size()` rows from `first` on, writes a padded row of `out` and a summary each. The
    /// rows' symbol weights, if any, move the posterior but stay out of the log likelihood.
    void infer(const Counts& counts, std::size_t first, const Weighting& weighting, std::span<float> out,
               std::span<PosteriorSummary> summaries) const;

    bool isSimplicial() const { return simplicial_; }
    /// Features by points: the lifts of a simplicial model, and otherwise their logarithms.
    const PaddedMatrix& table() const { return table_; }

    /// Of a simplicial model: the log lift of a row when each token, in a shuffled order, is predicted from those
    /// before.
    double sequentialLogLift(const SparseRows& rows, std::size_t row) const;

private:
    void loadPoints(const Gtm& model, const Basis& basis);
    void fitLogWeights(const SparseRows& rows, std::size_t row, std::span<float> weights,
                       std::span<float> counts) const;

    bool simplicial_ = false;
    std::vector<Index> points_;
    PaddedMatrix table_;
    PaddedMatrix logShares_; ///< Symbols by points.
    PaddedMatrix logPrior_;
    PaddedMatrix coordinates_;
};

} // namespace hazemap
