#pragma once

#include "core/explore/atlas.h"
#include "core/project/project.h"

namespace hazemap {

/// A cut of a map, with a name for each region. Tables number regions from 1.
struct NamedRegions {
    Regions regions;
    std::vector<QString> names;
};

/// `map` is one of `project.maps()`. The result keeps alive what it reads.
std::shared_ptr<const Atlas> makeAtlas(const Project& project, MapId map);

/// The map cut as its notes say. Where the user gave no name, a region is named after what sets it apart.
NamedRegions namedRegions(const Atlas& atlas, const MapNotes& notes);

/// Names a region of the notes' cut, and of every other that has the same one. An empty name gives the automatic one.
void renameRegion(const Atlas& atlas, MapNotes& notes, Index region, const QString& name);

} // namespace hazemap
