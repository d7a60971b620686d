#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"
#include "core/tables/tables.h"
#include "ui/figures/figure_file.h"
#include "ui/plots/named_plots.h"
#include "ui/report/report.h"

namespace hazemap {
namespace {

void writeTable(CsvWriter& csv, const Scene& scene, const Arguments& arguments) {
    const Project& project = scene.project();
    const QString name = arguments.text("table");
    if (name == u"factors") {
        writeFactors(csv, scene, chosenSide(arguments));
    } else if (name == u"history") {
        writeHistory(csv, project);
    } else if (name == u"aspects") {
        writeAspects(csv, project);
    } else if (name == u"neurons") {
        writeNeurons(csv, scene, chosenMap(project, arguments));
    } else if (name == u"regions") {
        writeRegions(csv, scene, chosenMap(project, arguments));
    } else {
        writeMembers(csv, scene, chosenMap(project, arguments));
    }
}

PlotRequest plotRequest(const Arguments& arguments) {
    PlotRequest request{.name = arguments.text("plot"),
                        .method = chosenMethod(arguments),
                        .id = arguments.text("id"),
                        .colour = arguments.text("colour"),
                        .around = arguments.text("around"),
                        .regions = arguments.count("regions", 1) > 0,
                        .labels = arguments.text("labels") != u"off"};
    if (arguments.has("side")) {
        request.side = chosenSide(arguments);
    }
    if (arguments.has("component")) {
        request.component = static_cast<Index>(std::min<std::size_t>(arguments.count("component", 1) - 1, noIndex));
    }
    return request;
}

void exportProject(const Arguments& arguments) {
    const QString path = arguments.operands({"PROJECT"}).front();
    const QString what = arguments.oneOf({"table", "plot", "report"});
    const QString output = arguments.outputPath();
    if (what != u"table" && output.isEmpty()) {
        throw UsageError(
            AppText::tr("Say where to save it, as in -o %1.").arg(what == u"plot" ? "map.png" : "report.html"));
    }
    const Scene scene = loadScene(path, arguments);
    const Project& project = scene.project();
    if (what == u"table") {
        warnOfOtherSide(scene, chosenSide(arguments));
        printCsv(output, arguments, [&](CsvWriter& csv) { writeTable(csv, scene, arguments); });
    } else if (what == u"plot") {
        saveFigure(namedPlot(scene, plotRequest(arguments)), output, chosenImageSize(arguments));
    } else {
        project.chooseMap(Side::Users, chosenMethod(arguments)); // throws if there is none
        saveFile(output, reportHtml(scene, reportCurves(project), chosenMethod(arguments)));
    }
}

} // namespace

Command exportCommand() {
    return {"export",
            AppText::tr("Writes a table, a plot or a report of a project."),
            "PROJECT (--table NAME | --plot NAME | --report) [-o FILE] [OPTION...]",
            "hazemap export ratings.hazemap --table members --side items -o movies.csv",
            {{{"table"}, "members|neurons|factors|history|aspects|regions", AppText::tr("Writes this table as CSV.")},
             {{"plot"},
              plotNames().join(u'|'),
              AppText::tr("Draws this plot as PNG, SVG or PDF, or writes its numbers as CSV, by the output's "
                          "extension. Without --side and --from-map it shows every map.")},
             {{"report"}, {}, AppText::tr("Writes one self-contained HTML page.")},
             imageSizeOption(),
             {{"id"}, "ID", AppText::tr("Whose profile to draw.")},
             {{"component"}, "N", AppText::tr("Which component or column to draw, from 1.")},
             {{"colour"}, "ATTRIBUTE[=LEVEL]", AppText::tr("Colours a map by an attribute.")},
             {{"labels"}, "on|off", AppText::tr("Whether a map names its cells. [default: on]")},
             whereOption(),
             goalOption(),
             stepsOption(),
             aroundOption(),
             sideOption(true),
             fromMapOption(),
             regionsOption(),
             rawOption(),
             {{"o", "output"}, "FILE", AppText::tr("The file to write. [default for a table: standard output]")}},
            {},
            exportProject};
}

} // namespace hazemap
