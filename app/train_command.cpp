#include "app/console.h"
#include "app/inputs.h"
#include "app/interrupt.h"
#include "app/text.h"
#include "core/project/training_run.h"
#include "core/scene/quality.h"
#include "core/storage/project_file.h"

namespace hazemap {
namespace {

std::shared_ptr<const Model> trainWithProgress(const Project& project, double loadSeconds) {
    TrainingRun run(project, loadSeconds);
    ProgressBar bar;
    while (!run.finished()) {
        run.step();
        bar.show(progressText(run.stage(), run.progress()), run.progress().fraction());
    }
    return run.result();
}

void trainAndSave(const Arguments& arguments) {
    const QString source = arguments.operands(arguments.has("example") ? QStringList() : QStringList("DATA")).value(0);
    const QString path = arguments.outputPath("output", isProjectFile(source) ? source : QString());
    if (path.isEmpty()) {
        throw UsageError(AppText::tr("Say where to save the project, as in -o result.hazemap."));
    }
    QElapsedTimer loading;
    loading.start();
    const Project loaded = loadData(arguments);
    const Project project =
        loaded.retrained(trainWithProgress(loaded, 1e-9 * static_cast<double>(loading.nsecsElapsed())));
    saveProject(project, path, DeferredInterrupt().token());

    for (const QString& warning : shown(project.trained->warnings)) {
        warn(warning);
    }
    const Quality quality = qualityOf(project);
    if (quality.doubtful) {
        warn(quality.verdict);
    }
    if (arguments.has("json")) {
        print(trainingJson(project));
        return;
    }
    std::vector<Fact> facts = inputFacts(*project.input);
    std::ranges::copy(trainingFacts(project), std::back_inserter(facts));
    if (!quality.doubtful) {
        facts.push_back({AppText::tr("Quality"), quality.verdict});
    }
    facts.push_back({AppText::tr("Saved as"), path});
    print(facts);
}

} // namespace

Command trainingCommand() {
    using enum SettingGroup;
    return {"train",
            AppText::tr("Trains on a data file, or again on the data of a project, and saves a project."),
            "DATA -o PROJECT.hazemap [OPTION...]",
            "hazemap train ratings.csv -o ratings.hazemap --size 30x30",
            {{{"o", "output"}, "FILE", AppText::tr("Where to save the project.")},
             exampleOption(),
             acceptTermsOption(),
             jsonOption()},
            {Training, Factors, Maps, Gtm, Reading},
            trainAndSave};
}

} // namespace hazemap
