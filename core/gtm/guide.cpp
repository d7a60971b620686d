#include "core/gtm/guide.h"

#include "core/gtm/chain.h"

namespace hazemap {

Point startPosition(const Lattice& points, Point place) {
    const auto [low, high] = points.bounds();
    return {2 * (place.x - low.x) / (high.x - low.x) - 1, 2 * (place.y - low.y) / (high.y - low.y) - 1};
}

bool GtmGuide::consistent() const {
    if (empty()) {
        return segmentOfPoint.empty() && symbolShares.empty();
    }
    if (segmentCount > segmentOfPoint.size() || !allBelow(segmentOfPoint, segmentCount)) {
        return false;
    }
    std::vector<bool> hasPoint(segmentCount);
    for (const Index segment : segmentOfPoint) {
        hasPoint[segment] = true;
    }
    return std::ranges::all_of(hasPoint, std::identity()) && areProbabilities(symbolShares.values());
}

} // namespace hazemap
