#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"
#include "core/tables/recommendations.h"

namespace hazemap {
namespace {

void recommendItems(const Arguments& arguments) {
    const QString path = arguments.operands({"PROJECT"}).front();
    const QString audience = arguments.oneOf({"user", "all", "new", "ask", "item"});
    const RecommendOptions options{arguments.count("top", RecommendOptions().top), arguments.text("by") == u"rating"};
    if (arguments.has("why") && audience != u"user") {
        throw UsageError(AppText::tr("%1 is missing.").arg("--user"));
    }
    const QString output = arguments.outputPath();
    const Scene scene = loadScene(path, arguments);
    const Project& project = scene.project();
    scene.recommender(); // throws if there is none
    printCsv(output, arguments, [&](CsvWriter& csv) {
        if (arguments.has("why")) {
            writeReasons(csv, scene, rowWithId(project, Side::Users, arguments.text("user")),
                         rowWithId(project, Side::Items, arguments.text("why")), options.top);
        } else if (audience == u"user") {
            writeRecommendations(csv, scene, rowWithId(project, Side::Users, arguments.text("user")), options);
        } else if (audience == u"all") {
            writeRecommendations(csv, scene, std::nullopt, options);
        } else if (audience == u"new") {
            const Imported newUsers = loadLike(project, arguments.text("new"), arguments);
            writeNewRecommendations(csv, scene, newUsers.data, options);
        } else if (audience == u"ask") {
            const Imported newUsers = loadLike(project, arguments.text("ask"), arguments);
            writeQuestions(csv, scene, newUsers.data, options.top);
        } else {
            writeSimilarItems(csv, scene, rowWithId(project, Side::Items, arguments.text("item")), options.top);
        }
    });
}

} // namespace

Command recommendCommand() {
    return {
        "recommend",
        AppText::tr("Recommends items that users have not rated or chosen, or lists the items most like one."),
        "PROJECT (--user ID | --all | --new FILE | --ask FILE | --item ID) [OPTION...]",
        "hazemap recommend ratings.hazemap --user 42 --top 20",
        {{{"user"}, "ID", AppText::tr("For one of the project's users.")},
         {{"all"}, {}, AppText::tr("For each of the project's users.")},
         {{"new"},
          "FILE",
          AppText::tr("For users that the project has not seen, from their ratings or choices in this file.")},
         {{"ask"}, "FILE", AppText::tr("Lists the best items to ask such new users about next.")},
         {{"item"}, "ID", AppText::tr("Lists the items that are most like this one.")},
         {{"why"},
          "ID",
          AppText::tr("With --user: gives this item's rank, and what each of the user's own items adds to its score.")},
         {{"top"}, "N", AppText::tr("How many items to list; 0 for all. [default: %1]").arg(RecommendOptions().top)},
         {{"by"},
          "interest|rating",
          AppText::tr("Ranks by the ranker's score, or by the predicted rating alone. "
                      "[default: interest]")},
         whereOption(),
         rawOption(),
         csvOutputOption()},
        {SettingGroup::Reading},
        recommendItems};
}

} // namespace hazemap
