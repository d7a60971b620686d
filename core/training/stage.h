#pragma once

#include "core/project/project.h"

namespace hazemap {

/// What every stage of a run reads. It outlives the stage.
struct StageInput {
    const Dataset& data;
    const Dataset* test;     ///< The test file of a table or a GTM; or null.
    const Model& soFar;   ///< The settings, the holdout, and what the earlier stages finished.
    const Model* earlier; ///< An earlier run whose finished maps are this run's too; or null.
};

/// One stage of a TrainingRun.
class StageRunner : public Trainer {
public:
    /// Adds the stage's models, scores and curves, as of the last finished step.
    virtual void report(Model& snapshot, History& history, bool exact) const = 0;
};

std::unique_ptr<StageRunner> factorStage(const StageInput& input);
std::unique_ptr<StageRunner> mapStage(const StageInput& input);
std::unique_ptr<StageRunner> gtmStage(const StageInput& input);

/// A curve through one member of each step's record.
template <typename Record, typename Value>
Curve curveOf(Measure measure, std::type_identity_t<std::span<const Record>> steps, Value Record::* member) {
    Curve curve{.measure = measure};
    for (const Record& step : steps) {
        curve.values.push_back(static_cast<float>(step.*member));
    }
    return curve;
}

} // namespace hazemap
