#pragma once

#include "core/explore/atlas.h"
#include "core/project/project.h"

namespace hazemap {

/// A cut of a map, with what is said of each region. Tables number regions from 1.
struct NamedRegions {
    Regions regions;
    std::vector<QString> names;
    std::vector<float> stabilities; ///< NaN where a region is only a part of a segment, or the map has none.
};

/// The map as its notes cut it.
Regions regionsOf(const Atlas& atlas, const MapNotes& notes);
/// Where the user gave no name, a region is named after what sets it apart.
NamedRegions namedRegions(const Project& project, const Atlas& atlas, const MapNotes& notes);

/// Replaces the regions by ones that were merged or split. A given name goes to the region that has at least half of
/// its members, and in which they are at least half.
void redrawRegions(MapNotes& notes, const Atlas& atlas, const Regions& after);

/// Names the region with just these cells, in every cut that has it. An empty name gives the automatic one.
void renameRegion(MapNotes& notes, const std::vector<Index>& cells, const QString& name);

} // namespace hazemap
