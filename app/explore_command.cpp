#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"
#include "core/data/indices.h"
#include "core/settings/setting_values.h"
#include "core/storage/project_file.h"
#include "core/tables/answers.h"
#include "core/tables/tables.h"

namespace hazemap {
namespace {

/// One question about one map, with the options that say whom it concerns.
class Question {
public:
    Question(const Arguments& arguments, const Project& project)
        : arguments_(arguments), map_(chosenMap(project, arguments)), scene_(project) {}

    void answer(CsvWriter& csv) const {
        const QString table = arguments_.text("table");
        const Project& project = scene_.project();
        if (table == u"quality") {
            writeQuality(csv, project, map_.method);
        } else if (table == u"conversion") {
            writeConversion(csv, scene_);
        } else if (table == u"change") {
            writeChange(csv, scene_, map_, newHits());
        } else if (table == u"generated") {
            writeGenerated(csv, scene_, cells(arguments_.oneOf({"region", "cell"})));
        } else if (table == u"surprise") {
            const bool chosen = arguments_.has("region") || arguments_.has("cell") || arguments_.has("search");
            writeSurprise(csv, scene_, chosen ? rows() : firstIndices(atlas().rows().size()));
        } else if (table == u"members") {
            writeMembers(csv, scene_, map_, rows());
        } else {
            compare(csv, table == u"taste");
        }
    }

private:
    const Atlas& atlas() const { return scene_.atlas(map_); }

    void compare(CsvWriter& csv, bool byTaste) const {
        const std::vector<Index> inside = rows();
        const auto outside =
            arguments_.has("versus") ? std::optional(atlas().cells().rowsIn(cells("versus"))) : std::nullopt;
        if (inside.empty()) {
            throw UserError(AppText::tr("The selection has no members."));
        }
        if (byTaste) {
            writeTaste(csv, scene_.project(), map_.side, {inside, outside});
        } else {
            writeTraits(csv, atlas(), {inside, outside});
        }
    }

    std::vector<Index> cells(const QString& option) const {
        if (option != u"cell") {
            const Regions& regions = scene_.regions(map_)->regions;
            const std::size_t number = arguments_.count(option, 0);
            if (number < 1 || number > regions.size()) {
                throw UserError(AppText::tr("The regions of this map go from 1 to %1.").arg(regions.size()));
            }
            return regions.cellsOf(static_cast<Index>(number - 1));
        }
        const Lattice& lattice = atlas().lattice();
        const auto row = parseInteger(arguments_.text(option).section(u',', 0, 0)).value_or(-1);
        const auto col = parseInteger(arguments_.text(option).section(u',', 1)).value_or(-1);
        if (row < 0 || row >= lattice.rows || col < 0 || col >= lattice.cols) {
            throw UsageError(
                AppText::tr("--cell must be ROW,COL, from 0,0 to %1,%2.").arg(lattice.rows - 1).arg(lattice.cols - 1));
        }
        return {lattice.cellOf(static_cast<Index>(row), static_cast<Index>(col))};
    }

    std::vector<Index> rows() const {
        const QString option = arguments_.oneOf({"region", "cell", "search"});
        return option == u"search" ? scene_.index().search(map_.side, arguments_.text(option)).rows
                                   : atlas().cells().rowsIn(cells(option));
    }

    std::vector<float> newHits() const {
        const Project& project = scene_.project();
        if (arguments_.has("new")) {
            const Imported other = loadLike(project, arguments_.text("new"), arguments_);
            return CellMap(atlas().lattice(), atlas().place(other.data).cells).hits();
        }
        const ReadOptions range = toReadOptions(arguments_.settings());
        if (!range.from.isValid() && !range.until.isValid()) {
            throw UsageError(AppText::tr("A change needs --new FILE, or a period with --from and --until."));
        }
        if (!hasTimes(project.data())) {
            throw UserError(AppText::tr("The project's data has no times."));
        }
        const auto seconds = [](const QDateTime& time, double otherwise) {
            return time.isValid() ? static_cast<double>(time.toSecsSinceEpoch()) : otherwise;
        };
        return hitsInPeriod(atlas(), {seconds(range.from, -HUGE_VAL), seconds(range.until, HUGE_VAL)});
    }

    const Arguments& arguments_;
    MapId map_;
    Scene scene_;
};

void explore(const Arguments& arguments) {
    const QString path = arguments.operands({"PROJECT"}).front();
    arguments.oneOf({"table"});
    const QString output = arguments.outputPath();
    Project project = withChosenRegions(openProject(path), arguments);
    if (arguments.has("goal")) {
        project.work.goal = arguments.text("goal");
    }
    if (arguments.text("table") == u"conversion" && project.work.goal.isEmpty()) {
        throw UsageError(AppText::tr("%1 is missing.").arg("--goal"));
    }
    const Question question(arguments, project);
    printCsv(output, [&question](CsvWriter& csv) { question.answer(csv); });
}

} // namespace

Command exploreCommand() {
    return {
        "explore",
        AppText::tr("Answers the inspector's questions: who is in a region, and what sets them apart."),
        "PROJECT --table NAME [--region N | --cell ROW,COL | --search TEXT] [OPTION...]",
        "hazemap explore shop.hazemap --table traits --region 1 --versus 2",
        {{{"table"},
          "members|traits|taste|generated|surprise|conversion|change|quality",
          AppText::tr("Writes this table as CSV.")},
         {{"region"}, "N", AppText::tr("Selects a region, from 1.")},
         {{"cell"}, "ROW,COL", AppText::tr("Selects a cell, from 0,0.")},
         {{"search"}, "TEXT", AppText::tr("Selects by title, id, page or word.")},
         {{"versus"}, "N", AppText::tr("Compares the selection with this region. [default: everyone else]")},
         {{"goal"}, "PAGE", AppText::tr("The page whose visit is a conversion. [default: as saved]")},
         {{"new"}, "FILE", AppText::tr("The other population of a change; without it, --from and --until choose one.")},
         sideOption(),
         fromMapOption(),
         regionsOption(),
         csvOutputOption()},
        {SettingGroup::Reading},
        explore};
}

} // namespace hazemap
