#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"
#include "core/tables/tables.h"

namespace hazemap {
namespace {

void place(const Arguments& arguments) {
    const QStringList files = arguments.operands({"PROJECT", "DATA"});
    const QString output = arguments.outputPath();
    const Project project = loadProject(files[0], arguments);
    const MapId map = chosenMap(project, arguments);

    const Imported other = loadLike(project, files[1], arguments);
    printCsv(output, arguments,
             [&](CsvWriter& csv) { writePlacement(csv, Scene(project), map, other.data, arguments.texts("where")); });
}

} // namespace

Command placeCommand() {
    return {"place",
            AppText::tr("Puts new users, sequences, documents or rows on a project's frozen map."),
            "PROJECT DATA [OPTION...]",
            "hazemap place march.hazemap april.log -o april.csv",
            {whereOption(), sideOption(), fromMapOption(), regionsOption(), rawOption(), csvOutputOption()},
            {SettingGroup::Reading},
            place};
}

} // namespace hazemap
