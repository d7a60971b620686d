#include "ui/document/timeline.h"

namespace hazemap {
namespace {

constexpr std::size_t memoryBudget = std::size_t{128} << 20;

/// Roughly what a snapshot holds that the next one does not share.
std::size_t bytesOf(const Model& snapshot) {
    std::size_t bytes = 0;
    for (const TrainedMap& map : snapshot.maps) {
        bytes += map.bytes();
    }
    return bytes;
}

int stepsOf(const Model& snapshot) {
    return snapshot.maps.back().steps;
}

} // namespace

void Timeline::add(ModelPointer snapshot) {
    const std::size_t bytes = bytesOf(*snapshot);
    if (bytes == 0) {
        return;
    }
    if (size() >= 2 && stepsOf(*frames_.back()) < stepsOf(*frames_[size() - 2]) + spacing_) {
        frames_.pop_back();
    }
    if (frames_.size() >= std::clamp<std::size_t>(memoryBudget / bytes, 4, mostFrames)) {
        std::size_t position = 0;
        std::erase_if(frames_, [&position](const ModelPointer&) { return position++ % 2 == 1; });
        spacing_ = (stepsOf(*frames_.back()) - stepsOf(*frames_.front())) / (size() - 1);
    }
    frames_.push_back(std::move(snapshot));
}

int Timeline::nearest(const Model& snapshot) const {
    const auto distance = [&snapshot](const ModelPointer& frame) {
        return std::pair(std::abs(stepsOf(*frame) - stepsOf(snapshot)), frame.get() != &snapshot);
    };
    return static_cast<int>(std::ranges::min_element(frames_, {}, distance) - frames_.begin());
}

} // namespace hazemap
