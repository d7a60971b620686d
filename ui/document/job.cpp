#include "ui/document/job.h"

#include "core/import/errors.h"

#include <QPromise>
#include <utility>

namespace hazemap {
namespace {

int busyJobs = 0; // touched on the GUI thread only

} // namespace

Job::Job(QObject* parent) : QObject(parent) {
    thread_.setMaxThreadCount(1);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &Job::finish);
}

Job::~Job() {
    stop_.request_stop();
    thread_.waitForDone();
    busyJobs -= running_ ? 1 : 0;
}

bool Job::anyIsBusy() {
    return busyJobs > 0;
}

void Job::cancel() {
    stop_.request_stop();
    stop_ = {};
    watcher_.cancel();
    waiting_ = nullptr;
}

void Job::enqueue(Request request) {
    waiting_ = std::move(request);
    if (!running_) {
        running_ = true;
        ++busyJobs;

        startWaiting();
    }
}

void Job::startWaiting() {
    const auto promise = std::make_shared<QPromise<Delivery>>();
    watcher_.setFuture(promise->future());
    promise->start();
    thread_.start([this, promise, request = std::exchange(waiting_, nullptr), stop = stop_.get_token()] {
        try {
            promise->addResult(request(stop));
        } catch (const std::exception&) {
            promise->addResult([this, message = currentErrorText()] { Q_EMIT failed(message); });
        }
        promise->finish();
    });
}

void Job::finish() {
    const Delivery delivery = watcher_.isCanceled() ? nullptr : watcher_.result();
    running_ = waiting_ != nullptr;
    if (running_) {
        startWaiting();
    } else {
        --busyJobs;
    }
    if (delivery) {
        delivery();
    }
    if (!running_) {
        Q_EMIT finished();
    }
}

QString currentErrorText() {
    try {
        throw;
    } catch (const Cancelled&) {
        return {};
    } catch (const std::bad_alloc&) {
        return Job::tr("There is not enough memory for this.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

} // namespace hazemap
