#include "core/scene/update.h"
#include "core/output/text.h"

#include <numeric>

namespace hazemap {

Update updateOf(const Scene& scene, MapId map) {
    const Atlas& atlas = scene.wholeAtlas(map);
    if (!wasContinued(atlas)) {
        throw UserError(CoreText::tr("This map does not continue an earlier one."));
    }
    const SideSegments& side = *atlas.segments();
    const SegmentMoves moves = movesBetween(side.earlier, side.membership.segments, side.segments.size());
    const NamedRegions named = namedRegions(scene.project(), atlas, {.names = scene.project().work.of(map).names});
    Update update{std::vector<Update::Segment>(side.segments.size()), moves.moved};
    for (Index cell = 0; cell < atlas.lattice().size(); ++cell) {
        if (!atlas.cells().members[cell].empty()) {
            update.segments[atlas.territories()[cell]].name = named.names[named.regions.regionOfCell[cell]];
        }
    }
    for (Index segment = 0; segment < update.segments.size(); ++segment) {
        Update::Segment& line = update.segments[segment];
        line.oldShare = shortestDouble(side.earlierShares[segment]);
        line.share = static_cast<double>(std::ranges::count(side.membership.segments, segment)) /
                     static_cast<double>(side.earlier.size());
        line.stayed = moves.counts(segment, segment) /
                      std::accumulate(moves.counts.row(segment).begin(), moves.counts.row(segment).end(), 0.0);
        line.holds = std::ranges::count(moves.dissolved, segment) == 0;
    }
    return update;
}

} // namespace hazemap
