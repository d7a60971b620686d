#pragma once

#include "core/import/import.h"
#include "ui/document/job.h"

namespace hazemap {

/// Background work that the user asked for and waits on: reading, saving, exporting. Each task runs to its end
/// unless the user cancels it.
class Tasks : public QObject {
    Q_OBJECT
public:
    struct Task {
        QString label;
        bool writes = false; ///< The window stays open until it ends.
        Job job;
        std::shared_ptr<std::atomic<double>> fraction = std::make_shared<std::atomic<double>>(-1); ///< −1 if unknown.
    };

    using QObject::QObject;

    /// Calls `done(work(control))`. A new reading task cancels any earlier one.
    template <typename Work, typename Done>
    void read(const QString& label, Work work, Done done) {
        cancelReading();
        start(label, false, std::move(work), std::move(done));
    }

    /// Calls `work(control)`, then `done`.
    void write(const QString& label, std::function<void(const ReadControl&)> work, std::function<void()> done);

    /// The newest that is running, or null.
    const Task* current() const { return tasks_.empty() ? nullptr : tasks_.back().get(); }
    bool isWriting() const;
    void cancelReading();
    void cancelAll();

Q_SIGNALS:
    void changed();
    void failed(const QString& message);

private:
    template <typename Work, typename Done>
    void start(const QString& label, bool writes, Work work, Done done) {
        Task& task = add(label, writes);
        task.job.request(
            [work = std::move(work), fraction = task.fraction](const std::stop_token& stop) {
                return work(ReadControl{stop, [fraction](double value) { *fraction = value; }});
            },
            std::move(done));
        Q_EMIT changed();
    }

    Task& add(const QString& label, bool writes);

    std::vector<std::unique_ptr<Task>> tasks_;
};

} // namespace hazemap
