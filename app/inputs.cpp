#include "app/inputs.h"

#include "app/console.h"
#include "app/terms.h"
#include "app/text.h"
#include "core/project/training_run.h"
#include "core/storage/project_file.h"

namespace hazemap {
namespace {

/// Calls `read` with a control that shows its progress.
auto withProgress(const auto& read) {
    ProgressBar bar;
    return read(ReadControl{.progress = [&bar](double fraction) { bar.show(AppText::tr("Reading"), fraction); }});
}

Imported reported(Imported input, const Arguments& arguments) {
    arguments.protect(input.files);
    for (const QString& warning : readingWarnings(input.summary)) {
        warn(warning);
    }
    return input;
}

Imported readExample(const Arguments& arguments) {
    const Terms terms = presentTerms(arguments);
    return withProgress(
        [&](const ReadControl& control) { return loadExample(arguments.text("example"), terms, control); });
}

Project withChosenRegions(Project project, const Arguments& arguments) {
    for (const MapId map : arguments.has("regions") ? project.maps() : std::vector<MapId>()) {
        MapNotes& notes = project.work.edit(map);
        notes.regionCount = static_cast<Index>(std::clamp<std::size_t>(arguments.count("regions", 0), 1, noIndex));
        notes.regionOfCell.clear();
    }
    return project;
}

Project openSource(const Arguments& arguments, const Project* like) {
    const bool isExample = arguments.has("example");
    const QString path = sourcePath(arguments);
    Settings inherited = like != nullptr ? like->settings : Settings();
    inherited.unset("test"); // it was held back from the old data, and the new may well hold it
    const Settings reading = arguments.settings().only(SettingGroup::Reading);
    if (!isExample && !isProjectFile(path)) {
        return {std::make_shared<const Imported>(reported(
                    withProgress([&](const ReadControl& control) {
                        return like != nullptr ? importUpdate(path, *like->input, toReadOptions(reading), control)
                                               : importData(path, toReadOptions(reading), control);
                    }),
                    arguments)),
                inherited};
    }
    if (!reading.given().empty()) {
        throw UsageError(
            AppText::tr("--%1 applies to data files, not to an example or a project.").arg(reading.given().firstKey()));
    }
    return isExample ? Project{std::make_shared<const Imported>(readExample(arguments)), inherited}
                     : loadProject(path, arguments);
}

} // namespace

QString sourcePath(const Arguments& arguments) {
    const bool isNamedElsewhere = arguments.has("example") || (arguments.has("database") && !arguments.hasOperands());
    return arguments.operands(isNamedElsewhere ? QStringList() : QStringList("DATA")).value(0);
}

Project loadProject(const QString& path, const Arguments& arguments) {
    Project project = withProgress([&](const ReadControl& control) { return openProject(path, control); });
    arguments.protect(project.input->files + QStringList{project.settings.given()["test"]});
    return withChosenRegions(std::move(project), arguments);
}

Project loadData(const Arguments& arguments, const Project* like) {
    Project project = openSource(arguments, like);
    project.settings = overridden(project.settings, arguments);
    if (arguments.text("goal") == u"none") {
        project.settings.unset("goal");
    }
    for (const QString& key : arguments.settings().unusedFor(project.abilities())) {
        warn(AppText::tr("--%1 has no effect on this kind of data (%2).").arg(key, project.kind().key()));
    }
    return project;
}

std::vector<Chip> chosenFilter(const Scene& scene, const Arguments& arguments, const QString& option) {
    std::vector<Chip> filter;
    for (const QString& condition : arguments.texts(option)) {
        filter.push_back(scene.chipOf(condition, scene.hasMaps() ? chosenMap(scene.project(), arguments)
                                                                 : MapId{chosenSide(arguments)}));
    }
    return filter;
}

Scene loadScene(const QString& path, const Arguments& arguments) {
    Project project = loadProject(path, arguments);
    project.work.filter.clear(); // a script must not lose rows to what was last looked at in the window
    if (arguments.text("side") == u"visitors") {
        const auto saved = std::ranges::find_if(
            project.subMaps, [](const SubMap& sub) { return sub.name.isEmpty() && sub.project->trained; });
        Project people = saved != project.subMaps.end() ? *saved->project : visitorProject(project);
        people.trained = people.trained ? people.trained : train(people);
        people.work.filter.clear();
        project = withChosenRegions(std::move(people), arguments);
    }
    for (const QString key : {"goal", "first-steps"}) {
        if (arguments.has(key)) {
            project.settings.set(key, arguments.text(key));
        }
    }
    if (arguments.text("goal") == u"none") {
        project.settings.unset("goal");
    } else if (arguments.has("goal")) {
        checkedEvents(project.visits(), {arguments.text("goal")});
    }
    if (arguments.has("steps")) {
        project.work.funnel = stepsIn(project.visits(), arguments.text("steps"));
    }
    const Scene whole(project);
    project.work.filter = chosenFilter(whole, arguments, "where");
    for (const Side side : project.sides()) {
        if (const KeptRows kept = keptRows(project.work.filter, side, rowsOf(project.data(), side).size());
            kept.rows.empty()) {
            throw UserError(emptiedText(kept));
        }
    }
    return Scene(project, &whole);
}

Imported loadLike(const Project& project, const QString& path, const Arguments& arguments) {
    const ReadOptions overrides = toReadOptions(arguments.settings());
    if (overrides.kind && *overrides.kind != project.kind().id) {
        throw UsageError(AppText::tr("--kind must be that of the project: %1.").arg(project.kind().key()));
    }
    Imported other = reported(
        withProgress([&](const ReadControl& control) { return importLike(path, *project.input, overrides, control); }),
        arguments);
    if (const QString unknown = unknownParts(project.data(), other.data); !unknown.isEmpty()) {
        warn(unknown);
    }
    return other;
}

RatingPairs loadPairs(const Project& project, const QString& path, const Arguments& arguments) {
    return withProgress([&](const ReadControl& control) {
        return importPairsLike(path, *project.input, toReadOptions(arguments.settings()), control);
    });
}

void warnOfOtherSide(const Scene& scene, Side listed) {
    for (const Chip& chip : scene.project().work.filter) {
        if (chip.side != listed) {
            warn(AppText::tr("“%1” has no effect here: it filters the other side (--side).").arg(chip.label));
        }
    }
}

} // namespace hazemap
