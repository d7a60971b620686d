#pragma once

#include "core/model/model.h"
#include "core/training/stage_memory.h"

namespace hazemap {

/// A trained project whose segments a run continues.
struct Predecessor {
    Shared<Dataset> data;
    Shared<Model> model; ///< Null for none.
};

/// What every stage of a run reads. It outlives the stage.
struct StageInput {
    const Dataset& data;
    const Dataset* test; ///< The held-out rows or the test file; null for none, and for ratings, which the holdout has.
    const Options& options;
    const Model& soFar;   ///< The holdout, and what the earlier stages finished.
    const Model* earlier; ///< An earlier run whose finished results of this stage are this run's too; or null.
    const Predecessor& predecessor;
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
    std::vector<SettingGroup> reads; ///< The settings that shape it, besides those of the group Training.
    StageMemory memory;
    std::unique_ptr<StageRunner> (*start)(const StageInput& input);
};

/// The most bytes that a run through `stages` holds at once, beside the data.
double peakBytes(const Dataset& data, const Options& options, std::span<const StagePlan> stages);

template <typename Runner>
std::unique_ptr<StageRunner> startStage(const StageInput& input) {
    return std::make_unique<Runner>(input);
}

StagePlan factorStage(const Dataset& data, const Options& options);
StagePlan scalingStage(const Dataset& data);
/// It does nothing unless a map needs it.
StagePlan segmentStage(const Dataset& data, const Options& options);
StagePlan rankingStage(const Dataset& data, const Options& options);
StagePlan mapStage(const Dataset& data, const Options& options);
StagePlan gtmStage(const Dataset& data, const Options& options);

/// Whether each side has the rows that a SOM needs.
inline bool canBeMapped(const Dataset& data) {
    return std::min(rowsOf(data).size(), rowsOf(data, Side::Items).size()) >= minimumMapRows;
}

/// Adds those of these parts to `kept` that `model` has.
template <typename... Parts>
void keep(const Model& model, std::vector<ModelPart>& kept) {
    ((model.part<Parts>() ? void(kept.emplace_back(model.part<Parts>())) : void()), ...);
}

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
