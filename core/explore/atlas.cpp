#include "core/explore/atlas.h"

namespace hazemap {

Atlas::Atlas(std::shared_ptr<const Dataset> data, Side side, CellMap cells)
    : data_(std::move(data)), side_(side), cells_(std::move(cells)) {}

const RegionTree& Atlas::regionTree() const {
    return regionTree_.get([this] { return RegionTree(lattice(), features(), cells_.hits()); });
}

std::vector<Trait> Atlas::traits(const Contrast& contrast, std::size_t limit) const {
    if (contrast.inside.empty()) {
        return {};
    }
    std::vector<Trait> found = behaviourTraits(contrast, limit);
    std::ranges::move(attributeTraits(rows(), contrast, limit), std::back_inserter(found));
    keepBest(found, found.size());
    return found;
}

} // namespace hazemap
