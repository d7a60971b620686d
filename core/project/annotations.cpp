#include "core/project/annotations.h"

namespace hazemap {

MapNotes Annotations::of(MapId map) const {
    const auto found = std::ranges::find(maps, map, &MapNotes::map);
    return found == maps.end() ? MapNotes{.map = map} : *found;
}

MapNotes& Annotations::edit(MapId map) {
    const auto found = std::ranges::find(maps, map, &MapNotes::map);
    return found == maps.end() ? maps.emplace_back(MapNotes{.map = map}) : *found;
}

} // namespace hazemap
