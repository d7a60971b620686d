#include "core/scene/named_regions.h"
#include "core/output/text.h"
#include "core/scene/automatic_names.h"
#include <numeric>

namespace hazemap {

namespace {

/// For several whole segments, the mean of theirs. That errs low, since moves between them no longer count.
std::vector<float> stabilitiesOf(const Atlas& atlas, const Regions& regions) {
    std::vector<float> stabilities(regions.size(), static_cast<float>(unmeasured));
    for (Index region = 0; region < regions.size() && atlas.segments() != nullptr; ++region) {
        const Segments& segments = atlas.segments()->segments;
        std::vector<double> inside(segments.size());
        std::vector<double> outside(segments.size());
        for (Index cell = 0; cell < regions.regionOfCell.size(); ++cell) {
            (regions.regionOfCell[cell] == region ? inside : outside)[atlas.territories()[cell]] +=
                static_cast<double>(atlas.cells().members[cell].size());
        }
        if (std::inner_product(inside.begin(), inside.end(), outside.begin(), 0.0) == 0) {
            stabilities[region] =
                static_cast<float>(std::inner_product(inside.begin(), inside.end(), segments.stabilities.begin(), 0.0) /
                                   regions.weights[region]);
        }
    }
    return stabilities;
}

} // namespace

Regions regionsOf(const Atlas& atlas, const MapNotes& notes) {
    return notes.regionOfCell.empty() ? atlas.regionTree().cut(notes.regionCount)
                                      : atlas.regionTree().drawn(notes.regionOfCell);
}

NamedRegions namedRegions(const Project& project, const Atlas& atlas, const MapNotes& notes) {
    NamedRegions named{regionsOf(atlas, notes)};
    named.stabilities = stabilitiesOf(atlas, named.regions);
    const bool isNoise = project.part<Segmentation>() && project.part<Segmentation>()->resemblesNoise;
    named.names = isNoise ? std::vector<QString>(named.regions.size()) : automaticNames(project, atlas, named.regions);
    for (Index region = 0; region < named.regions.size(); ++region) {
        const auto given = std::ranges::find(notes.names, named.regions.cellsOf(region), &RegionName::cells);
        if (given != notes.names.end()) {
            named.names[region] = given->name;
        } else if (named.names[region].isEmpty()) {
            named.names[region] = CoreText::tr("Unnamed %1").arg(region + 1);
        }
    }
    return named;
}

void renameRegion(MapNotes& notes, const std::vector<Index>& cells, const QString& name) {
    std::erase_if(notes.names, [&cells](const RegionName& given) { return given.cells == cells; });
    if (!name.isEmpty()) {
        notes.names.push_back({cells, name});
    }
}

void redrawRegions(MapNotes& notes, const Atlas& atlas, const Regions& after) {
    const Regions before = regionsOf(atlas, notes);
    const auto sizeOf = [&atlas](const std::vector<Index>& cells) { return atlas.cells().rowsIn(cells).size(); };
    for (Index old = 0; old < before.size(); ++old) {
        const std::vector<Index> oldCells = before.cellsOf(old);
        const auto named = std::ranges::find(notes.names, oldCells, &RegionName::cells);
        for (Index region = 0; region < after.size() && named != notes.names.end() && named->given; ++region) {
            const std::vector<Index> cells = after.cellsOf(region);
            std::vector<Index> shared;
            std::ranges::set_intersection(oldCells, cells, std::back_inserter(shared));
            if (!shared.empty() && 2 * sizeOf(shared) >= std::max(sizeOf(oldCells), sizeOf(cells))) {
                renameRegion(notes, cells, QString(named->name));
                break;
            }
        }
    }
    notes.regionOfCell = after.regionOfCell;
}

} // namespace hazemap
