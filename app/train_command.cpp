#include "app/console.h"
#include "app/inputs.h"
#include "app/interrupt.h"
#include "app/text.h"
#include "core/project/training_run.h"
#include "core/scene/quality.h"
#include "core/scene/succession.h"
#include "core/storage/project_file.h"
#include <QFileInfo>

namespace hazemap {
namespace {

std::shared_ptr<const Model> trainWithProgress(const Project& project, const Project* predecessor, double loadSeconds) {
    TrainingRun run(project, predecessor, loadSeconds);
    ProgressBar bar;
    while (!run.finished()) {
        run.step();
        bar.show(progressText(run.stage(), run.progress()), run.progress().fraction());
    }
    return run.result();
}

bool holdsNames(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return false; // reading a pipe would wait for ever
    }
    const auto hasHandwork = [](const Project& project) { return project.work.hasHandwork(); };
    try {
        const Project project = openProject(path);
        return hasHandwork(project) ||
               std::ranges::any_of(project.subMaps, [&](const SubMap& sub) { return hasHandwork(*sub.project); });
    } catch (const UserError&) {
        return false; // there is no project to lose
    }
}

void trainAndSave(const Arguments& arguments) {
    const QString source = sourcePath(arguments);
    const QString path = arguments.projectPath(isProjectFile(source) ? source : QString());
    if (path.isEmpty()) {
        throw UsageError(AppText::tr("Say where to save the project, as in -o result.hazemap."));
    }
    if (QFileInfo(path) != QFileInfo(source) && QFileInfo(path) != QFileInfo(arguments.text("continue")) &&
        !arguments.has("forget-names") && holdsNames(path)) {
        throw UserError(AppText::tr("%1 has regions that were named or drawn by hand. Add --continue to carry them "
                                    "over, or --forget-names.")
                            .arg(path));
    }
    QElapsedTimer loading;
    loading.start();
    const bool continuesAnother = arguments.has("continue") && arguments.text("continue") != u"none";
    const Project other = continuesAnother ? loadProject(arguments.text("continue"), arguments) : Project();
    if (continuesAnother && !other.part<Segmentation>()) {
        throw UserError(
            AppText::tr("%1 has no guided map, so there are no segments to continue.").arg(arguments.text("continue")));
    }
    Project next = loadData(arguments, continuesAnother ? &other : nullptr);
    if (arguments.has("where")) {
        if (QFileInfo(path) == QFileInfo(source)) {
            throw UsageError(AppText::tr("The output would overwrite the input %1.").arg(source));
        }
        next.work.filter = chosenFilter(Scene(next), arguments, "where");
        next = filteredProject(next);
    }
    const Project old = continuesAnother ? other : next;
    next.trained = trainWithProgress(next, arguments.text("continue") == u"none" ? nullptr : &old,
                                     1e-9 * static_cast<double>(loading.nsecsElapsed()));
    const Succession succession = succeed(old, next);
    const Project& project = succession.project;
    if (const QString loss = succession.losses(); !loss.isEmpty()) {
        if (QFileInfo(path) == QFileInfo(continuesAnother ? arguments.text("continue") : source) &&
            !arguments.has("forget-names")) {
            throw UserError(loss + u' ' + AppText::tr("Save under another name, or add --forget-names."));
        }
        warn(loss);
    }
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
             {{"continue"},
              "PROJECT",
              AppText::tr("Starts from this project's segments and settings, and carries its names over; none starts "
                          "afresh. [default: DATA, if that is a project]")},
             {{"forget-names"}, {}, AppText::tr("Replaces a project even if region names or sub-maps of it are lost.")},
             whereOption(),
             exampleOption(),
             acceptTermsOption(),
             jsonOption()},
            {Training, Factors, Segments, Maps, Gtm, Reading},
            trainAndSave};
}

} // namespace hazemap
