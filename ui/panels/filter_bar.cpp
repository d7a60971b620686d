#include "ui/panels/filter_bar.h"
#include "core/output/text.h"
#include "core/scene/nouns.h"
#include "ui/figures/text.h"
#include "ui/panels/style.h"

#include <QAction>
#include <QCompleter>
#include <QPushButton>

namespace hazemap {

void completeConditions(QLineEdit* field, QStringListModel* suggestions) {
    auto* completer = new QCompleter(suggestions, field);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    field->setCompleter(completer);
}

FilterBar::FilterBar(Document& document, const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent), document_(document), count_(makeLabel({}, "muted")), problem_(makeLabel({}, "warning")) {
    condition_->setObjectName("filter");
    condition_->setPlaceholderText(tr("Add a filter"));
    condition_->setAccessibleName(tr("Filter"));
    condition_->setToolTip(
        QStringLiteral("has:PAGE  starts:PAGE  ends:PAGE  region=N\nNAME=LEVEL  NAME~TEXT  NAME>NUMBER  not:…"));
    condition_->setMinimumWidth(90);
    condition_->setMaximumWidth(220);
    completeConditions(condition_, &suggestions_);
    count_->setObjectName("filterCount");
    count_->setWordWrap(false);
    problem_->setObjectName("filterProblem");
    steps_->setObjectName("steps");
    steps_->setAccessibleName(tr("Steps of the funnel"));
    steps_->setPlaceholderText(tr("Steps between commas; empty for those that lead to the goal"));
    nextStep_->setObjectName("nextStep");
    nextStep_->setAccessibleName(tr("Add a step"));
    nextStep_->setPlaceholderText(nextStep_->accessibleName());
    nextStep_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    nextStep_->setMinimumContentsLength(14);

    auto* row = new QHBoxLayout;
    row->addLayout(chips_);
    row->addWidget(condition_, 10);
    row->addWidget(count_);
    row->addStretch(1);
    for (QAction* command : commands) {
        QPushButton* link = makeButton(command->text().remove(u'&'), "link");
        link->setVisible(command->isEnabled());
        row->addSpacing(6);
        row->addWidget(link);
        connect(link, &QPushButton::clicked, command, &QAction::trigger);
        connect(command, &QAction::enabledChanged, link, &QWidget::setVisible);
    }
    auto* stepRow = new QHBoxLayout(funnel_);
    stepRow->setContentsMargins({});
    stepRow->addWidget(steps_, 1);
    stepRow->addWidget(nextStep_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 0);
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addWidget(funnel_);
    layout->addWidget(problem_);

    connect(condition_, &QLineEdit::textEdited, this, [this] {
        problem_->hide();
        if (suggestions_.rowCount() == 0) {
            suggestions_.setStringList(conditionSuggestions(document_.scene()->data()));
        }
    });
    // Queued, since the completer still fills in the field after Enter.
    connect(
        condition_, &QLineEdit::returnPressed, this,
        [this] {
            if (document_.isOpen() && !condition_->text().trimmed().isEmpty() &&
                attempt([this] { document_.addCondition(condition_->text()); })) {
                condition_->clear();
            }
        },
        Qt::QueuedConnection);
    connect(steps_, &QLineEdit::returnPressed, this, [this] { setSteps(steps_->text()); });
    connect(nextStep_, &QComboBox::activated, this, [this] {
        setSteps(steps_->text() + u',' + nextStep_->currentText());
        nextStep_->setCurrentIndex(-1);
    });
    connect(&document_, &Document::replaced, this, &FilterBar::reset);
    connect(&document_, &Document::sceneChanged, this, &FilterBar::refresh);
    connect(&document_, &Document::viewChanged, this, &FilterBar::refresh);
}

bool FilterBar::attempt(const std::function<void()>& change) {
    try {
        change();
        problem_->hide();
        return true;
    } catch (const UserError& error) {
        problem_->setText(error.message());
        problem_->show();
        return false;
    }
}

void FilterBar::setSteps(const QString& list) {
    attempt([&] {
        const QStringList steps = stepsIn(document_.scene()->project().visits(), list);
        document_.editWork(tr("Change the funnel"), [&steps](Annotations& work) { work.funnel = steps; });
        steps_->setText(steps.join(QStringLiteral(", ")));
    });
}

void FilterBar::reset() {
    suggestions_.setStringList({});
    condition_->clear();
    nextStep_->clear();
    problem_->hide();
}

void FilterBar::addButton(const QString& text, const char* role, const std::function<void()>& onClick) {
    QPushButton* button = makeButton(withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideMiddle, 170)), role);
    button->setToolTip(asRichText(text));
    button->setMinimumWidth(40);
    chips_->addWidget(button);
    connect(button, &QPushButton::clicked, this, onClick, Qt::QueuedConnection);
}

void FilterBar::refresh() {
    if (!document_.isOpen()) {
        return;
    }
    const Scene& scene = *document_.scene();
    const std::vector<Chip>& filter = document_.work().filter;
    const QStringList path = document_.subMapPath();
    if (const QStringList labels = path + QStringList{filterText(filter), scene.project().input->name};
        labels != std::exchange(shownLabels_, labels)) {
        while (const std::unique_ptr<QLayoutItem> item{chips_->takeAt(0)}) {
            delete item->widget();
        }
        for (qsizetype depth = 0; depth < path.size(); ++depth) {
            const QString name = depth == 0 ? document_.wholeProject().input->name
                                            : (path[depth - 1].isEmpty() ? tr("Visitors") : path[depth - 1]);
            addButton(QStringLiteral("‹ ") + name, "link",
                      [this, depth] { document_.leaveTo(std::min(depth, document_.subMapPath().size())); });
        }
        for (std::size_t index = 0; index < filter.size(); ++index) {
            addButton(filter[index].label + QStringLiteral("  ×"), "chip", [this, index] {
                document_.editWork(tr("Remove a filter"), [index](Annotations& work) {
                    if (index < work.filter.size()) {
                        work.filter.erase(work.filter.begin() + static_cast<std::ptrdiff_t>(index));
                    }
                });
            });
        }
    }
    QStringList counts;
    for (const Side side : scene.project().sides()) {
        if (std::ranges::count(filter, side, &Chip::side) > 0) {
            const KeptRows& kept = scene.shown(side);
            counts << (kept.rows.empty() ? emptiedText(kept) : rowsCounted(scene.data(), side, kept.rows.size()));
        }
    }
    count_->setText(counts.join(QStringLiteral(" · ")));

    const bool showsFunnel =
        document_.view().arrangement == Arrangement::Funnel && scene.project().can(Ability::Events);
    funnel_->setVisible(showsFunnel);
    if (showsFunnel && !steps_->hasFocus()) {
        steps_->setText(document_.work().funnel.join(QStringLiteral(", ")));
    }
    if (showsFunnel && nextStep_->count() == 0 && scene.hasMaps()) {
        QStringList names =
            textsIn(scene.project().visits().types) + textsIn(scene.project().gtm().vocabulary().symbols);
        names.back() = scene.project().options().goal; // in place of (other)
        names.removeAll(QString());
        names.removeDuplicates();
        nextStep_->addItems(names);
    }
}

} // namespace hazemap
