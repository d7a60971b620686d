#include "app/inputs.h"

#include "app/console.h"
#include "app/terms.h"
#include "app/text.h"
#include "core/project/scene/atlases.h"
#include "core/project/state/new_rows.h"
#include "core/project/storage/project_file.h"

#include "core/project/settings/setting_values.h"
#include "ui/figures/figure_file.h"

namespace hazemap {
namespace {

/// Calls `read` with a control that shows its progress.
auto withProgress(const auto& read) {
    ProgressBar bar;
    return read(ReadControl{.progress = [&bar](double fraction) { bar.show(AppText::tr("Reading"), fraction); }});
}

Imported reported(Imported input) {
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

Project openSource(const Arguments& arguments) {
    const bool isExample = arguments.has("example");
    const QString path = arguments.operands(isExample ? QStringList() : QStringList("DATA")).value(0);
    const Settings reading = arguments.settings().only(SettingGroup::Reading);
    if (!isExample && !isProjectFile(path)) {
        return {std::make_shared<const Imported>(reported(withProgress(
            [&](const ReadControl& control) { return importData(path, toReadOptions(reading), control); })))};
    }
    if (!reading.given().empty()) {
        throw UsageError(
            AppText::tr("--%1 applies to data files, not to an example or a project.").arg(reading.given().firstKey()));
    }
    return isExample ? Project{std::make_shared<const Imported>(readExample(arguments))}
                     : withProgress([&](const ReadControl& control) { return openProject(path, control); });
}

} // namespace

Option exampleOption() {
    QStringList names;
    std::ranges::transform(allExamples(), std::back_inserter(names), &Example::name);
    return {{"example"},
            names.join(u'|'),
            AppText::tr("Takes an example in place of DATA. The first two are synthetic; the others are real, and "
                        "downloaded once.")};
}

Option acceptTermsOption() {
    return {{"accept-terms"}, {}, AppText::tr("Accepts the terms of a real example without being asked.")};
}

Option jsonOption() {
    return {{"json"}, {}, AppText::tr("Prints the summary as one JSON object.")};
}

Option csvOutputOption() {
    return {{"o", "output"}, "FILE", AppText::tr("Writes the table to this file. [default: standard output]")};
}

Option sideOption() {
    return {{"side"}, "users|items", AppText::tr("Which of the two maps of ratings to use. [default: users]")};
}

Option fromMapOption() {
    return {{"from-map"}, "som|psom|weighted", AppText::tr("Which method's map to use. [default: the first trained]")};
}

Option imageSizeOption() {
    return {{"image-size"},
            "WIDTHxHEIGHT",
            AppText::tr("The size of a plot in pixels. [default: %1x%2]")
                .arg(defaultImageSize.width())
                .arg(defaultImageSize.height())};
}

Option regionsOption() {
    return {{"regions"},
            "N",
            AppText::tr("How many regions to cut the map into. [default: as saved, or %1]").arg(defaultRegionCount)};
}

Settings overridden(Settings settings, const Arguments& arguments) {
    if (arguments.settings().isSet("test") || arguments.settings().isSet("holdout")) {
        settings.unset("test");
        settings.unset("holdout");
    }
    return settings.with(arguments.settings().without(SettingGroup::Reading));
}

Project loadData(const Arguments& arguments) {
    Project project = openSource(arguments);
    project.settings = overridden(project.settings, arguments);
    for (const QString& key : arguments.settings().unusedFor(project.kind())) {
        warn(AppText::tr("--%1 has no effect on this kind of data (%2).").arg(key, kindName(project.kind())));
    }
    return project;
}

Imported loadLike(const Project& project, const QString& path, const Arguments& arguments) {
    const ReadOptions overrides = toReadOptions(arguments.settings());
    if (overrides.kind.value_or(project.kind()) != project.kind()) {
        throw UsageError(AppText::tr("--kind must be that of the project: %1.").arg(kindName(project.kind())));
    }
    Imported other = reported(withProgress(
        [&](const ReadControl& control) { return importLike(path, project.input->recipe, overrides, control); }));
    if (const QString unknown = unknownParts(project.data(), other.data); !unknown.isEmpty()) {
        warn(unknown);
    }
    return other;
}

RatingPairs loadPairs(const Project& project, const QString& path, const Arguments& arguments) {
    return withProgress([&](const ReadControl& control) {
        return importPairs(path, project.input->recipe, toReadOptions(arguments.settings()), control);
    });
}

QSize chosenImageSize(const Arguments& arguments) {
    if (!arguments.has("image-size")) {
        return defaultImageSize;
    }
    const auto [width, height] = parseSize(arguments.text("image-size")).value_or(GridSize());
    if (std::min(width, height) < smallestImageSide || std::max(width, height) > largestImageSide) {
        throw UsageError(AppText::tr("--image-size must be WIDTHxHEIGHT, each from %1 to %2.")
                             .arg(smallestImageSide)
                             .arg(largestImageSide));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Side chosenSide(const Arguments& arguments) {
    return arguments.text("side") == u"items" ? Side::Items : Side::Users;
}

std::optional<SomMethod> chosenMethod(const Arguments& arguments) {
    if (!arguments.has("from-map")) {
        return std::nullopt;
    }
    return findSetting(u"methods")->enumerator<SomMethod>(arguments.text("from-map"));
}

MapKey chosenMap(const Project& project, const Arguments& arguments) {
    return project.chooseMap(chosenSide(arguments), chosenMethod(arguments));
}

NamedRegions chosenRegions(const Project& project, const Arguments& arguments) {
    const MapKey map = chosenMap(project, arguments);
    return namedRegions(*makeAtlas(project, map), withChosenRegions(project, arguments).work.of(map));
}

Project withChosenRegions(Project project, const Arguments& arguments) {
    for (const MapKey map : project.maps()) {
        Index& count = project.work.edit(map).regionCount;
        count = static_cast<Index>(std::min<std::size_t>(arguments.count("regions", count), noIndex));
    }
    return project;
}

Index rowWithId(const Project& project, Side side, const QString& id) {
    const Index row = rowsOf(project.data(), side).ids.find(id.toStdString());
    if (row == noIndex) {
        throw UserError(side == Side::Items                   ? AppText::tr("The project has no item \"%1\".").arg(id)
                        : project.kind() == DataKind::Ratings ? AppText::tr("The project has no user \"%1\".").arg(id)
                                                              : AppText::tr("The project has no row \"%1\".").arg(id));
    }
    return row;
}

} // namespace hazemap
