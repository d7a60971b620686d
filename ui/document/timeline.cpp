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

} // namespace

void Timeline::add(ModelPointer snapshot) {
    const std::size_t bytes = bytesOf(*snapshot);
    if (bytes == 0) {
        return;
    }
    if (size() >= 2 && frames_.back()->progress.done < frames_[size() - 2]->progress.done + spacing_) {
        frames_.pop_back();
    }
    if (frames_.size() >= std::clamp<std::size_t>(memoryBudget / bytes, 4, mostFrames)) {
        std::size_t position = 0;
        std::erase_if(frames_, [&position](const ModelPointer&) { return position++ % 2 == 1; });
        spacing_ = (frames_.back()->progress.done - frames_.front()->progress.done) / (size() - 1);
    }
    frames_.push_back(std::move(snapshot));
}

} // namespace hazemap
