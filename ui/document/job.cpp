#include "ui/document/job.h"

#include "core/import/errors.h"

#include <utility>

namespace hazemap {
namespace {

int busyJobs = 0; // touched on the GUI thread only

} // namespace

Job::Job(QObject* parent) : QObject(parent) {
    thread_.setMaxThreadCount(1);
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
    thread_.start([this, request = std::exchange(waiting_, nullptr), stop = stop_.get_token()] {
        Delivery delivery;
        try {
            delivery = request(stop);
        } catch (const std::exception&) {
            delivery = [this, message = currentErrorText()] { Q_EMIT failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, delivery, stop] { finish(delivery, stop); }, Qt::QueuedConnection);
    });
}

void Job::finish(const Delivery& delivery, const std::stop_token& stop) {
    const bool wanted = !stop.stop_requested();
    running_ = waiting_ != nullptr;
    if (running_) {
        startWaiting();
    } else {
        --busyJobs;
    }
    if (wanted) {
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
