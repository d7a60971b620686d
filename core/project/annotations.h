#pragma once

#include "core/data/dataset.h"
#include "core/explore/regions.h"
#include "core/som/som_map.h"

#include <QString>

namespace hazemap {

/// Names one map of a project. A GTM's only map has the default key.
struct MapId {
    Side side = Side::Users;
    SomMethod method = SomMethod::Som;

    bool consistent() const { return isUpTo(side, Side::Items) && isUpTo(method, SomMethod::Weighted); }
    auto operator<=>(const MapId&) const = default;
    static void fields(auto& self, auto&& visit) {
        visit("side", self.side);
        visit("method", self.method);
    }
};

struct RegionName {
    Index regionCount = 0; ///< Of the cut in which `region` counts.
    Index region = 0;
    QString name;

    bool operator==(const RegionName&) const = default;
    static void fields(auto& self, auto&& visit) {
        visit("region_count", self.regionCount);
        visit("region", self.region);
        visit("name", self.name);
    }
};

/// The user's work on one map.
struct MapNotes {
    MapId map;
    Index regionCount = defaultRegionCount;
    std::vector<RegionName> names;
    std::vector<Index> selectedCells;

    bool operator==(const MapNotes&) const = default;
    static void fields(auto& self, auto&& visit) {
        visit("map", self.map);
        visit("region_count", self.regionCount);
        visit("names", self.names);
        visit("selected_cells", self.selectedCells);
    }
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
    static void fields(auto& self, auto&& visit) {
        visit("maps", self.maps);
        visit("goal", self.goal);
    }
};

} // namespace hazemap
