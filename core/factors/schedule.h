#pragma once

#include "core/factors/factor_trainer.h"

#include <optional>

namespace hazemap::vb {

/// A run of iterations at one number of components.
struct FitPhase {
    enum class Role {
        Trial,    ///< Without the validation slice, and grown from the trial before.
        Baseline, ///< Biases alone, to compare with on the test ratings.
        Final,    ///< Continues the best trial, if there was any.
    };

    Role role = Role::Final;
    std::size_t components = 0;
    int iterations = 0;
};

/// The phases of a training run, and the choice between its trials.
class Schedule {
public:
    Schedule(const FactorData& data, const FactorOptions& options);

    /// The share of the training ratings to judge the trials on; 0 when there are none.
    double validationFraction() const { return validationFraction_; }
    bool finished() const { return next_ == phases_.size(); }
    const FitPhase& phase() const { return phases_[next_]; }
    /// Those of the current phase and all later ones.
    int iterationsAhead() const;

    /// Ends a trial. Returns whether it is the best yet among those with components.
    bool endTrial(double validationRmse);
    void endPhase() { ++next_; }

    /// Whether the best trial beat that of the biases alone; nothing where no trials ran.
    std::optional<bool> trialsBeatBiases() const;

private:
    std::vector<FitPhase> phases_;
    std::size_t next_ = 0;
    double validationFraction_ = 0;
    double biasRmse_ = 0;
    std::optional<double> bestRmse_;
    int misses_ = 0;
};

/// Whether an RMSE is lower by enough to matter.
bool clearlyBelow(double rmse, double baseline);

} // namespace hazemap::vb
