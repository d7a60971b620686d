#include "core/scene/conversion.h"

#include <cmath>

namespace hazemap {

Conversion Conversion::of(const GtmAtlas& atlas, const Dataset& visits, const VisitCut& cut) {
    if (cut.goal.empty()) {
        return {};
    }
    const bool trainedSo = &visits == &atlas.data() && atlas.cut() == cut;
    Conversion conversion{trainedSo ? atlas.placement().cellOfEachRow() : atlas.place(*cutVisits(visits, cut)).cells};
    const Sequences& paths = *pathsOf(visits);
    const EventMatcher goal(paths, cut.goal);
    for (std::size_t row = 0; row < paths.events.size(); ++row) {
        const Index step = goal.find(row);
        conversion.reached.push_back(step != noIndex);
        if (step == 0 && (paths.ordered || paths.events[row].size() == 1)) {
            conversion.cells[row] = noIndex;
        }
    }
    return conversion;
}

std::vector<Share> Conversion::perCell(std::span<const Index> rows, const Lattice& lattice) const {
    std::vector<Share> shares(empty() ? 0 : lattice.size() + 1);
    for (const Index row : rows.first(empty() ? 0 : rows.size())) {
        Share& share = shares[std::min(cells[row], lattice.size())];
        share = {share.hits + (reached[row] ? 1 : 0), share.total + 1};
    }
    return shares;
}

Share sumOver(std::span<const Share> perCell, std::span<const Index> cells) {
    Share sum;
    for (const Index cell : cells) {
        sum = {sum.hits + perCell[cell].hits, sum.total + perCell[cell].total};
    }
    return sum;
}

double rateOf(Share share) {
    return share.total > 0 ? share.value() : std::nan("");
}

} // namespace hazemap
