#include "ui/window/export_commands.h"

#include "core/tables/answers.h"
#include "core/tables/recommendations.h"
#include "core/tables/tables.h"
#include "ui/dialogs/messages.h"
#include "ui/plots/focus_rows.h"
#include "ui/report/report.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hazemap {

ExportCommands::ExportCommands(Document& document, Tasks& tasks, const MapBoard& board, const CurvesPanel& curves,
                               QWidget* window)
    : Commands(document, tasks, window),
      maps(add(
          "export", tr("&Figure…"), tr("Ctrl+E"),
          [this, &board] { exportPage(pageOf(document_.project(), board.board()), QStringLiteral("map")); },
          [this] { return hasMaps(); })),
      learningCurves(add(
          "exportCurves", tr("Learning &curves…"), {},
          [this, &curves] { exportPage(pageOf(document_.project(), curves.charts(), 2), QStringLiteral("curves")); },
          [this] { return document_.latest() != nullptr; })),
      members(add(
          "exportMembers", tr("Export all &members with their regions…"), {},
          [this] {
              exportTable(QStringLiteral("members"),
                          [](CsvWriter& csv, const Scene& scene, MapId map) { writeMembers(csv, scene, map); });
          },
          [this] { return hasExactMaps(); })),
      selection(add(
          "exportSelection", tr("Export &selection…"), tr("Ctrl+Shift+E"),
          [this] {
              exportTable(QStringLiteral("selection"),
                          [focus = document_.focus()](CsvWriter& csv, const Scene& scene, MapId map) {
                              writeMembers(csv, scene, map, listedRows(scene, focus, map.side));
                          });
          },
          [this] {
              const Focus& focus = document_.focus();
              return hasMaps() && (focus.selection || !focus.search.isEmpty() || focus.question == Question::DropOff);
          })),
      report(add(
          "exportReport", tr("&Report…"), {}, [this] { exportReport(); }, [this] { return hasExactMaps(); })),
      copy(add(
          "copy", tr("&Copy figure"), tr("Ctrl+Shift+C"),
          [this, &board] { copyToClipboard(pageOf(document_.project(), board.board())); },
          [this] { return hasMaps(); })),
      copyCommand(add(
          "copyCommand", tr("Copy as command &line"), {},
          [this] { QGuiApplication::clipboard()->setText(trainCommand(document_.project())); },
          [this] { return document_.isOpen() && document_.subMapPath().empty(); })),
      tables(addTables()) {
    const auto exportOne = [this](const FigurePointer& figure) {
        exportPage(pageOf(document_.project(), {figure}), QStringLiteral("figure"));
    };
    const auto copyOne = [this](const FigurePointer& figure) {
        copyToClipboard(pageOf(document_.project(), {figure}));
    };
    connect(&exporter_, &Exporter::reported, this, &ExportCommands::reported);
    connect(&board, &MapBoard::exportRequested, this, exportOne);
    connect(&board, &MapBoard::copyRequested, this, copyOne);
    connect(&curves, &CurvesPanel::exportRequested, this, exportOne);
    connect(&curves, &CurvesPanel::copyRequested, this, copyOne);
}

QList<QAction*> ExportCommands::addTables() {
    const auto table = [this](const char* name, const QString& text, std::optional<Ability> needed,
                              const TableWriter& write) {
        return add(
            name, text, {}, [this, name, write] { exportTable(QLatin1String(name), write); },
            [this, needed] { return hasExactMaps() && (!needed || document_.scene()->project().can(*needed)); });
    };
    return {
        table("regions", tr("Re&gions…"), {},
              [](CsvWriter& csv, const Scene& scene, MapId map) { writeRegions(csv, scene, map); }),
        table("neurons", tr("&Neurons…"), {},
              [](CsvWriter& csv, const Scene& scene, MapId map) { writeNeurons(csv, scene, map); }),
        table("factors", tr("F&actors…"), Ability::Stars,
              [](CsvWriter& csv, const Scene& scene, MapId map) { writeFactors(csv, scene, map.side); }),
        table("recommendations", tr("Rec&ommendations…"), Ability::Ranks,
              [](CsvWriter& csv, const Scene& scene, MapId) { writeRecommendations(csv, scene, {}, {}); }),
        table("aspects", tr("As&pects…"), Ability::Chains,
              [](CsvWriter& csv, const Scene& scene, MapId) { writeAspects(csv, scene.project()); }),
        table("history", tr("&History…"), {},
              [](CsvWriter& csv, const Scene& scene, MapId) { writeHistory(csv, scene.project()); }),
        add(
            "change", tr("Com&parison…"), {},
            [this] {
                exportTable(QStringLiteral("change"),
                            [population = document_.focus().population](CsvWriter& csv, const Scene& scene, MapId map) {
                                const auto compared = population->maps.contains(map) ? population->maps.find(map)
                                                                                     : population->maps.begin();
                                writeChange(csv, scene, compared->first, compared->second);
                            });
            },
            [this] { return hasExactMaps() && document_.focus().population; }),
    };
}

MapId ExportCommands::currentMap() const {
    const auto& selected = document_.focus().selection;
    const std::vector<MapId> inView = mapsInView(document_.scene()->project(), document_.view());
    if (const QString& text = document_.focus().search; !text.isEmpty()) { // titles are found before users
        return document_.scene()->index().findRows(inView.back().side, text).empty() ? inView.front() : inView.back();
    }
    return selected ? selected->map : inView.front();
}

void ExportCommands::exportPage(Page page, const QString& name) {
    exporter_.exportFigure(std::make_shared<Page>(std::move(page)), fileStem(document_.project()) + u'-' + name);
}

void ExportCommands::exportTable(const QString& name, const TableWriter& write) {
    const ScenePointer scene = document_.scene();
    exporter_.exportTable(fileStem(scene->project()) + u'-' + name,
                          [scene, write, map = currentMap()](CsvWriter& csv) { write(csv, *scene, map); });
}

void ExportCommands::exportReport() {
    const ScenePointer scene = document_.scene();
    const QString path = askSavePath(window_, tr("Export report"), fileStem(scene->project()), QStringLiteral("html"));
    if (!path.isEmpty()) {
        exporter_.writeFile(path,
                            [scene, path, curves = reportCurves(scene->project()), method = document_.view().method] {
                                saveFile(path, reportHtml(*scene, curves, method));
                            });
    }
}

} // namespace hazemap
