#include "ui/document/tasks.h"

namespace hazemap {

void Tasks::write(const QString& label, std::function<void(const ReadControl&)> work, std::function<void()> done) {
    start(
        label, true,
        [work = std::move(work)](const ReadControl& control) {
            work(control);
            return true;
        },
        [done = std::move(done)](bool) { done(); });
}

bool Tasks::isWriting() const {
    return std::ranges::any_of(tasks_, &Task::writes);
}

void Tasks::cancelReading() {
    for (const auto& task : tasks_) {
        if (!task->writes) {
            task->job.cancel();
        }
    }
}

void Tasks::cancelAll() {
    for (const auto& task : tasks_) {
        task->job.cancel();
    }
}

Tasks::Task& Tasks::add(const QString& label, bool writes) {
    Task& task = *tasks_.emplace_back(std::make_unique<Task>());
    task.label = label;
    task.writes = writes;
    connect(&task.job, &Job::failed, this, &Tasks::failed);
    // Queued, since the job is still delivering its result when it says so.
    connect(
        &task.job, &Job::finished, this,
        [this, ended = &task] {
            std::erase_if(tasks_, [ended](const auto& other) { return other.get() == ended; });
            Q_EMIT changed();
        },
        Qt::QueuedConnection);
    return task;
}

} // namespace hazemap
