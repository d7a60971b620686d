#include "ui/dialogs/experiments_view.h"

#include "ui/dialogs/messages.h"
#include "ui/plots/experiment_plots.h"

#include <QDeadlineTimer>
#include <QDialog>
#include <QHeaderView>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QVBoxLayout>

namespace hazemap {
namespace {

constexpr int progressSteps = 1000;
constexpr qint64 millisecondsPerUpdate = 200;

/// How far an experiment has come.
struct Update {
    std::vector<RunResult> rows;
    double fraction = 0;
    QString status;
};

} // namespace

ExperimentsView* ExperimentsView::open(const Document& document, QWidget* window) {
    auto* view = window->findChild<ExperimentsView*>();
    if (view == nullptr) {
        view = new ExperimentsView(document, window);
    }
    view->show();
    view->raise();
    view->activateWindow();
    return view;
}

ExperimentsView::ExperimentsView(const Document& document, QWidget* window)
    : QWidget(window, Qt::Window), document_(document), input_(document.project().input),
      form_(new ExperimentsForm(document.project())) {
    setWindowTitle(tr("Experiments on %1").arg(input_->name));
    resize(QSize(1280, 800).boundedTo(0.94 * screen()->availableSize()));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 12, 12, 12);
    layout->setSpacing(14);
    layout->addWidget(makeSidebar());
    layout->addWidget(makeResults(), 1);

    connect(run_, &QPushButton::clicked, this,
            [this] { start([this] { return form_->plan(document_.project().settings); }); });
    connect(stop_, &QPushButton::clicked, this, [this] { setRunning(!running_); });
    connect(pages_, &QComboBox::currentIndexChanged, this, &ExperimentsView::showFigure);
    connect(exportFigure_, &QPushButton::clicked, this, &ExperimentsView::exportFigure);
    connect(exportTable_, &QPushButton::clicked, this, &ExperimentsView::exportTable);
    connect(figure_, &FigureView::exportRequested, this, &ExperimentsView::exportFigure);
    connect(figure_, &FigureView::copyRequested, this, [](const FigurePointer& figure) { copyToClipboard(*figure); });
    connect(&exporter_, &Exporter::reported, status_, &QLabel::setText);
    connect(&tasks_, &Tasks::failed, this, [this](const QString& message) { showProblem(this, message); });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        experiment_.reset();
        setRunning(false);
        showProblem(this, message);
    });
    connect(&document, &Document::replaced, this, &ExperimentsView::discard);
    new QShortcut(QKeySequence::Close, this, this, &QWidget::close);
    showState();
}

QWidget* ExperimentsView::makeSidebar() {
    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(232);
    auto* layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins({});
    if (const Abilities abilities = kindFor(input_->data).abilities;
        abilities.testAnyFlags(Ability::Stars | Ability::Chains)) {
        const bool isPaper = abilities.testFlag(Ability::Stars);
        readyMade_->setText(isPaper ? tr("The paper's table and figures") : tr("The slides' comparisons"));
        readyMade_->setObjectName("readyMade");
        connect(readyMade_, &QPushButton::clicked, this, [this] { start([this] { return readyMadePlan(); }); });
        layout->addWidget(makeLabel(tr("READY-MADE"), "section"));
        layout->addWidget(readyMade_);
        layout->addWidget(makeLabel(
            isPaper ? tr("SOM against PSOM at five sizes. On MovieLens 100k, the published values stand beside yours.")
                    : tr("The GTM against the mixtures, by size and by the amount of data."),
            "note"));
        layout->addSpacing(10);
    } else {
        readyMade_->setParent(sidebar);
        readyMade_->hide();
    }
    layout->addWidget(makeLabel(tr("YOUR OWN"), "section"));
    layout->addWidget(form_);
    layout->addSpacing(6);
    auto* buttons = new QHBoxLayout;
    run_->setObjectName("run");
    run_->setToolTip(tr("Trains every combination, with the project's other settings."));
    stop_->setObjectName("stop");
    buttons->addWidget(run_);
    buttons->addWidget(stop_);
    layout->addLayout(buttons);
    layout->addStretch();
    progress_->setRange(0, progressSteps);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    letShrink(status_);
    layout->addWidget(status_);
    layout->addWidget(progress_);
    return sidebar;
}

