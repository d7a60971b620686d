#include "ui/window/main_window.h"

#include "ui/dialogs/messages.h"
#include "ui/panels/filter_bar.h"
#include "ui/panels/inspector.h"
#include "ui/panels/project_panel.h"
#include "ui/panels/style.h"
#include "ui/window/status_bar.h"
#include "ui/window/tab_order.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolButton>

namespace hazemap {
namespace {

QString droppedPath(const QMimeData& dropped) {
    const QList<QUrl> urls = dropped.urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

QToolButton* addIconButton(QToolBar& bar, QAction* action) {
    bar.addAction(action);
    auto* button = static_cast<QToolButton*>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    return button;
}

} // namespace

MainWindow::MainWindow(QWidget* parent) : QMainWindow(parent) {
    auto* status = new StatusBar(document_, tasks_);
    setStatusBar(status);
    board_->addBar(new FilterBar(document_, {filters_.mapThese, model_.against, filters_.mapVisitors, filters_.saved}));
    pages_->addWidget(start_);
    pages_->addWidget(board_);
    setCentralWidget(pages_);
    setAcceptDrops(true);
    addToolBar();
    addDocks();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addModelMenu();
    addHelpMenu();

    const auto complain = [this](const QString& message) { showProblem(this, message); };
    const auto listRecent = [this] { start_->setRecentFiles(FileCommands::recentFiles()); };
    connect(&document_, &Document::failed, this, complain);
    connect(&tasks_, &Tasks::failed, this, complain);
    connect(&document_, &Document::replaced, this, &MainWindow::showPage);
    connect(&document_, &Document::stateChanged, this, &MainWindow::showTitle);
    for (const Commands* commands : std::initializer_list<Commands*>{&files_, &model_, &exports_}) {
        connect(commands, &Commands::reported, status, &StatusBar::report);
    }
    connect(&document_, &Document::reported, status, &StatusBar::report);
    connect(&files_, &FileCommands::recentFilesChanged, this, listRecent);
    connect(start_, &StartPage::exampleChosen, this, [this](const QString& name) { files_.openExample(name); });
    connect(start_, &StartPage::fileChosen, this, [this](const QString& path) { files_.openPath(path); });
    // A file that is still being written keeps the window open; one that fails takes back the wish to close.
    connect(&tasks_, &Tasks::failed, this, [this] { mayClose_ = false; });
    connect(&tasks_, &Tasks::changed, this, [this] {
        if (mayClose_ && !tasks_.isWriting()) {
            close();
        }
    });

    const QSettings stored;
    if (!restoreGeometry(stored.value("geometry").toByteArray())) {
        resize(QSize(1560, 900).boundedTo(screen()->availableSize() - QSize(8, 36)));
    }
    if (height() < 760) { // on a small screen the maps need the room more than the curves
        resizeDocks({docks_[1]}, {166}, Qt::Vertical);
    }
    firstLayout_ = saveState();
    restoreState(stored.value("layout").toByteArray());
    pages_->setCurrentWidget(board_);
    showPage();
    showTitle();
    listRecent();
}

MainWindow::~MainWindow() {
    // The panels refer to the document, which as a member would go first.
    qDeleteAll(docks_);
    delete toolBar_;
    delete pages_;
    setStatusBar(nullptr);
}

void MainWindow::addDocks() {
    const auto dock = [this](const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
        auto* frame = new QDockWidget(title.toUpper(), this);
        frame->setObjectName(name);
        frame->setWidget(panel);
        frame->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        addDockWidget(area, frame);
        docks_ << frame;

        QAction* toggle = frame->toggleViewAction();
        toggle->setText(title);
        toggle->setIcon(icon(name));
        toggle->setIconVisibleInMenu(false);
        toggle->setShortcut(QKeyCombination(Qt::CTRL, static_cast<Qt::Key>(Qt::Key_0 + docks_.size())));
        toggle->setToolTip(
            tr("Show or hide the panel “%1” (%2)").arg(title, toggle->shortcut().toString(QKeySequence::NativeText)));
        addIconButton(*toolBar_, toggle)->setProperty("role", "panel");
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    dock("dataDock", tr("Data"), new ProjectPanel(document_, model_.train), Qt::LeftDockWidgetArea);
    dock("curvesDock", tr("Training"), curves_, Qt::BottomDockWidgetArea);
    dock("inspectorDock", tr("Inspector"),
         new Inspector(document_, model_.train, {model_.placeFile, model_.placePeriod, exports_.members},
                       {model_.rename, model_.merge, model_.split, exports_.selection}),
         Qt::RightDockWidgetArea);
}

void MainWindow::addToolBar() {
    toolBar_ = QMainWindow::addToolBar(tr("Toolbar"));
    toolBar_->setObjectName("toolBar");
    toolBar_->setMovable(false);
    toolBar_->toggleViewAction()->setVisible(false); // it holds the way back to closed panels
    toolBar_->setIconSize({16, 16});
    toolBar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    exports_.maps->setIconText(tr("Export"));
    toolBar_->addActions({files_.openFile, exports_.maps});
    toolBar_->addSeparator();
    toolBar_->addAction(model_.train);
    // It has room for its other name, so that the buttons beside it stay under the pointer.
    QWidget* train = toolBar_->widgetForAction(model_.train);
    const auto widthOf = [train](const QString& text) {
        return train->fontMetrics().size(Qt::TextShowMnemonic, text).width();
    };
    const int usualWidth = train->sizeHint().width();
    train->setMinimumWidth(usualWidth +
                           std::max(0, widthOf(ModelCommands::tr("&Resume")) - widthOf(model_.train->text())));
    for (QAction* action : {model_.pause, model_.step, model_.stop}) {
        addIconButton(*toolBar_, action);
    }
    toolBar_->addSeparator();
    viewControls_ = new ViewControls(document_, toolBar_, model_.compare);
    toolBar_->addSeparator();
}

void MainWindow::resetLayout() {
    projectLayout_ = firstLayout_;
    if (document_.isOpen()) {
        restoreState(firstLayout_);
    }
}

void MainWindow::showPage() {
    const bool open = document_.isOpen();
    if (open == (pages_->currentWidget() == board_)) {
        return;
    }
    pages_->setCurrentWidget(open ? static_cast<QWidget*>(board_) : start_);

    for (QDockWidget* dock : std::as_const(docks_)) {
        dock->toggleViewAction()->setEnabled(open);
    }
    if (open) {
        restoreState(projectLayout_);
        toolBar_->show();
        board_->setFocus();
        return;
    }
    projectLayout_ = saveState();
    toolBar_->hide();
    std::ranges::for_each(docks_, &QWidget::hide);
}

void MainWindow::showTitle() {
    if (!document_.isOpen()) {
        setWindowTitle(QStringLiteral("hazemap[*]"));
    } else {
        const QString name =
            document_.path().isEmpty() ? document_.project().input->name : QFileInfo(document_.path()).fileName();
        setWindowTitle(name + QStringLiteral("[*] – hazemap"));
    }
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_) {
        files_.afterSaving([this] { mayClose_ = true; });
    }
    event->setAccepted(mayClose_ && !tasks_.isWriting());
    if (event->isAccepted()) {
        QSettings stored;
        stored.setValue("geometry", saveGeometry());
        stored.setValue("layout", document_.isOpen() ? saveState() : projectLayout_);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPath(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that dragged is not kept waiting on a question.
    QMetaObject::invokeMethod(
        this, [this, path = droppedPath(*event->mimeData())] { files_.openPath(path); }, Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

bool MainWindow::focusNextPrevChild(bool next) {
    orderTabs({toolBar_, docks_[0]->widget(), pages_, docks_[2]->widget(), docks_[1]->widget()});
    return QMainWindow::focusNextPrevChild(next);
}

} // namespace hazemap
