#include "ui/panels/busy_bar.h"

namespace hazemap {

BusyBar::BusyBar(const Job& job, QWidget* parent) : QProgressBar(parent) {
    setRange(0, 0);
    setTextVisible(false);
    setFixedHeight(3);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    patience_.setSingleShot(true);
    patience_.setInterval(100);
    connect(&patience_, &QTimer::timeout, &job, [this, &job] { setVisible(job.isBusy()); });
    connect(&job, &Job::finished, this, &QWidget::hide);
}

} // namespace hazemap
