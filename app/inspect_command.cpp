#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"

namespace hazemap {
namespace {

void inspect(const Arguments& arguments) {
    const Project project = loadData(arguments);
    if (arguments.has("json")) {
        QJsonObject json = inputJson(*project.input);
        if (project.trained) {
            json["training"] = trainingJson(project);
        }
        print(json);
        return;
    }
    std::vector<Fact> facts = inputFacts(*project.input);
    if (project.trained) {
        std::ranges::copy(trainingFacts(project), std::back_inserter(facts));
    }
    facts.push_back({AppText::tr("To train"), trainCommand(project)});
    print(facts);
}

} // namespace

Command inspectCommand() {
    return {"inspect",
            AppText::tr("Says what a data file or a project holds, and how it was read."),
            "DATA [OPTION...]",
            "hazemap inspect ratings.csv --json",
            {exampleOption(), acceptTermsOption(), jsonOption()},
            {SettingGroup::Reading},
            inspect};
}

} // namespace hazemap
