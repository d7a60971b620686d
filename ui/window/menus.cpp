#include "core/download/public_examples.h"
#include "ui/panels/style.h"
#include "ui/window/language.h"
#include "ui/window/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace hazemap {
namespace {

void addSwitch(QMenu* menu, Document& document, const QString& text, bool ViewOptions::* option) {
    QAction* action = menu->addAction(text);
    action->setCheckable(true);
    action->setChecked(document.view().*option);
    QObject::connect(action, &QAction::toggled, &document, [&document, option](bool on) {
        document.changeView([&](ViewOptions& view) { view.*option = on; });
    });
}

void addAppearances(QMenu* menu) {
    auto* group = new QActionGroup(menu);
    for (const auto& [appearance, text] : {std::pair(Appearance::System, MainWindow::tr("As the &system")),
                                           std::pair(Appearance::Light, MainWindow::tr("&Light")),
                                           std::pair(Appearance::Dark, MainWindow::tr("&Dark"))}) {
        QAction* action = menu->addAction(text, menu, [chosen = appearance] {
            QSettings().setValue("appearance", static_cast<int>(chosen));
            applyAppearance(chosen);
        });
        action->setCheckable(true);
        action->setChecked(appearance == storedAppearance());
        group->addAction(action);
    }
}

QString gestureTable() {
    const std::initializer_list<std::pair<QString, QString>> gestures{
        {MainWindow::tr("Click"), MainWindow::tr("Select a cell and list its members")},
        {MainWindow::tr("Ctrl-click"), MainWindow::tr("Add a cell to the selection, or remove it")},
        {MainWindow::tr("Double-click, Enter"), MainWindow::tr("Select the whole region")},
        {MainWindow::tr("Drag"), MainWindow::tr("Lasso cells; when zoomed in, pan (Shift lassoes)")},
        {MainWindow::tr("Wheel"), MainWindow::tr("Zoom; more labels appear as there is room")},
        {MainWindow::tr("Arrow keys"), MainWindow::tr("Move the selection; with Shift, extend it")},
        {MainWindow::tr("Escape"), MainWindow::tr("Go back, or clear the selection")},
        {MainWindow::tr("Right-click"), MainWindow::tr("Copy or export one view")}};
    QString table = QStringLiteral("<table cellpadding=4 style='white-space: nowrap'>");
    for (const auto& [gesture, effect] : gestures) {
        table += QStringLiteral("<tr><td><b>%1</b></td><td>%2</td></tr>").arg(gesture, effect);
    }
    return table + QStringLiteral("</table>");
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addActions({files_.openFile, files_.openFolder, files_.importFile, files_.update});
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : FileCommands::recentFiles()) {
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), this,
                              [this, path] { files_.openPath(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* samples = menu->addMenu(tr("Open e&xample"));
    samples->setObjectName("examples");
    for (const Example& example : allExamples()) {
        samples->addAction(example.title, this, [this, name = example.name] { files_.openExample(name); });
    }
    menu->addSeparator();
    menu->addActions({files_.save, files_.saveAs});
    QMenu* exports = menu->addMenu(tr("&Export"));
    exports->addActions({exports_.maps, exports_.learningCurves, exports_.report});
    exports->addSeparator();
    exports->addActions({exports_.selection, exports_.members});
    exports->addSeparator();
    exports->addActions(exports_.tables);
    menu->addSeparator();
    menu->addAction(files_.close);
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close)->setObjectName("quit");
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document_.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = document_.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions({exports_.copy, exports_.copyCommand});
    menu->addSeparator();
    menu->addAction(tr("&Search"), QKeySequence::Find, viewControls_, &ViewControls::focusSearch);
    menu->addActions({model_.rename, model_.merge, model_.split});
    menu->addAction(tr("Go &back"), QKeySequence::Cancel, this, [this] { document_.changeFocus(&Focus::goBack); });
}

void MainWindow::addViewMenu() {
    constexpr double zoomStep = 1.5;
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("Zoom &in"), QKeySequence::ZoomIn, this, [this] { board_->zoomBy(zoomStep); });
    menu->addAction(tr("Zoom &out"), QKeySequence::ZoomOut, this, [this] { board_->zoomBy(1 / zoomStep); });
    menu->addAction(tr("&Whole map"), tr("Ctrl+0"), board_, &MapBoard::resetZoom);
    menu->addSeparator();
    addSwitch(menu, document_, tr("&Regions"), &ViewOptions::regions);
    addSwitch(menu, document_, tr("&Labels"), &ViewOptions::labels);
    addSwitch(menu, document_, tr("Rows as &points"), &ViewOptions::dots);
    addSwitch(menu, document_, tr("Lin&k the user and item maps"), &ViewOptions::linked);
    menu->addSeparator();
    for (const QDockWidget* dock : std::as_const(docks_)) {
        menu->addAction(dock->toggleViewAction());
    }
    menu->addAction(tr("Re&set the panels"), this, &MainWindow::resetLayout)->setObjectName("resetLayout");
    menu->addSeparator();
    addAppearances(menu->addMenu(tr("&Appearance")));
    addLanguages(menu->addMenu(tr("Lan&guage")));
}

void MainWindow::addModelMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Model"));
    menu->addActions({model_.train, model_.afresh, model_.pause, model_.step, model_.stop});
    menu->addSeparator();
    menu->addActions({model_.compare, model_.placeFile, model_.placePeriod, model_.against, model_.scoreLists});
    menu->addSeparator();
    menu->addActions({filters_.mapThese, filters_.mapVisitors, filters_.saved});
    menu->addSeparator();
    menu->addAction(model_.experiments);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Using the maps"), QKeySequence::HelpContents, this,
                    [this] { QMessageBox::about(this, tr("Using the maps"), gestureTable()); });
    menu->addAction(tr("&About hazemap"), this, [this] {
        QMessageBox::about(this, tr("About hazemap"),
                           tr("<h3>hazemap %1</h3><p>Maps of your users, from their ratings or their clicks.</p>"
                              "<p>It implements the probabilistic self-organizing map of Sovilj, Raiko and Oja, and "
                              "Kabán's generative topographic mapping for sparse sequences.</p>"
                              "<p>Free software under the GNU GPL, version 3 or later.</p>")
                               .arg(QApplication::applicationVersion()));
    });
}

} // namespace hazemap
