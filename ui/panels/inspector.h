#pragma once

#include "ui/document/document.h"
#include "ui/panels/card_view.h"

#include <QPushButton>

namespace hazemap {

/// The card of whatever is in focus, with the controls and commands that apply to it.
class Inspector : public QWidget {
    Q_OBJECT
public:
    /// Each command becomes a link under the card, shown on the overview or a selection while it is enabled.
    Inspector(Document& document, QAction* train, const QList<QAction*>& onOverview, const QList<QAction*>& onSelection,
              QWidget* parent = nullptr);

    QSize sizeHint() const override { return {316, 500}; }

private:
    void rebuild();
    void addLink(QVBoxLayout* layout, QAction* command, bool (Focus::*applies)() const);

    Document& document_;
    QPushButton* back_;
    CardView* card_ = new CardView;
    Job building_;
};

} // namespace hazemap
