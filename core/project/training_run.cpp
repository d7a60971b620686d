#include "core/project/training_run.h"

#include "core/output/text.h"
#include "core/training/memory_limit.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <chrono>
#include <numeric>

namespace hazemap {
namespace {

int threadCount(int asked) {
    const auto allowed =
        static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
    return asked > 0 ? std::min(asked, allowed) : allowed;
}

Settings settingsThatShapeTheModel(const Project& project) {
    Settings settings = project.settings.without(SettingGroup::Reading);
    settings.unset("threads");
    for (const QString& key : settings.unusedFor(project.abilities())) {
        settings.unset(key);
    }
    return settings;
}

} // namespace

void checkSettings(const Settings& settings, const Dataset& data) {
    const Abilities abilities = kindFor(data).abilitiesOf(data);
    settings.validate(abilities);
    const HoldoutOptions holdout = settings.resolve(abilities).holdout;
    if (holdout.by != HoldoutBy::Random && holdout.fraction > 0 && !hasTimes(data)) {
        throw UsageError(
            CoreText::tr("--holdout-by %1 needs times, and this data has none.").arg(choiceOf(holdout.by).value));
    }
    if (const QString goal = settings.resolve(abilities).goal;
        !goal.isEmpty() && !EventMatcher(*pathsOf(data), goal.toStdString()).isKnown()) {
        throw UserError(CoreText::tr("No visit reaches the goal “%1”.").arg(goal) + u' ' +
                        suggestion(goal, textsIn(pathsOf(data)->types) + textsIn(pathsOf(data)->symbols)));
    }
}

struct TrainingRun::State {
    explicit State(const Project& source)
        : project(source), options(source.settings.resolve(source.abilities())), arena(threadCount(options.threads)) {}

    bool advance(const std::stop_token& stop) {
        if (!runner) {
            return prepare(stop);
        }
        if (!runner->progress().finished() && !runner->step(stop)) {
            return false;
        }
        moveOn();
        return true;
    }

    bool prepare(const std::stop_token& stop) {
        seen = cutVisits(project.data(), options.visitCut());
        stages = project.kind().stages(*seen, options);
        try {
            requireMemory(peakBytes(*seen, options, stages),
                          CoreText::tr("Try a smaller map, or fewer components or symbols."));
            split = split.holdout ? split : splitData(*project.input, options, stop);
        } catch (const Cancelled&) {
            return false;
        }
        seenTest = split.test ? cutVisits(*split.test, options.visitCut()) : nullptr;
        soFar.holdout = split.holdout;
        soFar.warnings = warningsAbout(*split.holdout, options);
        const Model* last = project.trained.get();
        // A test file may have changed since. Only its ratings are kept with a model, to tell.
        const bool sameTest = options.test.isEmpty() ||
                              (!split.test && last != nullptr && last->holdout->scored == split.holdout->scored);
        earlier = last != nullptr && last->definition == soFar.definition && sameTest &&
                          isAsBefore(*last, SettingGroup::Training)
                      ? last
                      : nullptr;
        moveOn();
        return true;
    }

    /// To the first stage that has work left.
    void moveOn() {
        while (!runner || runner->progress().finished()) {
            soFar = report(true);
            runner.reset();
            if (started == stages.size()) {
                soFar.stage = Stage::Done;
                return;
            }
            const StagePlan& plan = stages[started++];
            const bool continuesAnother = predecessor.model && predecessor.model != project.trained &&
                                          std::ranges::count(plan.reads, SettingGroup::Segments) > 0;
            const bool reusable =
                earlier != nullptr && !continuesAnother &&
                std::ranges::all_of(plan.reads, [this](SettingGroup group) { return isAsBefore(*earlier, group); });
            soFar.stage = plan.stage;
            runner = plan.start({*seen, seenTest.get(), options, soFar, reusable ? earlier : nullptr, predecessor});
        }
    }

    /// The list of methods is free to differ, since each method's maps are their own.
    bool isAsBefore(const Model& last, SettingGroup group) const {
        const auto shaping = [group](const Model& model) {
            return model.settings.only(group).with({{"methods", "none"}});
        };
        return shaping(last) == shaping(soFar);
    }

    Model report(bool exact) const {
        Model model = soFar;
        if (runner) {
            auto history = std::make_shared<History>(*soFar.history);
            runner->report(model, *history, exact);
            model.history = std::move(history);
            model.progress = runner->progress();
        }
        return model;
    }

    Shared<Model> publish(bool exact) {
        auto model = std::make_shared<Model>(arena.execute([&] { return report(exact); }));
        model->exact = exact;
        return model;
    }

    const Project project;
    const Options options;
    tbb::task_arena arena;
    Predecessor predecessor;
    Split split;
    Shared<Dataset> seen; ///< The data, and the test rows, as far as they count.
    Shared<Dataset> seenTest;
    std::vector<StagePlan> stages;
    std::size_t started = 0;
    const Model* earlier = nullptr; ///< The project's last model, if it was trained on the same split.
    Model soFar;                    ///< What the finished stages left.
    std::unique_ptr<StageRunner> runner;
};

TrainingRun::TrainingRun(const Project& project, const Project* predecessor, double loadSeconds)
    : state_(std::make_unique<State>(project)) {
    checkSettings(project.settings, project.data());
    state_->soFar.settings = settingsThatShapeTheModel(project);
    state_->soFar.definition = modelDefinition;
    state_->soFar.seconds[Stage::Preparing] = loadSeconds;
    if (predecessor != nullptr && predecessor->kind().id != project.kind().id) {
        throw UserError(CoreText::tr("A project of %1 cannot be continued with %2.")
                            .arg(predecessor->kind().key(), project.kind().key()));
    }
    if (predecessor != nullptr && predecessor->part<Segmentation>() &&
        state_->isAsBefore(*predecessor->trained, SettingGroup::Segments)) {
        state_->predecessor = {{predecessor->input, &predecessor->data()}, predecessor->trained};
    }
}

TrainingRun::TrainingRun(const Project& project, Split split) : TrainingRun(project) {
    state_->split = std::move(split);
}

TrainingRun::~TrainingRun() = default;

bool TrainingRun::step(const std::stop_token& stop) {
    if (finished() || stop.stop_requested()) {
        return finished();
    }
    const Stage during = stage();
    const auto start = std::chrono::steady_clock::now();
    const bool stepped = state_->arena.execute([&] { return state_->advance(stop); });
    state_->soFar.seconds[during] += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return stepped;
}

Stage TrainingRun::stage() const {
    return state_->soFar.stage;
}

Progress TrainingRun::progress() const {
    return state_->runner ? state_->runner->progress() : state_->soFar.progress;
}

std::shared_ptr<const Model> TrainingRun::snapshot() const {
    return state_->publish(finished());
}

std::shared_ptr<const Model> TrainingRun::result() const {
    return state_->publish(true);
}

std::shared_ptr<const Model> train(const Project& project, const Project* predecessor) {
    TrainingRun run(project, predecessor);
    while (!run.finished()) {
        run.step();
    }
    return run.result();
}

} // namespace hazemap
