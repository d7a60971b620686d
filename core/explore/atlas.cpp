#include "core/explore/atlas.h"

namespace hazemap {

const RegionTree& Atlas::regionTree() const {
    return regionTree_.get([this] { return RegionTree(lattice(), features(), cells_.hits()); });
}

std::vector<Trait> Atlas::traits(const Contrast& contrast, std::size_t limit) const {
    if (contrast.inside.empty()) {
        return {};
    }
    const TraitFinder& behaviour = traitFinder_.get(rows_.makeTraitFinder);
    std::vector<Trait> found = behaviour ? behaviour(contrast, limit) : std::vector<Trait>();
    std::ranges::move(attributeTraits(rows(), contrast, limit), std::back_inserter(found));
    keepBest(found, found.size());
    return found;
}

} // namespace hazemap
