#pragma once

#include "core/model/model.h"

namespace hazemap {

using ModelPointer = std::shared_ptr<const Model>;

/// Evenly spaced snapshots of one run, bounded in number and in memory. The last is always the newest.
class Timeline {
public:
    static constexpr std::size_t mostFrames = 64;

    /// Snapshots without a map take no frame.
    void add(ModelPointer snapshot);
    void clear() { *this = {}; }

    /// The frame that is nearest to a snapshot of the same run, which may itself have been dropped since.
    int nearest(const Model& snapshot) const;
    int size() const { return static_cast<int>(frames_.size()); }
    const ModelPointer& operator[](int frame) const { return frames_[frame]; }

private:
    std::vector<ModelPointer> frames_;
    int spacing_ = 1; ///< The fewest steps between frames.
};

} // namespace hazemap
