#pragma once

#include "ui/document/document.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace hazemap {

/// The number of regions, and for a log its goal page. They show while nothing is in focus.
class OverviewControls : public QWidget {
    Q_OBJECT
public:
    /// A new goal triggers `train` on a guided map, which then follows what came before it.
    OverviewControls(Document& document, QAction* train, QWidget* parent = nullptr);

private:
    void refresh();
    void offerGoals(const Project& project);

    Document& document_;
    QFormLayout* form_ = new QFormLayout(this);
    QSlider* regions_ = new QSlider(Qt::Horizontal);
    QLabel* count_ = new QLabel;
    QComboBox* goal_ = new QComboBox;
    std::weak_ptr<const Chain> goalsOf_;
};

} // namespace hazemap
