#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"
#include "core/scene/list_scores.h"
#include "core/settings/setting_values.h"
#include "core/tables/answers.h"
#include "core/tables/journeys.h"
#include "core/tables/recommendations.h"
#include "core/tables/tables.h"

namespace hazemap {
namespace {

/// One question about one map, with the options that say whom it concerns.
class Inquiry {
public:
    Inquiry(const Arguments& arguments, const Scene& scene)
        : arguments_(arguments), map_(chosenMap(scene.project(), arguments)), scene_(scene) {}

    void answer(CsvWriter& csv) const {
        const QString table = arguments_.text("table");
        const Project& project = scene_.project();
        if (table == u"quality") {
            writeQuality(csv, project, map_.method);
        } else if (table == u"conversion") {
            writeConversion(csv, scene_);
        } else if (table == u"change") {
            writeChange(csv, scene_, map_, comparison());
        } else if (table == u"update" || table == u"moved") {
            (table == u"update" ? writeUpdate : writeMoved)(csv, scene_, map_);
        } else if (table == u"ranking") {
            const RatingPairs lists = arguments_.has("lists") ? importLists(arguments_.text("lists")) : RatingPairs();
            writeRanking(csv, scene_, map_, arguments_.has("lists") ? &lists : nullptr);
        } else if (table == u"neighbours") {
            writeNeighbours(csv, scene_, map_,
                            rowWithId(project, map_.side, arguments_.text(arguments_.oneOf({"id"}))));
        } else if (table == u"funnel") {
            writeFunnel(csv, scene_, rowsOrAll());
        } else if (table == u"flow") {
            writeFlow(csv, scene_, rowsOrAll(), arguments_.text("around"));
        } else if (table == u"moves") {
            writeMoves(csv, scene_, rowsOrAll());
        } else if (table == u"trend") {
            writeTrend(csv, scene_, map_,
                       !arguments_.has("by")
                           ? Trend::Unit::Automatic
                           : (arguments_.text("by") == u"day" ? Trend::Unit::Day : Trend::Unit::Week));
        } else if (table == u"paths") {
            writePaths(csv, scene_, rowsOrAll());
        } else if (table == u"generated") {
            writeGenerated(csv, scene_, cells(arguments_.oneOf({"region", "cell"})));
        } else if (table == u"surprise") {
            writeSurprise(csv, scene_, rowsOrAll());
        } else if (table == u"members") {
            writeMembers(csv, scene_, map_, arguments_.has("where") ? rowsOrAll() : rows());
        } else {
            compare(csv, table == u"taste");
        }
    }

private:
    const Atlas& atlas() const { return scene_.atlas(map_); }

    void compare(CsvWriter& csv, bool byTaste) const {
        const std::vector<Index> inside = arguments_.has("where") ? rowsOrAll() : rows();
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
        return option == u"search" ? scene_.search(map_.side, arguments_.text(option)).rows
                                   : atlas().cells().rowsIn(cells(option));
    }

    std::vector<Index> rowsOrAll() const {
        return arguments_.has("region") || arguments_.has("cell") || arguments_.has("search")
                   ? rows()
                   : scene_.shown(map_.side).rows;
    }

    Comparison comparison() const {
        const Project& project = scene_.project();
        if (arguments_.has("new")) {
            const Imported other = loadLike(project, arguments_.text("new"), arguments_);
            return Comparison::ofData(scene_, map_, other.data);
        }
        const ReadOptions range = toReadOptions(arguments_.settings());
        const bool hasPeriod = range.from.isValid() || range.until.isValid();
        if (arguments_.has("against") || (arguments_.has("where") && !hasPeriod)) {
            return Comparison::ofFilters(scene_, map_, chosenFilter(scene_, arguments_, "against"));
        }
        if (!hasPeriod) {
            throw UsageError(AppText::tr("A change needs --where, --new FILE, or a period with --from and --until."));
        }
        if (!hasTimes(project.data())) {
            throw UserError(AppText::tr("The project's data has no times."));
        }
        const auto seconds = [](const QDateTime& time, double otherwise) {
            return time.isValid() ? static_cast<double>(time.toSecsSinceEpoch()) : otherwise;
        };
        return Comparison::ofPeriod(scene_, map_, {seconds(range.from, -HUGE_VAL), seconds(range.until, HUGE_VAL)});
    }

    const Arguments& arguments_;
    MapId map_;
    const Scene& scene_;
};

void explore(const Arguments& arguments) {
    const QString path = arguments.operands({"PROJECT"}).front();
    arguments.oneOf({"table"});
    const QString output = arguments.outputPath();
    const Scene scene = loadScene(path, arguments);
    const QString table = arguments.text("table");
    if (!scene.project().settings.isSet("goal") &&
        (table == u"conversion" || (table == u"funnel" && scene.project().work.funnel.empty()))) {
        throw UsageError(AppText::tr("%1 is missing.").arg(table == u"funnel" ? "--steps" : "--goal"));
    }
    if (table != u"trend" && table != u"change") {
        warnOfOtherSide(scene, chosenSide(arguments));
    }
    static const QStringList ofTheWholeMap{"quality", "conversion", "change",     "update",
                                           "moved",   "ranking",    "neighbours", "trend"};
    for (const QString option : {"region", "cell", "search"}) {
        if (arguments.has(option) && ofTheWholeMap.contains(table)) {
            warn(AppText::tr("--%1 has no effect on this table.").arg(option));
        }
    }
    const Inquiry question(arguments, scene);
    printCsv(output, arguments, [&question](CsvWriter& csv) { question.answer(csv); });
}

} // namespace

Command exploreCommand() {
    return {
        "explore",
        AppText::tr("Answers the inspector's questions: who is in a region, and what sets them apart."),
        "PROJECT --table NAME [--region N | --cell ROW,COL | --search TEXT] [OPTION...]",
        "hazemap explore shop.hazemap --table traits --region 1 --versus 2",
        {{{"table"},
          "members|traits|taste|paths|generated|neighbours|surprise|conversion|funnel|flow|moves|trend|change|update|"
          "moved|ranking|quality",
          AppText::tr("Writes this table as CSV.")},
         {{"region"}, "N", AppText::tr("Selects a region, from 1.")},
         {{"cell"}, "ROW,COL", AppText::tr("Selects a cell, from 0,0.")},
         {{"search"}, "TEXT", AppText::tr("Selects by title, id, page or word.")},
         {{"versus"}, "N", AppText::tr("Compares the selection with this region. [default: everyone else]")},
         goalOption(),
         {{"first-steps"},
          "N",
          AppText::tr("Judges conversion by only so many first events of each visit. [default: as saved]")},
         {{"id"}, "ID", AppText::tr("Whose neighbours to list.")},
         {{"lists"},
          "FILE",
          AppText::tr("Another system's lists, with the columns user, rank and item, to score beside ours.")},
         {{"new"}, "FILE", AppText::tr("The other population of a change; without it, --from and --until choose one.")},
         whereOption(),
         {{"against"},
          "CONDITION",
          AppText::tr("What a change compares the rows of --where with. [default: all the others]")},
         stepsOption(),
         aroundOption(),
         {{"by"}, "day|week", AppText::tr("The periods of a trend. [default: days, for up to 90 of them]")},
         sideOption(true),
         fromMapOption(),
         regionsOption(),
         rawOption(),
         csvOutputOption()},
        {SettingGroup::Reading},
        explore};
}

} // namespace hazemap
