#pragma once

#include "core/factors/factor_trainer.h"

namespace hazemap::test {

struct TrainedFactors {
    Factors factors;
    FactorSummary summary;
    std::vector<FactorStep> history;
    std::vector<Rating> test;
};

/// Trains to the end, with a share of the ratings held out.
inline TrainedFactors trainFactors(const SparseRows& byUser, const FactorOptions& options = {}, double holdout = 0.1) {
    const std::vector<Offset> heldOut = holdOutRatings(byUser, {}, {.fraction = holdout});
    const std::vector<Rating> test = ratingsAt(byUser, heldOut);
    FactorTrainer trainer({byUser, heldOut, test}, options);
    while (!trainer.progress().finished()) {
        trainer.step({});
    }
    return {trainer.model(), trainer.summary(), trainer.history(), test};
}

} // namespace hazemap::test
