#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"
#include "core/tables/predictions.h"

namespace hazemap {
namespace {

constexpr std::size_t defaultTop = 5;

void predictFile(const Arguments& arguments) {
    const QStringList files = arguments.operands({"PROJECT", "FILE"});
    const std::size_t top = arguments.count("top", defaultTop);
    const QString output = arguments.outputPath();
    const Project project = loadProject(files[0], arguments);
    if (!project.can(Ability::Stars) && !project.can(Ability::Chains)) {
        throw UserError(AppText::tr(
            "Only ratings and sequences are predicted. Use recommend for choices, and place for the rows of a table."));
    }
    if (project.can(Ability::Stars)) {
        const RatingPairs pairs = loadPairs(project, files[1], arguments);
        printCsv(output, arguments,
                 [&](CsvWriter& csv) { writePredictions(csv, project, pairs, chosenMethod(arguments)); });
    } else {
        project.chooseMap(Side::Users, chosenMethod(arguments)); // throws if there is none
        const Imported prefixes = loadLike(project, files[1], arguments);
        printCsv(output, arguments, [&](CsvWriter& csv) { writeForecasts(csv, project, prefixes.data, top); });
    }
}

} // namespace

Command predictCommand() {
    Option fromMap = fromMapOption();
    fromMap.help = AppText::tr("Predicts ratings from this method's neurons. [default: from the factors]");
    return {"predict",
            AppText::tr("Predicts ratings for user-item pairs, or the next symbols of sequences."),
            "PROJECT FILE [OPTION...]",
            "hazemap predict ratings.hazemap pairs.csv -o predicted.csv",
            {{{"top"}, "N", AppText::tr("How many next symbols to list; 0 for all. [default: %1]").arg(defaultTop)},
             fromMap,
             rawOption(),
             csvOutputOption()},
            {SettingGroup::Reading},
            predictFile};
}

} // namespace hazemap
