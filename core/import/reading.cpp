#include "core/import/reading.h"

#include "core/data/memory.h"

namespace hazemap::input {

FileSet& Reading::fileSet() {
    if (!fileSet_) {
        name = fileSet_.emplace(path, control.stop).name();
    }
    return *fileSet_;
}

void Reading::needMemory(double bytes) const {
    constexpr double gigabyte = 1e9;
    if (const auto available = static_cast<double>(availableMemory()); bytes > available) {
        throw error(Import::tr("reading it needs about %L1 GB of memory, and there are %L2 GB.")
                        .arg(bytes / gigabyte, 0, 'f', 1)
                        .arg(available / gigabyte, 0, 'f', 1));
    }
}

std::function<bool(double)> Reading::dateFilter() const {
    const auto seconds = [](const QDateTime& time, double otherwise) {
        return time.isValid() ? static_cast<double>(time.toMSecsSinceEpoch()) / 1000 : otherwise;
    };
    constexpr double never = std::numeric_limits<double>::infinity();
    return [from = seconds(options.from, -never), until = seconds(options.until, never)](double time) {
        return time >= from && time < until;
    };
}

} // namespace hazemap::input
