#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"
#include "core/project/project_file.h"
#include "core/project/tables.h"

namespace hazemap {
namespace {

void writeTable(CsvWriter& csv, const Project& project, const Arguments& arguments) {
    const QString name = arguments.text("table");
    if (name == u"factors") {
        writeFactors(csv, project, chosenSide(arguments));
    } else if (name == u"history") {
        writeHistory(csv, project);
    } else if (name == u"aspects") {
        writeAspects(csv, project);
    } else if (name == u"neurons") {
        writeNeurons(csv, project, chosenMap(project, arguments));
    } else if (name == u"regions") {
        writeRegions(csv, chosenRegions(project, arguments));
    } else {
        const NamedRegions regions = chosenRegions(project, arguments);
        writeMembers(csv, project, chosenMap(project, arguments), std::nullopt, &regions);
    }
}

void exportProject(const Arguments& arguments) {
    const QString path = arguments.operands({"PROJECT"}).front();
    const QString what = arguments.oneOf({"table"});
    const QString output = arguments.outputPath();
    const Project project = openProject(path);
    if (what == u"table") {
        printCsv(output, [&](CsvWriter& csv) { writeTable(csv, project, arguments); });
    }
}

} // namespace

Command exportCommand() {
    return {"export",
            AppText::tr("Writes a table, a plot or a report of a project."),
            "PROJECT (--table NAME | --plot NAME | --report) [-o FILE] [OPTION...]",
            "hazemap export ratings.hazemap --table members --side items -o movies.csv",
            {{{"table"}, "members|neurons|factors|history|aspects|regions", AppText::tr("Writes this table as CSV.")},
             sideOption(),
             fromMapOption(),
             regionsOption(),
             {{"o", "output"}, "FILE", AppText::tr("The file to write. [default for a table: standard output]")}},
            {},
            exportProject};
}

} // namespace hazemap
