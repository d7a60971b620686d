#pragma once

#include "core/explore/atlas.h"
#include "core/project/tables.h"

namespace hazemap {

/// `map` is one of `project.maps()`. The result is a SomAtlas or a GtmAtlas, and keeps alive what it reads.
std::shared_ptr<const Atlas> makeAtlas(const Project& project, MapKey map);

/// The map cut as its notes say. Where the user gave no name, a region is named after what sets it apart.
NamedRegions namedRegions(const Atlas& atlas, const MapNotes& notes);

} // namespace hazemap
