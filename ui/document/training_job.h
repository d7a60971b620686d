#pragma once

#include "core/project/project.h"
#include "ui/document/timeline.h"

#include <QElapsedTimer>
#include <QObject>

#include <condition_variable>
#include <thread>

namespace hazemap {

class TrainingRun;

/// One training run on a thread of its own. Signals arrive on the GUI thread.
/// It deletes itself once its thread has ended, so that the GUI thread never waits for that.
class TrainingJob : public QObject {
    Q_OBJECT
public:
    /// `predecessor` may be empty.
    TrainingJob(Project project, Project predecessor, bool paused, QObject* parent);
    ~TrainingJob() override;

    void setPaused(bool paused);
    bool isPaused() const { return paused_; }
    /// Pauses after one more epoch or iteration.
    void step();
    /// Ends with the last finished step.
    void stop();
    /// Ends without a result or any further signal.
    void abandon();
    bool isStopping() const { return thread_.get_stop_token().stop_requested(); }

    /// For the current stage; nothing until it can be told.
    std::optional<double> secondsLeft() const;

Q_SIGNALS:
    /// Oldest first. Snapshots gather while the GUI thread is busy, so it never falls behind.
    void advanced(const std::vector<hazemap::ModelPointer>& snapshots);
    void finished(const hazemap::ModelPointer& result);
    void failed(const QString& message);

private:
    /// Null if the run was abandoned.
    ModelPointer run(const Project& project, const Project& predecessor, const std::stop_token& stop);
    /// Waits while paused.
    void awaitTurn(const std::stop_token& stop, const std::function<void()>& beforeResting);
    void publish(ModelPointer snapshot);

    std::mutex mutex_;
    std::condition_variable_any turn_;
    bool paused_;
    int stepsGranted_ = 0;
    std::vector<ModelPointer> unseen_;
    std::atomic<double> secondsLeft_ = -1;
    std::atomic<bool> abandoned_ = false;
    std::jthread thread_;
};

} // namespace hazemap
