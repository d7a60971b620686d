#include "ui/panels/start_page.h"

#include "core/download/public_examples.h"
#include "ui/figures/text.h"
#include "ui/panels/style.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>

namespace hazemap {
namespace {

QLayout* makeBanner() {
    auto* logo = new QLabel;
    logo->setPixmap(icon("hazemap").pixmap(60));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeLabel(QStringLiteral("hazemap"), "title"));
    words->addWidget(makeLabel(StartPage::tr("Maps of your users, from their ratings or their clicks."), "muted"));
    auto* banner = new QHBoxLayout;
    banner->setSpacing(14);
    banner->addWidget(logo);
    banner->addLayout(words, 1);
    return banner;
}

} // namespace

StartPage::StartPage(QAction* openFile, QAction* openFolder, QWidget* parent) : QScrollArea(parent) {
    auto* recent = new QVBoxLayout(recent_);
    recent->setContentsMargins(0, 14, 0, 0);
    recent->addWidget(makeLabel(tr("RECENT"), "section"));
    recent->addLayout(recentLinks_);
    recentLinks_->setVerticalSpacing(0);

    auto* column = new QWidget;
    column->setFixedWidth(740);
    auto* stack = new QVBoxLayout(column);
    stack->addLayout(makeBanner());
    stack->addSpacing(16);
    stack->addWidget(makeDropTarget(openFile, openFolder));
    stack->addSpacing(14);
    stack->addWidget(makeLabel(tr("EXAMPLES"), "section"));
    stack->addLayout(makeExamples());
    stack->addWidget(recent_);

    // It scrolls, so that it never forces the window beyond a small screen.
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(widget());
    layout->addStretch(2);
    layout->addWidget(column, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

QWidget* StartPage::makeDropTarget(QAction* openFile, QAction* openFolder) {
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : {openFile, openFolder}) {
        QPushButton* button = makeButton(action->text().remove(u'&'), action == openFile ? "primary" : "");
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* target = new QFrame;
    setRole(target, "drop");
    auto* layout = new QVBoxLayout(target);
    layout->setContentsMargins(24, 30, 24, 30);
    for (QLabel* label :
         {makeLabel(tr("Drop a file, a folder or an archive here"), "heading"),
          makeLabel(tr("Ratings, a clickstream or web server log, documents, or a table of numbers"), "muted")}) {
        label->setAlignment(Qt::AlignHCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(10);
    layout->addLayout(buttons);
    return target;
}

QLayout* StartPage::makeExamples() {
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    for (const Example& example : allExamples()) {
        QPushButton* card = makeButton({}, "card");
        card->setObjectName(example.name);
        card->setAccessibleName(example.title);
        card->setAccessibleDescription(example.description);
        card->setCursor(Qt::PointingHandCursor);
        card->setFixedHeight(84);
        auto* picture = new QLabel;
        picture->setPixmap(icon(qPrintable(example.icon)).pixmap(60));
        auto* words = new QVBoxLayout;
        words->setSpacing(3);
        words->addWidget(makeLabel(example.title, "strong"));
        words->addWidget(makeLabel(example.description, "note"), 1, Qt::AlignTop);
        auto* face = new QHBoxLayout(card);
        face->setContentsMargins(12, 11, 12, 11);
        face->setSpacing(12);
        face->addWidget(picture);
        face->addLayout(words, 1);
        const int position = grid->count();
        grid->addWidget(card, position / 2, position % 2);
        connect(card, &QPushButton::clicked, this, [this, name = example.name] { Q_EMIT exampleChosen(name); });
    }
    return grid;
}

void StartPage::setRecentFiles(const QStringList& paths) {
    constexpr int mostShown = 6;
    while (const std::unique_ptr<QLayoutItem> item{recentLinks_->takeAt(0)}) {
        item->widget()->deleteLater();
    }
    for (const QString& path : paths.mid(0, mostShown)) {
        QPushButton* link = makeButton(QFileInfo(path).fileName(), "link");
        link->setToolTip(asRichText(QDir::toNativeSeparators(path)));
        letShrink(link);
        const int position = recentLinks_->count();
        recentLinks_->addWidget(link, position / 2, position % 2);
        connect(link, &QPushButton::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
    }
    recent_->setVisible(!paths.empty());
}

} // namespace hazemap
