#include "core/scene/succession.h"
#include "core/output/text.h"
#include "core/scene/atlases.h"
#include "core/scene/named_regions.h"

#include <map>
#include <numeric>
#include <ranges>

namespace hazemap {

namespace {

bool isSameMap(const TrainedMap& a, const TrainedMap& b) {
    return a.lattice() == b.lattice() && (a.som() != nullptr ? a.som()->codebook == b.som()->codebook
                                                             : a.gtm()->model->aspects == b.gtm()->model->aspects);
}

/// The rows of a new map, each with the cell that an old map gives it.
class Carrier {
public:
    Carrier(const Atlas& old, const Atlas& next)
        : old_(old), next_(next),
          oldCells_(&old.data() == &next.data() ? old.cells().cellOfRow : old.place(next.data()).cells) {}

    /// Each piece of a fine cut joins the drawn region that most of its members were in.
    std::vector<Index> redraw(std::span<const Index> drawn) const {
        const Regions pieces =
            next_.regionTree().cut(next_.regionTree().cut(0).size() + 2 * old_.regionTree().drawn(drawn).size());
        std::vector<std::map<Index, Index>> votes(pieces.size());
        forEachRow([&](Index oldCell, Index cell) { ++votes[pieces.regionOfCell[cell]][drawn[oldCell]]; });
        std::vector<Index> regionOfCell;
        for (const Index piece : pieces.regionOfCell) {
            const auto most = std::ranges::max_element(votes[piece], {}, [](const auto& vote) { return vote.second; });
            regionOfCell.push_back(most == votes[piece].end() ? 0 : most->first);
        }
        return regionOfCell;
    }

    /// The cells of the region that continues some old cells: in the cut that is shown, else in any; or none.
    std::vector<Index> heirOf(const std::vector<Index>& oldCells, const MapNotes& notes) const {
        constexpr Index finestCut = 30;
        std::vector<double> named(next_.lattice().size());
        forEachRow(
            [&](Index oldCell, Index cell) { named[cell] += std::ranges::binary_search(oldCells, oldCell) ? 1 : 0; });
        const double total = std::accumulate(named.begin(), named.end(), 0.0);
        for (Index count = 0; count <= finestCut && total > 0; ++count) {
            const Regions regions = count == 0 ? regionsOf(next_, notes) : next_.regionTree().cut(count);
            std::vector<double> shared(regions.size());
            for (Index cell = 0; cell < named.size(); ++cell) {
                shared[regions.regionOfCell[cell]] += named[cell];
            }
            const auto heir = static_cast<Index>(std::ranges::max_element(shared) - shared.begin());
            std::vector<Index> cells = regions.cellsOf(heir);
            if (2 * shared[heir] >= std::max(total, regions.weights[heir]) && count != 1 &&
                std::ranges::count(notes.names, cells, &RegionName::cells) == 0) {
                return cells;
            }
        }
        return {};
    }

private:
    void forEachRow(auto&& visit) const {
        for (std::size_t row = 0; row < oldCells_.size(); ++row) {
            if (const Index cell = next_.cells().cellOfRow[row]; cell != noIndex && oldCells_[row] != noIndex) {
                visit(oldCells_[row], cell);
            }
        }
    }

    const Atlas& old_;
    const Atlas& next_;
    std::vector<Index> oldCells_;
};

/// The same map if it was trained again, else the first of its side.
std::optional<MapId> heirMap(const Project& next, MapId map) {
    const std::vector<MapId> maps = next.maps();
    const auto same = std::ranges::count(maps, map) > 0 ? std::ranges::find(maps, map)
                                                        : std::ranges::find(maps, map.side, &MapId::side);
    return same == maps.end() ? std::nullopt : std::optional(*same);
}

QStringList rowSetsOf(const Project& project) {
    QStringList names;
    for (const SubMap& sub : project.subMaps) {
        if (!sub.name.isEmpty() || sub.project->work.hasHandwork()) {
            names << (sub.name.isEmpty() ? CoreText::tr("Visitors") : sub.name);
        }
    }
    for (const Chip& chip : project.work.filter | std::views::filter(&Chip::excludes)) {
        names << chip.label;
    }
    return names;
}

} // namespace

QString Succession::losses() const {
    QStringList sentences;
    if (!lostNames.empty()) {
        sentences << CoreText::tr("These region names fit no new region: %1.").arg(lostNames.join(", "));
    }
    if (!lostRowSets.empty()) {
        sentences
            << CoreText::tr("These sub-maps and exclusions stay with the old data: %1.").arg(lostRowSets.join(", "));
    }
    return sentences.join(u' ');
}

Succession succeed(const Project& old, Project next) {
    QStringList lost;
    const bool sameRows = old.input == next.input;
    next.work = {.filter = sameRows ? old.work.filter : std::vector<Chip>(), .funnel = old.work.funnel};
    next.subMaps = sameRows ? old.subMaps : std::vector<SubMap>();
    for (const MapId map : old.maps()) {
        const MapNotes notes = old.work.of(map);
        const std::optional<MapId> heir = heirMap(next, map);
        if (notes == MapNotes{map}) {
            continue;
        }
        if (heir == map && sameRows && isSameMap(old.map(map), next.map(map))) {
            const std::vector<RegionName> carried = std::exchange(next.work.edit(map), notes).names;
            std::ranges::copy(carried, std::back_inserter(next.work.edit(map).names));
            continue;
        }
        if (!notes.hasHandwork()) {
            continue;
        }
        const auto oldAtlas = makeAtlas(old, map);
        const auto atlas = heir ? makeAtlas(next, *heir) : nullptr;
        const auto carrier = heir ? std::optional<Carrier>(std::in_place, *oldAtlas, *atlas) : std::nullopt;
        if (heir && next.work.of(*heir) == MapNotes{*heir}) {
            next.work.edit(*heir) = {*heir, notes.regionCount,
                                     notes.regionOfCell.empty() ? std::vector<Index>()
                                                                : carrier->redraw(notes.regionOfCell)};
        }
        for (const RegionName& name : notes.names | std::views::filter(&RegionName::given)) {
            if (const std::vector<Index> cells =
                    heir ? carrier->heirOf(name.cells, next.work.of(*heir)) : std::vector<Index>();
                !cells.empty()) {
                renameRegion(next.work.edit(*heir), cells, name.name);
            } else {
                lost << name.name;
            }
        }
    }
    return {std::move(next), lost, sameRows ? QStringList() : rowSetsOf(old)};
}

} // namespace hazemap
