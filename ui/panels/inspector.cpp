#include "ui/panels/inspector.h"

#include "ui/cards/cards.h"
#include "ui/panels/busy_bar.h"
#include "ui/panels/overview_controls.h"
#include "ui/panels/style.h"
#include "ui/panels/trial_editor.h"

#include <QAction>

namespace hazemap {

Inspector::Inspector(Document& document, QAction* train, const QList<QAction*>& onOverview,
                     const QList<QAction*>& onSelection, QWidget* parent)
    : QWidget(parent), document_(document), back_(makeButton(tr("‹ Back"), "link")) {
    setMinimumWidth(240);
    back_->setObjectName("back");
    back_->hide();
    card_->addControls(new OverviewControls(document, train));
    card_->addControls(new TrialEditor(document));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 2, 12, 10);
    layout->setSpacing(0);
    auto* busy = new BusyBar(building_);
    layout->addWidget(busy);
    layout->addWidget(back_, 0, Qt::AlignLeft);
    layout->addWidget(card_, 1);
    for (QAction* command : onOverview) {
        addLink(layout, command, &Focus::isOverview);
    }
    for (QAction* command : onSelection) {
        addLink(layout, command, &Focus::isSelection);
    }

    connect(&document_, &Document::focusChanged, busy, &BusyBar::expectResult);
    connect(back_, &QPushButton::clicked, this, [this] { document_.changeFocus(&Focus::goBack); });
    connect(card_, &CardView::opened, this,
            [this](const FocusChange& change) { document_.changeFocus(FocusChange(change)); });
    connect(card_, &CardView::chipChosen, &document_, &Document::addChip);
    connect(card_, &CardView::conditionChosen, this, [this](const QString& condition) {
        try {
            document_.addCondition(QString(condition));
        } catch (const UserError& error) {
            Q_EMIT document_.reported(error.message());
        }
    });
    connect(&document_, &Document::replaced, this, [this] {
        building_.cancel();
        card_->setCard({});
    });
    for (const auto changed : {&Document::sceneChanged, &Document::focusChanged, &Document::viewChanged}) {
        connect(&document_, changed, this, &Inspector::rebuild);
    }
    connect(&building_, &Job::failed, &document_, &Document::failed);
}

void Inspector::addLink(QVBoxLayout* layout, QAction* command, bool (Focus::*applies)() const) {
    QPushButton* link = makeButton({}, "link");
    link->setText(command->text().remove(u'&'));
    letShrink(link);
    link->hide();
    layout->addWidget(link);
    const auto refresh = [this, link, command, applies] {
        // A search and a drop-off list rows as a selection does.
        const Focus& focus = document_.focus();
        const bool listsRows = command->objectName() == u"exportSelection" && !focus.subject && !focus.trial &&
                               (!focus.search.isEmpty() || focus.question == Question::DropOff);
        link->setVisible(command->isEnabled() && ((focus.*applies)() || listsRows));
    };
    connect(link, &QPushButton::clicked, command, &QAction::trigger);
    connect(command, &QAction::enabledChanged, this, refresh);
    connect(&document_, &Document::focusChanged, this, refresh);
}

void Inspector::rebuild() {
    back_->setVisible(document_.focus() != Focus());
    if (document_.isOpen()) {
        building_.request([scene = document_.scene(), view = document_.view(),
                           focus = document_.focus()](const std::stop_token&) { return cardOf(scene, view, focus); },
                          [this](Card card) { card_->setCard(std::move(card)); });
    }
}

} // namespace hazemap
