#pragma once

#include "core/model/model.h"

namespace hazemap {

/// What every stage of a run reads. It outlives the stage.
struct StageInput {
    const Dataset& data;
    const Dataset* test; ///< The held-out rows or the test file; null for none, and for ratings, which the holdout has.
    const Options& options;
    const Model& soFar;   ///< The holdout, and what the earlier stages finished.
    const Model* earlier; ///< An earlier run whose finished results of this stage are this run's too; or null.
};

/// A stage at work.
class StageRunner : public Trainer {
public:
    /// Adds the stage's parts, maps, curves and, if `exact`, its scores and warnings, as of the last finished step.
    virtual void report(Model& model, History& history, bool exact) const = 0;
};

/// One entry of the list that training works through.
struct StagePlan {
    Stage stage;
    SettingGroup reads; ///< The settings that shape it, besides those that shaped the stages before it.
    double bytes;       ///< The memory that it needs at its peak, beside the data.
    std::unique_ptr<StageRunner> (*start)(const StageInput& input);
};

template <typename Runner>
std::unique_ptr<StageRunner> startStage(const StageInput& input) {
    return std::make_unique<Runner>(input);
}

StagePlan factorStage(const Dataset& data, const Options& options);
StagePlan scalingStage();
/// For samples of so many components.
StagePlan mapStage(const Dataset& data, const Options& options, std::size_t components);
StagePlan gtmStage(const Dataset& data, const Options& options);

/// The most components that the factors can come out with.
std::size_t mostComponents(const FactorOptions& options);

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
