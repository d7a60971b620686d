#include "ui/window/view_controls.h"

#include "ui/figures/theme.h"
#include "ui/panels/style.h"
#include "ui/plots/colour_choices.h"
#include "ui/plots/focus_colourings.h"

#include <QAbstractItemView>

namespace hazemap {

ViewControls::ViewControls(Document& document, QToolBar* bar, QAction* compare)
    : QObject(bar), document_(document), colour_(makeButton({}, "menu")), colours_(new QMenu(colour_)) {
    colour_->setObjectName("colour");
    colour_->setMenu(colours_);
    colour_->setFixedWidth(210);
    colour_->setAccessibleName(tr("Colour"));
    colour_->setToolTip(tr("What the colours of the map show"));
    method_->setObjectName("method");
    method_->setAccessibleName(tr("Method"));
    method_->setToolTip(tr("Which method's maps to show"));
    method_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Search"));
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    search_->setMinimumWidth(150);
    search_->setMaximumWidth(240);
    QSizePolicy beforeTheGap(QSizePolicy::Expanding, QSizePolicy::Fixed);
    beforeTheGap.setHorizontalStretch(1);
    search_->setSizePolicy(beforeTheGap);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    bar->addWidget(colour_);
    methodInBar_ = bar->addWidget(method_);
    bar->addAction(compare);
    bar->addWidget(gap);
    bar->addWidget(search_);

    connect(colours_, &QMenu::aboutToShow, this, &ViewControls::fillColourMenu);
    connect(method_, &QComboBox::activated, this, [this] {
        const auto method = method_->currentData().value<Method>();
        document_.changeFocus([](Focus& focus) { focus.selection = focus.baseline = std::nullopt; });
        document_.changeView([method](ViewOptions& view) {
            view.method = method;
            view.compare = false;
        });
    });
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        document_.changeFocus([&text](Focus& focus) {
            if (focus.search != text.trimmed()) {
                focus.search = text.trimmed();
                focus.subject.reset();
                focus.trial.reset();
            }
        });
    });
    for (const auto changed : {&Document::sceneChanged, &Document::focusChanged, &Document::viewChanged}) {
        connect(&document_, changed, this, &ViewControls::refresh);
    }
}

void ViewControls::focusSearch() {
    search_->setFocus(Qt::ShortcutFocusReason);
    search_->selectAll();
}

void ViewControls::fillColourMenu() {
    colours_->clear();
    qDeleteAll(colours_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const Project& project = document_.scene()->project();
    const ColourChoice current = colourInForce(project, document_.view()).choice;
    QMenu* menu = colours_;
    ColourOffer previous;
    for (const ColourOffer& offer : colourOffers(project)) {
        if (offer.choice.kind == Colour::Attribute &&
            (previous.choice.kind != offer.choice.kind || previous.choice.side != offer.choice.side)) {
            colours_->addSeparator();
        }
        if (offer.group != previous.group || offer.choice.side != previous.choice.side) {
            menu = offer.group.isEmpty() ? colours_ : colours_->addMenu(withoutMnemonic(offer.group));
        }
        QAction* action = menu->addAction(withoutMnemonic(offer.name), this, [this, choice = offer.choice] {
            document_.changeView([choice](ViewOptions& view) { view.colour = choice; });
        });
        action->setCheckable(true);
        action->setChecked(offer.choice == current);
        previous = offer;
    }
}

void ViewControls::refresh() {
    if (!document_.isOpen()) {
        return;
    }
    const Project& project = document_.scene()->project();
    const bool hasMaps = document_.scene()->hasMaps();
    const bool takenOver = focusTakesOver(project, document_.focus(), document_.view().linked);
    const QString name = takenOver ? tr("follows the inspector") : colourInForce(project, document_.view()).name;
    colour_->setText(withoutMnemonic(
        QFontMetrics(Theme::font(12)).elidedText(tr("Colour: %1").arg(name), Qt::ElideRight, colour_->width() - 32)));
    colour_->setEnabled(hasMaps && !takenOver);

    const std::vector<Method> methods = project.methods();
    if (!method_->view()->isVisible()) {
        method_->clear();
        for (const Method method : methods) {
            method_->addItem(choiceOf(method).label, QVariant::fromValue(method));
            if (method == document_.view().method) {
                method_->setCurrentIndex(method_->count() - 1);
            }
        }
    }
    methodInBar_->setVisible(methods.size() > 1);

    search_->setEnabled(hasMaps);
    search_->setPlaceholderText(project.kind().words.searchHint);
    if (search_->text().trimmed() != document_.focus().search) {
        search_->setText(document_.focus().search);
    }
}

} // namespace hazemap
