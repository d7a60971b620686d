#include "core/explore/atlas.h"

namespace hazemap {

namespace {

std::vector<Index> onlyShown(const std::vector<Index>& cellOfRow, std::span<const Index> shown) {
    std::vector<Index> cells(cellOfRow.size(), noIndex);
    for (const Index row : shown) {
        cells[row] = cellOfRow[row];
    }
    return cells;
}

} // namespace

Atlas::Atlas(MappedRows rows, const Lattice& lattice, const std::vector<Index>& cellOfRow)
    : rows_(std::move(rows)), cells_(lattice, rows_.shown ? onlyShown(cellOfRow, *rows_.shown) : cellOfRow) {}

const RegionTree& Atlas::regionTree() const {
    return regionTree_.get([this] { return RegionTree(lattice(), features(), cells_.hits(), territories()); });
}

std::vector<Trait> Atlas::traits(const Contrast& contrast, std::size_t limit) const {
    if (contrast.inside.empty()) {
        return {};
    }
    if (rows_.shown && !contrast.outside) {
        std::vector<Index> inside(contrast.inside.begin(), contrast.inside.end());
        std::ranges::sort(inside);
        std::vector<Index> others;
        std::ranges::set_difference(*rows_.shown, inside, std::back_inserter(others));
        // Rows that are all that the filter keeps are compared with those that it hides.
        if (!others.empty()) {
            return traits({contrast.inside, others}, limit);
        }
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
