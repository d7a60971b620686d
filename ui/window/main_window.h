#pragma once

#include "ui/panels/start_page.h"
#include "ui/window/export_commands.h"
#include "ui/window/file_commands.h"
#include "ui/window/filter_commands.h"
#include "ui/window/model_commands.h"
#include "ui/window/view_controls.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace hazemap {

/// Puts the panels, commands and menus around one document.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    Document& document() { return document_; }
    FileCommands& files() { return files_; }
    const MapBoard& board() const { return *board_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addDocks();
    void addToolBar();
    // In menus.cpp.
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addModelMenu();
    void addHelpMenu();

    void resetLayout();
    void showPage();
    void showTitle();

    Document document_;
    Tasks tasks_;
    MapBoard* board_ = new MapBoard(document_);
    CurvesPanel* curves_ = new CurvesPanel(document_);
    FileCommands files_{document_, tasks_, this};
    ModelCommands model_{document_, tasks_, this};
    FilterCommands filters_{document_, tasks_, this};
    ExportCommands exports_{document_, tasks_, *board_, *curves_, this};
    StartPage* start_ = new StartPage(files_.openFile, files_.openFolder);
    QStackedWidget* pages_ = new QStackedWidget;
    QList<QDockWidget*> docks_; ///< The data, the training and the inspector.
    QToolBar* toolBar_ = nullptr;
    ViewControls* viewControls_ = nullptr;
    QByteArray projectLayout_; ///< The docks' state, kept while the start page hides them.
    QByteArray firstLayout_;
    bool mayClose_ = false;
};

} // namespace hazemap
