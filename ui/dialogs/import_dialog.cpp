#include "ui/dialogs/import_dialog.h"

#include "core/output/text.h"
#include "core/settings/settings.h"
#include "ui/dialogs/import_form.h"
#include "ui/dialogs/import_outcome_view.h"
#include "ui/dialogs/import_table.h"
#include "ui/panels/style.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QProgressBar>
#include <QScreen>
#include <QScrollArea>
#include <QTabWidget>
#include <QVBoxLayout>

namespace hazemap {
namespace {

constexpr int formWidth = 308;
constexpr int readingSteps = 1000;
constexpr qsizetype mostAnswers = 6;

QString nameOf(const QString& path) {
    return QFileInfo(QDir::cleanPath(path)).fileName();
}

/// Roles belong to columns, and these settings change what the columns are or mean.
void forgetRoles(Settings& settings, const QString& changedKey) {
    if (changedKey == u"sheet" || changedKey == u"query") {
        for (const char* key : {"sheet", "query", "kind", "layout", "header"}) {
            settings.unset(QLatin1String(key));
        }
    }
    if (QStringList{"kind", "layout", "delimiter", "header", "sheet", "query"}.contains(changedKey)) {
        for (const QString& key : settings.given().keys()) {
            if (key.endsWith(u"-column") || key.endsWith(u"columns") || (changedKey == u"kind" && key == u"layout")) {
                settings.unset(key);
            }
        }
    }
}

QString answerLabel(const QString& key, const QString& value) {
    if (key == u"missing") {
        return value == u"none" ? ImportDialog::tr("No, it is a real value")
                                : ImportDialog::tr("Yes, %1 is missing").arg(value);
    }
    const std::vector<Choice>& known = findSetting(key)->choices;
    const auto choice = std::ranges::find(known, value, &Choice::value);
    return choice != known.end()                   ? choice->label
           : value.toUInt() > 0 && key != u"sheet" ? ImportDialog::tr("Column %1").arg(value)
                                                   : value;
}

} // namespace

ImportDialog::ImportDialog(QString path, ReadOptions options, const QString& doubt, QWidget* parent)
    : QDialog(parent), path_(std::move(path)), options_(std::move(options)), format_(makeLabel({}, "muted")),
      form_(new ImportForm), fileTable_(new ImportTable), resultTable_(new ImportTable),
      outcome_(new ImportOutcomeView) {
    setWindowTitle(tr("Import %1").arg(nameOf(path_)));
    auto* scroller = new QScrollArea;
    scroller->setWidget(form_);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(formWidth);
    auto* tabs = new QTabWidget;
    tabs->addTab(fileTable_, tr("In the file"));
    tabs->addTab(resultTable_, tr("As it will load"));
    fileTable_->setObjectName("file");
    fileTable_->setAccessibleName(tabs->tabText(0));
    resultTable_->setObjectName("result");
    resultTable_->setAccessibleName(tabs->tabText(1));
    QLabel* heading = makeLabel(nameOf(path_), "heading");
    letShrink(heading);
    letShrink(format_);

    auto* main = new QVBoxLayout;
    main->setSpacing(8);
    main->addWidget(makeBanner());
    main->addWidget(tabs, 1);
    main->addWidget(outcome_);
    auto* body = new QHBoxLayout;
    body->addWidget(scroller);
    body->addSpacing(6);
    body->addLayout(main, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setSpacing(2);
    layout->addWidget(heading);
    layout->addWidget(format_);
    layout->addLayout(makeReadingLine());
    layout->addSpacing(8);
    layout->addLayout(body, 1);
    layout->addSpacing(8);
    layout->addLayout(makeFooter());
    resize(QSize(1160, 720).boundedTo(screen()->availableSize() - QSize(40, 56)));

    connect(form_, &ImportForm::edited, this, &ImportDialog::setOption);
    connect(fileTable_, &ImportTable::roleChosen, this,
            [this](int column, ColumnRole role) { setOptions(withRole(options_, preview_, column, role)); });
    connect(&job_, &Job::failed, this, [this](const QString& message) { showProblem(message); });
    connect(&job_, &Job::finished, this, &ImportDialog::showActivity);
    connect(&ticker_, &QTimer::timeout, this, &ImportDialog::showActivity);
    ticker_.setInterval(100);
    showProblem(doubt);
    form_->setValues(options_, preview_);
    read();
}

QLayout* ImportDialog::makeReadingLine() {
    examples_ = makeLabel();
    examples_->setObjectName("examples");
    letShrink(examples_);
    swap_ = makeButton(tr("Swap"), "link");
    swap_->setToolTip(tr("Takes the users for the items, and the items for the users."));
    swap_->hide();
    connect(swap_, &QPushButton::clicked, this, [this] { setOptions(withSidesSwapped(options_, preview_)); });
    asChoices_ = makeButton(tr("Map users by items"), "link");
    asChoices_->setToolTip(tr("Reads who chose what, without stars or order."));
    asChoices_->hide();
    connect(asChoices_, &QPushButton::clicked, this, [this] {
        ReadOptions options = options_;
        options.kind = DataKind::Choices;
        setOptions(options);
    });
    auto* line = new QHBoxLayout;
    line->setSpacing(8);
    line->addWidget(examples_, 1);
    line->addWidget(swap_);
    line->addWidget(asChoices_);
    return line;
}

QWidget* ImportDialog::makeBanner() {
    banner_ = new QFrame;
    setRole(banner_, "banner");
    problem_ = makeLabel();
    problem_->setObjectName("problem");
    letShrink(problem_);
    password_ = new QLineEdit;
    password_->setObjectName("password");
    password_->setEchoMode(QLineEdit::Password);
    password_->setPlaceholderText(tr("Password"));
    password_->setAccessibleName(password_->placeholderText());
    connect(password_, &QLineEdit::returnPressed, this, [this] {
        rememberPassword(options_.database.isEmpty() ? path_ : options_.database, password_->text());
        password_->clear();
        read();
    });
    answers_ = new QHBoxLayout;
    answers_->setSpacing(6);
    answers_->setAlignment(Qt::AlignLeft);
    auto* layout = new QVBoxLayout(banner_);
    layout->setContentsMargins(12, 9, 12, 9);
    layout->setSpacing(7);
    layout->addWidget(problem_);
    layout->addWidget(password_);
    layout->addLayout(answers_);
    return banner_;
}

QLayout* ImportDialog::makeFooter() {
    copy_ = makeButton(tr("Copy as command line"));
    copy_->setToolTip(tr("Copies the command that reads a file this way, so that the next one takes no clicks."));
    progress_ = new QProgressBar;
    progress_->setRange(0, readingSteps);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(180);
    progress_->setAccessibleName(tr("Reading"));
    stop_ = makeButton(tr("Stop reading"), "link");
    QPushButton* cancel = makeButton(tr("Cancel"));
    load_ = makeButton(tr("Load"));
    load_->setDefault(true);
    load_->setMinimumWidth(90);

    connect(copy_, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(commandLine()); });
    connect(stop_, &QPushButton::clicked, this, [this] {
        job_.cancel();
        showProblem(tr("Reading was stopped."));
        QPushButton* again = makeButton(tr("Read again"));
        answers_->addWidget(again);
        connect(again, &QPushButton::clicked, this, &ImportDialog::read);
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(load_, &QPushButton::clicked, this, &QDialog::accept);

    auto* footer = new QHBoxLayout;
    footer->setSpacing(8);
    footer->addWidget(copy_);
    footer->addStretch();
    footer->addWidget(progress_);
    footer->addWidget(stop_);
    footer->addSpacing(8);
    footer->addWidget(cancel);
    footer->addWidget(load_);
    return footer;
}

QString ImportDialog::commandLine() const {
    const Settings recipe = toSettings(imported_ ? imported_->recipe : options_);
    const QString project = nameOf(path_).section(u'.', 0, 0) + QStringLiteral(".hazemap");
    return shellCommand(QStringList{"hazemap", "train", path_} + recipe.arguments() + QStringList{"-o", project});
}

void ImportDialog::done(int result) {
    job_.cancel();
    form_->disconnect(this); // a field that loses the focus reports an edit
    QDialog::done(result);
}

void ImportDialog::setOption(const QString& key, const QString& value) {
    try {
        Settings settings = toSettings(options_);
        forgetRoles(settings, key);
        settings.set(key, value);
        setOptions(toReadOptions(settings));
    } catch (const UserError& error) {
        job_.cancel();
        imported_.reset();
        form_->markInvalid(key);
        showProblem(error.message());
        showActivity();
    }
}

void ImportDialog::setOptions(const ReadOptions& options) {
    if (options != options_ || (!imported_ && form_->hasInvalid())) {
        options_ = options;
        read();
    }
}

void ImportDialog::read() {
    job_.cancel();
    imported_.reset();
    *fraction_ = 0;
    job_.request(
        [path = path_, options = options_](const std::stop_token& stop) { return previewData(path, options, stop); },
        [this](Preview preview) { showPreview(std::move(preview)); });
    outcome_->setEnabled(false);
    load_->setEnabled(false);
    progress_->hide();
    stop_->hide();
    ticker_.start();
}

void ImportDialog::showPreview(Preview preview) {
    preview_ = std::move(preview);
    form_->setValues(options_, preview_);
    fileTable_->showPreview(preview_);
    job_.request(
        [path = path_, options = options_, fraction = fraction_](const std::stop_token& stop) {
            return ImportOutcome::of(path, options, {stop, [fraction](double value) { *fraction = value; }});
        },
        [this](const ImportOutcome& outcome) { showOutcome(outcome); });
}

void ImportDialog::showOutcome(const ImportOutcome& outcome) {
    imported_ = outcome.imported;
    format_->setText(imported_ ? tr("Read as %1").arg(imported_->summary.format) : tr("Not read yet"));
    examples_->setText(imported_ ? imported_->summary.examples : QString());
    // An address that was refused may hold a password.
    copy_->setEnabled(imported_ || !preview_.isDatabase);
    swap_->setVisible(imported_ && pairsOf(imported_->data) != nullptr && !preview_.guessed.userColumn.isEmpty() &&
                      !preview_.guessed.itemColumn.isEmpty());
    asChoices_->setVisible(
        imported_ && (imported_->recipe.kind == DataKind::Sequences || imported_->recipe.kind == DataKind::Ratings));
    resultTable_->showPreview(outcome.firstRows);
    outcome_->setOutcome(outcome);
    outcome_->setEnabled(true);
    const bool answered = banner_->isAncestorOf(focusWidget());
    load_->setEnabled(imported_ != nullptr);
    if (answered) {
        load_->setFocus();
    }
    showProblem(outcome.problem, outcome.option, outcome.choices);
}

void ImportDialog::showProblem(const QString& text, const QString& key, const QStringList& choices) {
    password_->setVisible(key == u"database");
    for (QPushButton* answer : banner_->findChildren<QPushButton*>()) {
        answer->hide();
        answer->deleteLater();
    }
    for (const QString& value : choices.mid(0, mostAnswers)) {
        QPushButton* answer = makeButton(fontMetrics().elidedText(
            answerLabel(key, value), Qt::ElideMiddle, 600 / static_cast<int>(std::min(choices.size(), mostAnswers))));
        answers_->addWidget(answer);
        connect(answer, &QPushButton::clicked, this, [this, key, value] { setOption(key, value); });
    }
    // The heading already names the file.
    const QString prefix = nameOf(path_) + QStringLiteral(": ");
    const QString rest = text.mid(prefix.size());
    problem_->setText(text.startsWith(prefix) ? rest.left(1).toUpper() + rest.mid(1) : text);
    banner_->setVisible(!text.isEmpty());
}

void ImportDialog::showActivity() {
    const bool busy = job_.isBusy();
    progress_->setValue(static_cast<int>(*fraction_ * readingSteps));
    progress_->setVisible(busy);
    stop_->setVisible(busy);
    load_->setEnabled(imported_ != nullptr);
    if (!busy) {
        ticker_.stop();
    }
}

} // namespace hazemap