QWidget* ExperimentsView::makeResults() {
    pages_->setAccessibleName(tr("Figure"));
    pages_->setMinimumWidth(240);
    pages_->setMaxVisibleItems(20);
    auto* bar = new QHBoxLayout;
    bar->addWidget(pages_);
    bar->addStretch();
    bar->addWidget(exportFigure_);
    bar->addWidget(exportTable_);

    hint_->setText(tr("Choose what to compare, and press Run. Each run is scored on data that it did not train on."));
    hint_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(figure_))->addWidget(hint_);

    table_->setModel(&model_);
    table_->setAccessibleName(tr("Runs"));
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setMinimumSectionSize(72);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->verticalHeader()->setDefaultSectionSize(22);
    table_->verticalHeader()->hide();

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(figure_);
    splitter->addWidget(table_);
    splitter->setSizes({720, 280});
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);

    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(splitter, 1);
    return results;
}

ExperimentPlan ExperimentsView::readyMadePlan() const {
    ExperimentPlan plan = kindFor(input_->data).abilities.testFlag(Ability::Stars)
                              ? ExperimentPlan::paper()
                              : ExperimentPlan::slides(input_->data);
    plan.seeds = form_->seeds();
    return plan;
}

void ExperimentsView::start(const std::function<ExperimentPlan()>& makePlan) {
    try {
        experiment_ = std::make_shared<Experiment>(input_, makePlan());
    } catch (const UserError& error) {
        showProblem(this, error.message());
        return;
    }
    model_.start(experiment_->results());
    table_->resizeColumnsToContents();
    form_->showPlan(results().plan);
    progress_->setValue(0);
    pages_->clear();
    for (const Choice& page : experimentPages(results().plan, results().abilities())) {
        pages_->addItem(page.label, page.value);
    }
    // A first page of many panels suits an export, and is too dense for a screen.
    pages_->setCurrentIndex(std::max({0, pages_->findData("table1"), pages_->findData("by-train-size")}));
    setRunning(true);
}

void ExperimentsView::setRunning(bool running) {
    job_.cancel();
    running_ = running;
    if (running_) {
        workABit();
    }
    showState();
}

void ExperimentsView::workABit() {
    job_.request(
        [experiment = experiment_](const std::stop_token& stop) {
            const QDeadlineTimer deadline(millisecondsPerUpdate);
            while (!experiment->finished() && experiment->step(stop) && !deadline.hasExpired()) {
            }
            return Update{experiment->results().rows, experiment->fraction(), experiment->status()};
        },
        [this](Update update) {
            progress_->setValue(static_cast<int>(progressSteps * update.fraction));
            status_->setText(update.status);
            running_ = update.rows.size() < results().queue.size();
            if (running_) {
                workABit();
            }
            if (update.rows.size() > results().rows.size()) {
                const QModelIndex newest = model_.index(static_cast<int>(update.rows.size()) - 1, table_->columnAt(0));
                model_.advance(std::move(update.rows));
                if (!table_->underMouse() && !table_->hasFocus()) {
                    table_->scrollTo(newest);
                }
                showFigure();
                showState();
            }
        });
}

void ExperimentsView::showState() {
    const std::size_t done = results().rows.size();
    const std::size_t total = results().queue.size();
    const bool unfinished = experiment_ && done < total;
    stop_->setEnabled(unfinished);
    run_->setEnabled(!running_);
    readyMade_->setEnabled(!running_);
    stop_->setText(unfinished && !running_ ? tr("Continue") : tr("Stop"));
    progress_->setVisible(unfinished);
    if (!running_ && total > 0) {
        status_->setText(tr("Runs finished: %L1 of %L2").arg(done).arg(total));
    }
    hint_->setVisible(total == 0);
    table_->setVisible(total > 0);
    pages_->setVisible(total > 0);
    exportFigure_->setEnabled(done > 0);
    exportTable_->setEnabled(done > 0);
}

void ExperimentsView::showFigure() {
    const bool hasAny = !results().rows.empty() && pages_->currentIndex() >= 0;
    figure_->setFigure(hasAny ? experimentPage(results(), pages_->currentData().toString()) : nullptr);
}

void ExperimentsView::exportFigure() {
    exporter_.exportFigure(figure_->figure(), fileStem({input_}) + u'-' + pages_->currentData().toString());
}

void ExperimentsView::exportTable() {
    exporter_.exportTable(fileStem({input_}) + QStringLiteral("-runs"),
                          [runs = results()](CsvWriter& csv) { writeResults(csv, runs); });
}

void ExperimentsView::discard() {
    // A project may open behind a dialog, whose caller is still on the stack.
    if (const auto* dialog = findChild<QDialog*>({}, Qt::FindDirectChildrenOnly)) {
        connect(dialog, &QObject::destroyed, this, &ExperimentsView::discard, Qt::QueuedConnection);
        return;
    }
    close();
    setParent(nullptr);
    deleteLater();
}

void ExperimentsView::closeEvent(QCloseEvent* event) {
    setRunning(false);
    QWidget::closeEvent(event);
}

} // namespace hazemap
