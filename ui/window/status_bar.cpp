#include "ui/window/status_bar.h"

#include "core/project/training_run.h"
#include "ui/figures/text.h"
#include "ui/panels/style.h"

#include <cmath>

namespace hazemap {
namespace {

constexpr int progressSteps = 1000;

} // namespace

StatusBar::StatusBar(const Document& document, Tasks& tasks, QWidget* parent)
    : QStatusBar(parent), document_(document), tasks_(tasks), text_(makeLabel({}, "muted")),
      cancel_(makeButton(tr("Cancel"), "link")) {
    text_->setObjectName("status");
    text_->setWordWrap(false);
    letShrink(text_);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(220);
    progress_->setAccessibleName(tr("Progress"));
    setSizeGripEnabled(false);
    setContentsMargins(10, 0, 10, 0);
    setFixedHeight(28);
    addPermanentWidget(text_, 1);
    addPermanentWidget(progress_);
    addPermanentWidget(cancel_);

    reportExpiry_.setSingleShot(true);
    polling_.setInterval(100);
    connect(&reportExpiry_, &QTimer::timeout, this, &StatusBar::refresh);
    connect(&polling_, &QTimer::timeout, this, &StatusBar::refresh);
    connect(cancel_, &QPushButton::clicked, &tasks_, &Tasks::cancelAll);
    connect(&tasks_, &Tasks::changed, this, &StatusBar::refresh);
    connect(&document_, &Document::sceneChanged, this, &StatusBar::refresh);
    connect(&document_, &Document::stateChanged, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::report(const QString& message) {
    report_ = message;
    reportExpiry_.start(8000);
    refresh();
}

QString StatusBar::trainingText() const {
    const TrainingJob& training = *document_.training();
    const ModelPointer live = document_.live();
    QString text = live ? progressText(live->stage, live->progress) : progressText({}, {});
    if (training.isStopping()) {
        return tr("Stopping…");
    }
    if (training.isPaused()) {
        return tr("%1 · paused").arg(text);
    }
    const std::optional<double> seconds = training.secondsLeft();
    return seconds && *seconds >= 1 ? tr("%1 · %2 s left").arg(text, numberText(std::ceil(*seconds))) : text;
}

QString StatusBar::idleText() const {
    if (reportExpiry_.isActive()) {
        return report_;
    }
    const ModelPointer& latest = document_.latest();
    if (!latest) {
        return {};
    }
    return latest->isFinal() ? tr("Trained in %1 s").arg(numberText(latest->totalSeconds(), 2))
                             : tr("Stopped: %1").arg(progressText(latest->stage, latest->progress));
}

void StatusBar::refresh() {
    const Tasks::Task* task = tasks_.current();
    double fraction = -1;
    if (task != nullptr) {
        text_->setText(task->label + u'…');
        fraction = *task->fraction;
        polling_.start();
    } else {
        text_->setText(document_.training() != nullptr ? trainingText() : idleText());
        if (const ModelPointer live = document_.live()) {
            fraction = live->progress.fraction();
        }
        polling_.stop();
    }
    progress_->setVisible(task != nullptr || document_.training() != nullptr);
    progress_->setMaximum(fraction < 0 ? 0 : progressSteps);
    progress_->setValue(static_cast<int>(fraction * progressSteps));
    cancel_->setVisible(task != nullptr);
}

} // namespace hazemap
