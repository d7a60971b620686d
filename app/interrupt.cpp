#include "app/interrupt.h"

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace hazemap {
namespace {

std::atomic<std::stop_source*> deferred = nullptr;

void onInterrupt(int /*signal*/) {
    // No callback is ever registered with this source, so a request only sets an atomic flag.
    std::stop_source* source = deferred.exchange(nullptr);
    if (source == nullptr) {
        std::_Exit(interruptedStatus);
    }
    source->request_stop();
}

} // namespace

void handleSignals() {
    std::signal(SIGINT, onInterrupt);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

DeferredInterrupt::DeferredInterrupt() {
    deferred = &source_;
}

DeferredInterrupt::~DeferredInterrupt() {
    deferred = nullptr;
}

} // namespace hazemap
