#pragma once

#include "core/explore/regions.h"
#include "core/model/map_id.h"

#include <QString>

namespace hazemap {

struct RegionName {
    Index regionCount = 0; ///< Of the cut in which `region` counts.
    Index region = 0;
    QString name;

    bool operator==(const RegionName&) const = default;
};

/// The user's work on one map.
struct MapNotes {
    MapId map;
    Index regionCount = defaultRegionCount;
    std::vector<RegionName> names;
    std::vector<Index> selectedCells;

    bool operator==(const MapNotes&) const = default;
};

/// The user's own work, which training cannot rebuild.
struct Annotations {
    std::vector<MapNotes> maps;
    QString goal; ///< The symbol whose visit counts as a conversion; empty for none.

    /// The defaults where there are no notes on that map.
    MapNotes of(MapId map) const;
    /// Adds notes on that map if there are none.
    MapNotes& edit(MapId map);

    bool operator==(const Annotations&) const = default;
};

} // namespace hazemap
