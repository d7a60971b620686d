#pragma once

#include "ui/document/document.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>

namespace hazemap {

/// Adds the choice of colour and method, and the search field, to a toolbar, and keeps them in step.
class ViewControls : public QObject {
    Q_OBJECT
public:
    ViewControls(Document& document, QToolBar* bar, QAction* compare);

    void focusSearch();

private:
    void fillColourMenu();
    void refresh();

    Document& document_;
    QPushButton* colour_;
    QMenu* colours_;
    QComboBox* method_ = new QComboBox;
    QAction* methodInBar_;

    QLineEdit* search_ = new QLineEdit;
};

} // namespace hazemap
