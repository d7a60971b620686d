#pragma once

#include "core/project/state/snapshot.h"

namespace hazemap {

using SnapshotPointer = std::shared_ptr<const Snapshot>;

/// Evenly spaced snapshots of one run, bounded in number and in memory. The last is always the newest.
class Timeline {
public:
    static constexpr std::size_t mostFrames = 64;

    /// Snapshots without a map take no frame.
    void add(SnapshotPointer snapshot);
    void clear() { *this = {}; }

    int size() const { return static_cast<int>(frames_.size()); }
    const SnapshotPointer& operator[](int frame) const { return frames_[frame]; }

private:
    std::vector<SnapshotPointer> frames_;
    int spacing_ = 1; ///< The fewest steps between frames.
};

} // namespace hazemap
