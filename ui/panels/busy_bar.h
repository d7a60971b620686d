#pragma once

#include "ui/document/job.h"

#include <QProgressBar>
#include <QTimer>

namespace hazemap {

/// A thin bar that shows while a job keeps the user waiting.
class BusyBar : public QProgressBar {
    Q_OBJECT
public:
    explicit BusyBar(const Job& job, QWidget* parent = nullptr);

    /// The user has asked for something. Unless the job is done in a moment, the bar appears until it is.
    void expectResult() { patience_.start(); }

private:
    QTimer patience_;
};

} // namespace hazemap
