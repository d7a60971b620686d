#include "ui/panels/trial_editor.h"

#include <QVBoxLayout>

namespace hazemap {

TrialEditor::TrialEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), replay_(new Scrubber(tr("History"))) {
    find_->setObjectName("trialFind");
    find_->setClearButtonEnabled(true);
    text_->setObjectName("trialText");
    text_->setPlaceholderText(tr("Type or paste a text"));
    text_->setAccessibleName(text_->placeholderText());
    text_->setTabChangesFocus(true);
    text_->setMaximumHeight(170);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 2);
    layout->addWidget(find_);
    layout->addWidget(text_);
    layout->addWidget(replay_);

    connect(find_, &QLineEdit::textChanged, this, [this](const QString& text) {
        document_.changeFocus([&text](Focus& focus) {
            if (focus.subject && !focus.trial) {
                focus.subject->lookFor = text;
            }
        });
        changeTrial([&text](Trial& trial) {
            trial.text = text;
            trial.asking = noIndex;
        });
    });
    connect(text_, &QPlainTextEdit::textChanged, this,
            [this] { changeTrial([this](Trial& trial) { trial.text = text_->toPlainText(); }); });
    connect(replay_, &Scrubber::moved, this,
            [this](int shown) { changeTrial([shown](Trial& trial) { trial.shown = shown; }); });
    connect(&document_, &Document::focusChanged, this, &TrialEditor::refresh);
    hide();
}

void TrialEditor::changeTrial(const std::function<void(Trial&)>& change) {
    document_.changeFocus([&change](Focus& focus) {
        if (focus.trial) {
            change(*focus.trial);
        }
    });
}

void TrialEditor::refresh() {
    const std::optional<Trial>& trial = document_.focus().trial;
    const std::optional<Subject>& subject = document_.focus().subject;
    const bool asksWhy =
        !trial && subject && subject->side == Side::Users && document_.scene()->project().can(Ability::Ranks);
    setVisible(trial || asksWhy);
    const QSignalBlocker quietField(find_);
    if (asksWhy) {
        find_->setPlaceholderText(tr("Find a title's rank and reasons"));
        find_->setAccessibleName(find_->placeholderText());
        find_->show();
        text_->hide();
        replay_->hide();
        if (find_->text() != subject->lookFor) {
            find_->setText(subject->lookFor);
        }
    }
    if (!trial) {
        return;
    }
    const WhatIf input = document_.scene()->project().kind().whatIf;
    const bool replaying = trial->shown != noIndex;
    find_->setVisible(input != WhatIf::Type && !replaying);
    find_->setPlaceholderText(input == WhatIf::Click ? tr("Find a page") : tr("Find a title"));
    find_->setAccessibleName(find_->placeholderText());
    text_->setVisible(input == WhatIf::Type);
    replay_->setVisible(replaying);

    const QSignalBlocker quietText(text_);
    if (input == WhatIf::Type && text_->toPlainText() != trial->text) {
        text_->setPlainText(trial->text);
    } else if (input != WhatIf::Type && find_->text() != trial->text) {
        find_->setText(trial->text);
    }
    const auto shown = static_cast<int>(trial->counted().size());
    const auto all = static_cast<int>(trial->entries.size());
    replay_->setPosition(shown, all, tr("%1 of %2").arg(shown).arg(all));
}

} // namespace hazemap
