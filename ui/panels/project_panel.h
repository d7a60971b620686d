#pragma once

#include "core/scene/quality.h"
#include "ui/document/document.h"
#include "ui/document/job.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace hazemap {

/// What the data is, how it is modelled, and how good the result is.
class ProjectPanel : public QScrollArea {
    Q_OBJECT
public:
    ProjectPanel(Document& document, QAction* train, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {252, 500}; }

private:
    void showData();
    void judge();
    void showQuality(const Quality& quality);

    Document& document_;
    QLabel* name_;
    QLabel* warnings_;
    QToolButton* showWarnings_;
    QLabel* verdict_;
    QGridLayout* facts_ = new QGridLayout;
    QGridLayout* scores_ = new QGridLayout;
    Job counting_;
    Job judging_;
};

} // namespace hazemap
