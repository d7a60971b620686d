#pragma once

#include "core/project/project.h"
#include "core/training/split.h"

namespace hazemap {

/// A digest of the sources that decide what training computes. A stored model is reused only if it has the same.
extern const char* const modelDefinition;

/// Throws UsageError for settings that do not suit the data.
void checkSettings(const Settings& settings, const Dataset& data);

/// The one way to train a project. It owns no thread: the caller loops over `step`, and calls everything else between
/// steps. It works through the stages that the data's kind lists. Whatever this same program has finished before under
/// the same settings is kept, with the same result as training it again.
class TrainingRun {
public:
    /// Does no heavy work. Throws UsageError for settings that do not suit the data. `loadSeconds` is only reported.
    /// The segments continue those of `predecessor`, if it has any and they were asked for in the same way.
    explicit TrainingRun(const Project& project, const Project* predecessor = nullptr, double loadSeconds = 0);
    /// With a split in place of the one that the settings describe. An earlier model was trained on the same.
    TrainingRun(const Project& project, Split split);
    ~TrainingRun();

    /// One epoch or iteration of every model of the current stage. Returns false if it was stopped, after which the
    /// run may be resumed. Throws UserError if the data cannot be trained on, or if memory would not suffice.
    bool step(const std::stop_token& stop = {});

    bool finished() const { return stage() == Stage::Done; }
    Stage stage() const;
    /// Within the stage.
    Progress progress() const;

    /// A live view, cheap enough for every frame.
    std::shared_ptr<const Model> snapshot() const;
    /// The exact state after the last finished step. Before the end, that costs about one epoch.
    std::shared_ptr<const Model> result() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Runs to the end.
std::shared_ptr<const Model> train(const Project& project, const Project* predecessor = nullptr);

} // namespace hazemap
