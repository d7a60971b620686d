#include "app/options.h"

#include "app/text.h"
#include "core/download/public_examples.h"
#include "core/settings/setting_values.h"
#include "ui/figures/figure_file.h"

namespace hazemap {

Option exampleOption() {
    QStringList names;
    std::ranges::transform(allExamples(), std::back_inserter(names), &Example::name);
    return {{"example"},
            names.join(u'|'),
            AppText::tr("Takes an example in place of DATA. The first three are synthetic; the others are real, and "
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

Option rawOption() {
    return {{"raw"},
            {},
            AppText::tr("Writes ids and labels exactly, for scripts. Without it, text that a spreadsheet would run as "
                        "a formula gets an apostrophe.")};
}

Option whereOption() {
    return {
        {"where"},
        "CONDITION",
        AppText::tr("Keeps only the rows for which this holds; several must all hold. One of has:PAGE, starts:PAGE, "
                    "ends:PAGE, region=N, NAME=LEVEL, NAME~TEXT and NAME>NUMBER, or not: before one.")};
}

Option goalOption() {
    return {{"goal"}, "PAGE", AppText::tr("The page or type of event that is a conversion. [default: as saved]")};
}

Option stepsOption() {
    return {{"steps"},
            "LIST",
            AppText::tr("The pages or types of event of a funnel, between commas. [default: as saved, or those that "
                        "lead to the goal]")};
}

Option aroundOption() {
    return {{"around"}, "PAGE", AppText::tr("Centres a flow on this page. [default: from the start]")};
}

Option sideOption(bool offersVisitors) {
    if (offersVisitors) {
        return {{"side"},
                "users|items|visitors",
                AppText::tr("Which of the two maps of ratings or choices to use; for a log, visitors maps the people. "
                            "[default: users]")};
    }
    return {
        {"side"}, "users|items", AppText::tr("Which of the two maps of ratings or choices to use. [default: users]")};
}

Option fromMapOption() {
    return {{"from-map"},
            findSetting(u"methods")->placeholder().section(u'|', 0, 0).replace(u',', u'|'),
            AppText::tr("Which method's map to use. [default: the first trained]")};
}

Option imageSizeOption() {
    return {{"image-size"},
            "WIDTHxHEIGHT",
            AppText::tr("The size of a plot in pixels. [default: %1x%2]")
                .arg(defaultImageSize.width())
                .arg(defaultImageSize.height())};
}

Option regionsOption() {
    return {
        {"regions"}, "N", AppText::tr("How many regions to cut the map into. [default: as saved, or its segments]")};
}

Settings overridden(Settings settings, const Arguments& arguments) {
    if (arguments.settings().isSet("test") || arguments.settings().isSet("holdout")) {
        settings.unset("test");
        settings.unset("holdout");
    }
    return settings.with(arguments.settings().without(SettingGroup::Reading));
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

std::optional<Method> chosenMethod(const Arguments& arguments) {
    return methodNamed(arguments.text("from-map"));
}

MapId chosenMap(const Project& project, const Arguments& arguments) {
    return project.chooseMap(chosenSide(arguments), chosenMethod(arguments));
}

Index rowWithId(const Project& project, Side side, const QString& id) {
    const Index row = rowsOf(project.data(), side).ids.find(id.toStdString());
    if (row == noIndex) {
        throw UserError(side == Side::Items           ? AppText::tr("The project has no item \"%1\".").arg(id)
                        : project.can(Ability::Pairs) ? AppText::tr("The project has no user \"%1\".").arg(id)
                                                      : AppText::tr("The project has no row \"%1\".").arg(id));
    }
    return row;
}

} // namespace hazemap
