#pragma once

#include <QObject>
#include <QThreadPool>

#include <QFutureWatcher>
#include <functional>
#include <memory>
#include <stop_token>

namespace hazemap {

/// Background work of which only the newest request matters. One request runs at a time; a newer one replaces any
/// that is waiting. Results and signals arrive on the GUI thread.
class Job : public QObject {
    Q_OBJECT
public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// Calls `done(work(stop))`. A request that is already running still delivers, so that a stream of requests
    /// cannot starve the display; `cancel` first where its result would be wrong.
    template <typename Work, typename Done>
    void request(Work work, Done done) {
        enqueue([work = std::move(work), done = std::move(done)](const std::stop_token& stop) -> Delivery {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// Asks the running request to stop, and drops its result and any waiting request.
    void cancel();
    bool isBusy() const { return running_; }
    /// Whether the display has yet to catch up with any request at all.
    static bool anyIsBusy();

Q_SIGNALS:
    void failed(const QString& message);
    /// The last request has ended, and any result has been delivered.
    void finished();

private:
    using Delivery = std::function<void()>;
    using Request = std::function<Delivery(const std::stop_token&)>;

    void enqueue(Request request);
    void startWaiting();
    void finish();

    QThreadPool thread_;
    QFutureWatcher<Delivery> watcher_;
    Request waiting_;
    std::stop_source stop_;
    bool running_ = false;
};

/// The exception being handled, in words for the user; empty for a cancellation.
QString currentErrorText();

} // namespace hazemap
