#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"
#include "core/storage/project_file.h"
#include "core/tables/answers.h"
#include "core/tables/predictions.h"

namespace hazemap {
namespace {

void recommendItems(const Arguments& arguments) {
    const QString path = arguments.operands({"PROJECT"}).front();
    const QString audience = arguments.oneOf({"user", "all", "new", "ask", "item"});
    const RecommendOptions options{arguments.count("top", RecommendOptions().top), arguments.text("by") == u"rating"
                                                                                       ? RecommendOrder::Rating
                                                                                       : RecommendOrder::KnowAndLike};
    const QString output = arguments.outputPath();
    const Project project = openProject(path);
    project.factors(); // throws if there are none
    printCsv(output, [&](CsvWriter& csv) {
        if (audience == u"user") {
            writeRecommendations(csv, project, rowWithId(project, Side::Users, arguments.text("user")), options);
        } else if (audience == u"all") {
            writeRecommendations(csv, project, std::nullopt, options);
        } else if (audience == u"new") {
            const Imported newUsers = loadLike(project, arguments.text("new"), arguments);
            writeNewRecommendations(csv, project, newUsers.data, options);
        } else if (audience == u"ask") {
            const Imported newUsers = loadLike(project, arguments.text("ask"), arguments);
            writeQuestions(csv, project, newUsers.data, options.top);
        } else {
            writeSimilarItems(csv, project, rowWithId(project, Side::Items, arguments.text("item")), options.top);
        }
    });
}

} // namespace

Command recommendCommand() {
    return {
        "recommend",
        AppText::tr("Recommends items that users have not rated, or lists the items most like one."),
        "PROJECT (--user ID | --all | --new FILE | --ask FILE | --item ID) [OPTION...]",
        "hazemap recommend ratings.hazemap --user 42 --top 20",
        {{{"user"}, "ID", AppText::tr("For one of the project's users.")},
         {{"all"}, {}, AppText::tr("For each of the project's users.")},
         {{"new"}, "FILE", AppText::tr("For users that the project has not seen, from their ratings in this file.")},
         {{"ask"}, "FILE", AppText::tr("Lists the best items to ask such new users about next.")},
         {{"item"}, "ID", AppText::tr("Lists the items that are most like this one.")},
         {{"top"}, "N", AppText::tr("How many items to list; 0 for all. [default: %1]").arg(RecommendOptions().top)},
         {{"by"},
          "interest|rating",
          AppText::tr("Ranks by the chance of both finding and liking an item, or by the predicted rating alone. "
                      "[default: interest]")},
         csvOutputOption()},
        {SettingGroup::Reading},
        recommendItems};
}

} // namespace hazemap
