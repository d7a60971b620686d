#include "core/project/training_run.h"

#include "core/training/memory_limit.h"
#include "core/settings/options.h"
#include "core/output/text.h"
#include "core/training/stage.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <chrono>

namespace hazemap {
namespace {

int threadCount(const Project& project) {
    const auto allowed =
        static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
    const int asked = project.settings.value("threads", project.kind()).toInt();
    return asked > 0 ? std::min(asked, allowed) : allowed;
}

/// Those that bear on the result.
Settings decisive(const Project& project) {
    Settings settings = project.settings.without(SettingGroup::Reading);
    settings.unset("threads");
    for (const QString& key : settings.unusedFor(project.kind())) {
        settings.unset(key);
    }
    return settings;
}

double& secondsOf(Timings& timings, Stage stage) {
    return stage == Stage::Factors ? timings.factors
           : stage == Stage::Maps  ? timings.maps
           : stage == Stage::Gtm   ? timings.gtm
                                   : timings.load;
}

} // namespace

struct TrainingRun::State {
    explicit State(const Project& source) : project(source), arena(threadCount(source)) {}

    bool advance(const std::stop_token& stop) {
        if (soFar.stage == Stage::Preparing) {
            return start(stop);
        }
        if (!runner->progress().finished() && !runner->step(stop)) {
            return false;
        }
        if (runner->progress().finished()) {
            soFar = report(true);
            enter(soFar.stage == Stage::Factors ? Stage::Maps : Stage::Done);
        }
        return true;
    }

    bool start(const std::stop_token& stop) {
        try {
            requireMemory(trainingBytes(soFar.settings, project.data()),
                          CoreText::tr("Try a smaller map, or fewer components or symbols."));
            split = split.holdout ? split : splitData(*project.input, soFar.settings, stop);
        } catch (const Cancelled&) {
            return false;
        }
        soFar.holdout = split.holdout;
        if (const auto* table = std::get_if<Table>(&project.data())) {
            soFar.scaling = std::make_shared<const ColumnScaling>(scaleTable(*table, soFar.settings, *split.holdout));
        }
        if (project.kind() == DataKind::Table || keepFactors()) {
            enter(Stage::Maps);
        } else {
            enter(project.kind() == DataKind::Ratings ? Stage::Factors : Stage::Gtm);
        }
        return true;
    }

    void enter(Stage stage) {
        const auto* ratings = std::get_if<Ratings>(&project.data());
        if (stage == Stage::Maps && ratings != nullptr &&
            (!canMap(*ratings) || methodsOption(soFar.settings, project.data()).empty())) {
            stage = Stage::Done;
        }
        const StageInput input{project.data(), split.test ? &split.test->data : nullptr, soFar,
                               earlierAgrees({"methods"}) ? project.trained.get() : nullptr};
        runner.reset();
        soFar.stage = stage;
        runner = stage == Stage::Factors ? factorStage(input)
                 : stage == Stage::Maps  ? mapStage(input)
                 : stage == Stage::Gtm   ? gtmStage(input)
                                         : nullptr;
    }

    /// Whether the project's earlier run had the same test data, and the same settings apart from `free`.
    bool earlierAgrees(const QStringList& free) const {
        if (!project.trained || split.test) {
            return false;
        }
        Settings then = project.trained->settings;
        Settings now = soFar.settings;
        for (const QString& key : free) {
            then.unset(key);
            now.unset(key);
        }
        return then == now && (!now.isSet("test") || project.trained->holdout->scored == soFar.holdout->scored);
    }

    bool keepFactors() {
        const Model* earlier = project.trained.get();
        if (earlier == nullptr || !earlier->factors || earlier->stage == Stage::Factors ||
            !earlierAgrees(earlier->settings.with(soFar.settings).only(SettingGroup::Maps).given().keys())) {
            return false;
        }
        History history = *earlier->history;
        std::erase_if(history.curves, [](const Curve& curve) { return stageOf(curve.measure) != Stage::Factors; });
        soFar.history = std::make_shared<const History>(std::move(history));
        soFar.factors = earlier->factors;
        soFar.factorScores = earlier->factorScores;
        soFar.seconds.factors = earlier->seconds.factors;
        return true;
    }

    Model report(bool exact) const {
        Model snapshot = soFar;
        if (runner) {
            auto history = std::make_shared<History>(*soFar.history);
            runner->report(snapshot, *history, exact);
            snapshot.history = std::move(history);
            snapshot.progress = runner->progress();
        }
        return snapshot;
    }

    std::shared_ptr<const Model> publish(bool exact) {
        auto snapshot = std::make_shared<Model>(arena.execute([&] { return report(exact); }));
        Timings& seconds = snapshot->seconds;
        seconds.total = seconds.load + seconds.factors + seconds.maps + seconds.gtm;
        snapshot->exact = exact;
        if (exact) {
            snapshot->warnings = warningsAbout(*snapshot, project.data());
        }
        return snapshot;
    }

    const Project project;
    tbb::task_arena arena;
    Split split;
    Model soFar; ///< What the finished stages left.
    std::unique_ptr<StageRunner> runner;
};

TrainingRun::TrainingRun(const Project& project, double loadSeconds) : state_(std::make_unique<State>(project)) {
    checkSettings(project.settings, project.data());
    state_->soFar.settings = decisive(project);
    state_->soFar.seconds.load = loadSeconds;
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
    secondsOf(state_->soFar.seconds, during) +=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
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

std::shared_ptr<const Model> train(const Project& project) {
    TrainingRun run(project);
    while (!run.finished()) {
        run.step();
    }
    return run.result();
}

QString progressText(Stage stage, Progress progress) {
    const auto counted = [progress](const QString& form) { return form.arg(progress.done).arg(progress.total); };
    switch (stage) {
    case Stage::Preparing:
        return CoreText::tr("Preparing");
    case Stage::Factors:
        return counted(CoreText::tr("Learning the factors, step %L1 of %L2"));
    case Stage::Maps:
        return counted(CoreText::tr("Training the maps, epoch %L1 of %L2"));
    case Stage::Gtm:
        return counted(CoreText::tr("Training the map, iteration %L1 of %L2"));
    case Stage::Done:
        break;
    }
    return CoreText::tr("Finished");
}

} // namespace hazemap
