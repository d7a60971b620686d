#include "core/explore/atlas.h"

namespace hazemap {

const RegionTree& Atlas::regionTree() const {
    return regionTree_.get([this] { return RegionTree(lattice(), features(), cells_.hits(), territories()); });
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

Membership Atlas::membershipOf(std::span<const Index> someRows) const {
    Membership some;
    for (const Index row : someRows.first(segments() != nullptr ? someRows.size() : 0)) {
        some.segments.push_back(segments()->membership.segments[row]);
        some.certainties.push_back(segments()->membership.certainties[row]);
    }
    return some;
}

} // namespace hazemap
