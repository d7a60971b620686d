#include "ui/panels/card_view.h"

#include "ui/panels/style.h"

#include <QApplication>

namespace hazemap {

namespace {

/// A field to type in if there is one, and else the list.
void focusFirstInput(const QWidget& card) {
    for (const char* kind : {"QLineEdit", "QPlainTextEdit", "QTableView"}) {
        for (QWidget* input : card.findChildren<QWidget*>()) {
            if (input->inherits(kind) && input->isVisible()) {
                input->setFocus();
                return;
            }
        }
    }
}

} // namespace

CardView::CardView(QWidget* parent)
    : QWidget(parent), heading_(makeLabel({}, "heading")), subheading_(makeLabel({}, "muted")), question_(makeLabel()),
      findingsTitle_(makeLabel({}, "section")) {
    heading_->setObjectName("heading");
    subheading_->setObjectName("subheading");

    for (QLabel* label : {heading_, subheading_, question_, findingsTitle_}) {
        letShrink(label);

        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    findingsTitle_->setContentsMargins(0, 6, 0, 0);
    tabs_->setExpanding(false);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->setUsesScrollButtons(false);
    tabs_->setAccessibleName(tr("Lists"));
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setAccessibleName(tr("Text"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(heading_);
    layout->addWidget(subheading_);
    layout->addLayout(controls_);
    layout->addWidget(steps_);
    layout->addWidget(question_);
    layout->addLayout(answerButtons_);
    layout->addWidget(findingsTitle_);
    layout->addWidget(findings_);
    layout->addWidget(tabs_);
    layout->addWidget(table_, 1);
    layout->addWidget(text_, 1);
    layout->addStretch();
    layout->addLayout(linkButtons_);
    linkButtons_->setSpacing(0);

    connect(tabs_, &QTabBar::currentChanged, this, &CardView::showListing);
    connect(table_, &ListingView::opened, this, &CardView::opened);
    connect(findings_, &FindingsView::chosen, this, &CardView::conditionChosen);
    setCard({});
}

void CardView::addControls(QWidget* controls) {
    controls_->addWidget(controls);
}

void CardView::setCard(Card card) {
    const auto* focused = qobject_cast<QPushButton*>(QApplication::focusWidget());
    const QString pressed = focused != nullptr && isAncestorOf(focused) ? focused->text() : QString();
    heading_->setText(card.heading);
    for (const auto& [label, text] : {std::pair(subheading_, card.subheading), std::pair(question_, card.question),
                                      std::pair(findingsTitle_, card.findingsTitle)}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    showActions(answerButtons_, answers_, std::move(card.answers), "answer");
    showActions(linkButtons_, links_, std::move(card.links), "link");
    steps_->setSteps(std::move(card.steps));
    findings_->setFindings(std::move(card.findings));

    const bool sameTabs = std::ranges::equal(card.listings, listings_, {}, &Listing::title, &Listing::title);
    listings_ = std::move(card.listings);
    if (!sameTabs) {
        const QSignalBlocker quiet(tabs_);
        while (tabs_->count() > 0) {
            tabs_->removeTab(0);
        }
        for (const Listing& listing : listings_) {
            tabs_->addTab(withoutMnemonic(listing.title));
        }
    }
    tabs_->setVisible(!listings_.empty());
    tabs_->updateGeometry(); // a hidden tab bar does not do so itself
    showListing(tabs_->currentIndex());
    if (!pressed.isEmpty() && focused->text() != pressed) { // the keyboard's place is gone
        focusFirstInput(*this);
    }
}

void CardView::showActions(QBoxLayout* layout, std::vector<CardAction>& shown, std::vector<CardAction> actions,
                           const char* role) {
    shown = std::move(actions);
    // Buttons are reused, so that one keeps the keyboard's focus from card to card.
    for (int index = layout->count(); index < std::ssize(shown); ++index) {
        QPushButton* button = makeButton({}, role);
        letShrink(button);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &shown, index] {
            if (const std::optional<Chip> chip = shown[index].chip) {
                Q_EMIT chipChosen(*chip);
            } else {
                Q_EMIT opened(shown[index].change);
            }
        });
    }
    for (int index = 0; index < layout->count(); ++index) {
        auto* button = static_cast<QPushButton*>(layout->itemAt(index)->widget());
        button->setText(index < std::ssize(shown) ? withoutMnemonic(shown[index].text) : QString());
        button->setVisible(index < std::ssize(shown));
    }
}

void CardView::showListing(int index) {
    const Listing none;
    const Listing& listing = index < 0 ? none : listings_[index];
    table_->setVisible(!listing.columns.empty());
    table_->setListing(listing);
    text_->setVisible(index >= 0 && listing.columns.empty());
    if (text_->toPlainText() != listing.text) {
        text_->setPlainText(listing.text);
    }
}

} // namespace hazemap
