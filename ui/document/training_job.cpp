#include "ui/document/training_job.h"

#include "core/project/training_run.h"
#include "ui/document/job.h"

namespace hazemap {

TrainingJob::TrainingJob(Project project, Project predecessor, bool paused, QObject* parent)
    : QObject(parent), paused_(paused), stepsGranted_(paused ? 1 : 0),
      thread_([this, project = std::move(project),
               predecessor = std::move(predecessor)](const std::stop_token& stop) mutable {
          try {
              const ModelPointer result = run(std::exchange(project, {}), std::exchange(predecessor, {}), stop);
              QMetaObject::invokeMethod(this, [this, result] { Q_EMIT finished(result); });
          } catch (const std::exception&) {
              QMetaObject::invokeMethod(this, [this, message = currentErrorText()] { Q_EMIT failed(message); });
          }
          QMetaObject::invokeMethod(this, &QObject::deleteLater);
      }) {}

TrainingJob::~TrainingJob() {
    abandoned_ = true;
}

void TrainingJob::abandon() {
    abandoned_ = true;
    blockSignals(true);
    stop();
}

void TrainingJob::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
    stepsGranted_ = 0;
    turn_.notify_one();
}

void TrainingJob::step() {
    const std::scoped_lock lock(mutex_);
    paused_ = true;
    ++stepsGranted_;
    turn_.notify_one();
}

void TrainingJob::stop() {
    thread_.request_stop();
}

std::optional<double> TrainingJob::secondsLeft() const {
    const double seconds = secondsLeft_;
    return seconds < 0 ? std::nullopt : std::optional(seconds);
}

void TrainingJob::awaitTurn(const std::stop_token& stop, const std::function<void()>& beforeResting) {
    const auto mayGoOn = [this] { return !paused_ || stepsGranted_ > 0; };
    std::unique_lock lock(mutex_);
    if (!mayGoOn()) {
        lock.unlock();
        beforeResting();
        lock.lock();
    }
    turn_.wait(lock, stop, mayGoOn);
    stepsGranted_ = std::max(stepsGranted_ - 1, 0);
}

ModelPointer TrainingJob::run(const Project& project, const Project& predecessor, const std::stop_token& stop) {
    constexpr qint64 frameMilliseconds = 30;
    // Showing a frame takes time for each row, which the training would lack.
    constexpr std::size_t rowsPerMillisecond = 3000;
    const auto restMilliseconds = static_cast<qint64>(rowsOf(project.data()).size() / rowsPerMillisecond);
    TrainingRun training(project, predecessor.input ? &predecessor : nullptr);
    QElapsedTimer sinceFrame;
    sinceFrame.start();
    double secondsPerStep = 0;
    bool isShown = true;
    const auto show = [&] {
        if (!std::exchange(isShown, true)) {
            publish(training.snapshot());
            sinceFrame.restart();
        }
    };
    while (!training.finished()) {
        awaitTurn(stop, show);
        const Stage stage = training.stage();
        const int before = training.progress().done;
        QElapsedTimer stepTime;
        stepTime.start();
        if (stop.stop_requested() || !training.step(stop)) {
            break;
        }
        const auto [done, total] = training.progress();
        const double seconds = static_cast<double>(stepTime.nsecsElapsed()) / 1e9 / std::max(1, done - before);
        secondsPerStep = done <= 2 ? seconds : std::lerp(secondsPerStep, seconds, 0.2);
        secondsLeft_ = stage == training.stage() && done > 2 ? secondsPerStep * (total - done) : -1;

        // However quick the run, the timeline gets its frames.
        const int spacing = 1 + total / static_cast<int>(Timeline::mostFrames);
        const bool forTimeline = done / spacing != before / spacing && (stage == Stage::Maps || stage == Stage::Gtm);
        const bool due = sinceFrame.elapsed() >= std::max(forTimeline ? 0 : frameMilliseconds, restMilliseconds);
        isShown = false;
        if (!training.finished() && due) {
            show();
        }
    }
    return abandoned_ ? nullptr : training.result();
}

void TrainingJob::publish(ModelPointer snapshot) {
    const std::scoped_lock lock(mutex_);
    unseen_.push_back(std::move(snapshot));
    if (unseen_.size() == 1) {
        QMetaObject::invokeMethod(this, [this] {
            std::unique_lock taking(mutex_);
            const std::vector<ModelPointer> snapshots = std::exchange(unseen_, {});
            taking.unlock();
            Q_EMIT advanced(snapshots);
        });
    }
}

} // namespace hazemap
