#include "core/project/state/annotations.h"

namespace hazemap {

QString MapNotes::nameOf(Index region) const {
    const auto found = std::ranges::find_if(
        names, [&](const RegionName& entry) { return entry.regionCount == regionCount && entry.region == region; });
    return found == names.end() ? QString() : found->name;
}

void MapNotes::rename(Index region, const QString& name) {
    std::erase_if(names,
                  [&](const RegionName& entry) { return entry.regionCount == regionCount && entry.region == region; });
    if (!name.isEmpty()) {
        names.push_back({regionCount, region, name});
    }
}

MapNotes Annotations::of(MapKey map) const {
    const auto found = std::ranges::find(maps, map, &MapNotes::map);
    return found == maps.end() ? MapNotes{.map = map} : *found;
}

MapNotes& Annotations::edit(MapKey map) {
    const auto found = std::ranges::find(maps, map, &MapNotes::map);
    return found == maps.end() ? maps.emplace_back(MapNotes{.map = map}) : *found;
}

} // namespace hazemap
