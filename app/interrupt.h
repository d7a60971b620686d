#pragma once

#include <stop_token>

namespace hazemap {

inline constexpr int interruptedStatus = 130;

/// From here on, Ctrl-C ends the program at once with `interruptedStatus`, and a file that grows past the system's
/// size limit is a failed write rather than a crash.
void handleSignals();

/// While this exists, a first Ctrl-C only requests a stop, so that a file being saved can be cleared away.
class DeferredInterrupt {
public:
    DeferredInterrupt();
    ~DeferredInterrupt();
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
};

} // namespace hazemap
