#pragma once

#include <mutex>
#include <optional>

namespace hazemap {

/// A value that is computed when first asked for. Any thread may ask, but not from within a parallel loop.
template <typename T>
class Lazy {
public:
    const T& get(auto&& compute) const {
        const std::scoped_lock lock(mutex_);
        if (!value_) {
            value_.emplace(compute());
        }
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<T> value_;
};

} // namespace hazemap
