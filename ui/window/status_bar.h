#pragma once

#include "ui/document/document.h"
#include "ui/document/tasks.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QTimer>

namespace hazemap {

/// What is going on, how far it is, and a way to cancel it.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    StatusBar(const Document& document, Tasks& tasks, QWidget* parent = nullptr);

    /// Shown for a few seconds, unless something is under way.
    void report(const QString& message);

private:
    void refresh();
    QString trainingText() const;
    QString idleText() const;

    const Document& document_;
    Tasks& tasks_;
    QLabel* text_;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* cancel_;
    QString report_;
    QTimer reportExpiry_;
    QTimer polling_;
};

} // namespace hazemap
