#pragma once

#include "core/explore/regions.h"
#include "core/model/map_id.h"
#include "core/model/parts.h"

#include <QString>
#include <QStringList>

namespace hazemap {

/// It shows wherever a region has just these cells.
struct RegionName {
    std::vector<Index> cells;
    QString name;
    bool given = true; ///< False for a name that an earlier version made up, and that stays with its project.

    bool operator==(const RegionName&) const = default;
};

/// The user's work on one map.
struct MapNotes {
    MapId map;
    Index regionCount = 0;           ///< 0 for the map's own number.
    std::vector<Index> regionOfCell; ///< Merged or split by hand; it takes the place of the count. Or empty.
    std::vector<RegionName> names;
    std::vector<Index> selectedCells;

    /// Whether there is anything that a new map could not get from a setting.
    bool hasHandwork() const { return !regionOfCell.empty() || std::ranges::any_of(names, &RegionName::given); }
    bool operator==(const MapNotes&) const = default;
};

/// One part of the filter, with the rows that it meant when it was made. So it outlasts new cuts and new maps.
struct Chip {
    QString label;
    Side side = Side::Users;
    Shared<std::vector<Index>> rows; ///< Ascending, and never null.
    bool excludes = false;           ///< Whether it keeps all the others.

    bool operator==(const Chip&) const = default;
};

/// The user's own work, which training cannot rebuild.
struct Annotations {
    std::vector<MapNotes> maps;
    std::vector<Chip> filter; ///< A row shows if every chip of its side keeps it.
    QStringList funnel;       ///< Its steps; empty for the suggested ones.

    /// The defaults where there are no notes on that map.
    MapNotes of(MapId map) const;
    /// Adds notes on that map if there are none.
    MapNotes& edit(MapId map);

    bool hasHandwork() const { return std::ranges::any_of(maps, &MapNotes::hasHandwork); }
    bool operator==(const Annotations&) const = default;
};

} // namespace hazemap
