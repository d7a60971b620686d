#pragma once

#include "core/scene/scene.h"

namespace hazemap {

/// What became of the segments of the project that a run continued.
struct Update {
    struct Segment {
        QString name;
        double oldShare = 0;
        double share = 0;
        double stayed = 0; ///< Of its old members.
        bool holds = false;
    };

    std::vector<Segment> segments;
    std::vector<Index> moved; ///< The rows that changed their segment.
};

inline bool wasContinued(const Atlas& atlas) {
    return atlas.segments() != nullptr && !atlas.segments()->earlier.empty();
}

/// Throws UserError unless the map was continued.
Update updateOf(const Scene& scene, MapId map);

} // namespace hazemap
