#pragma once

#include "core/gtm/gtm_trainer.h"
#include "core/gtm/posteriors.h"

namespace hazemap {

/// What the plain and the guided way of training share. GtmTrainer is its public face.
class GtmTraining {
public:
    /// Of the last finished step.
    struct Result {
        Progress progress;
        std::shared_ptr<const Gtm> model;
        Counts counts;
        std::vector<PosteriorSummary> summaries; ///< Per distinct row of `counts`.
        std::vector<GtmLikelihoods> history;
        std::shared_ptr<const ForecastBlend> blend;
    };

    GtmTraining(const SymbolRows& data, std::span<const Index> heldOut, const GtmOptions& options)
        : data_(data), options_(options), heldOutRows_(heldOut.begin(), heldOut.end()) {}
    virtual ~GtmTraining() = default;

    virtual bool step(const std::stop_token& stop) = 0;
    const Result& result() const { return result_; }

protected:
    std::vector<bool> heldOutFlags() const;
    std::shared_ptr<const Chain> estimateChain(const std::vector<bool>& heldOut, std::size_t maxPairs,
                                               const std::stop_token& stop) const;

    /// Every row must be added once before those below are called.
    void addToTotals(const Counts& counts);
    double trainingRows() const { return training_.rows; }
    double meanTrainingSteps() const { return training_.steps / training_.rows; }
    /// Switches tempering off if most rows are short: those then move the aspects, and the few long ones follow.
    void temperOnlyLongRows();
    /// The mean log likelihoods per row, from the sums of log(P(row) / P(row under the global chain)).
    GtmLikelihoods meanLikelihoods(double trainingLogLift, double heldOutLogLift) const;

    SymbolRows data_;
    GtmOptions options_;
    Result result_;

private:
    struct RowTotals {
        void add(const Counts& counts, std::span<const Index> copies);

        double rows = 0;
        double steps = 0;
        double globalLogLikelihood = 0;
    };

    std::vector<Index> heldOutRows_;
    RowTotals training_;
    RowTotals heldOut_;
};

/// How many (context, outcome) pairs fit in GtmOptions::maxTableSize.
std::size_t mostModelledPairs(const GtmOptions& options);

std::unique_ptr<GtmTraining> plainTraining(const SymbolRows& data, std::span<const Index> heldOut,
                                           const GtmOptions& options);
std::unique_ptr<GtmTraining> guidedTraining(const SymbolRows& data, std::span<const Index> heldOut,
                                            const GtmOptions& options, GtmGuidance guidance);

} // namespace hazemap
