#pragma once

#include "ui/dialogs/exporter.h"
#include "ui/panels/curves_panel.h"
#include "ui/panels/map_board.h"
#include "ui/window/commands.h"

namespace hazemap {

/// Everything that leaves the window as a file or through the clipboard.
class ExportCommands : public Commands {
    Q_OBJECT
public:
    ExportCommands(Document& document, Tasks& tasks, const MapBoard& board, const CurvesPanel& curves, QWidget* window);

    QAction* const maps;
    QAction* const learningCurves;
    QAction* const members;
    QAction* const selection;
    QAction* const report;
    QAction* const copy;
    QAction* const copyCommand;
    /// The project's other tables.
    const QList<QAction*> tables;

private:
    using TableWriter = std::function<void(CsvWriter&, const Scene&, MapId)>;

    QList<QAction*> addTables();
    /// The selection's map, or else the first in view.
    MapId currentMap() const;
    void exportPage(Page page, const QString& name);
    void exportTable(const QString& name, const TableWriter& write);
    void exportReport();

    Exporter exporter_{tasks_, window_};
};

} // namespace hazemap
