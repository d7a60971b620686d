#pragma once

#include "core/explore/population.h"
#include "core/scene/scene.h"

namespace hazemap {

/// Some rows on one map.
struct Population {
    std::vector<float> hits;       ///< Per cell.
    std::vector<Share> conversion; ///< See `Conversion::perCell`; empty without a goal.

    static Population ofRows(const Scene& scene, MapId map, std::span<const Index> rows);
    /// The rows of other data, placed on the frozen map.
    static Population ofData(const Scene& scene, MapId map, const Dataset& other);

    double size() const;
};

/// Two populations on one map: the one that is looked at, and the one that it is measured against.
struct Comparison {
    Population subject;
    Population baseline;

    /// A period against the rest of the time.
    static Comparison ofPeriod(const Scene& scene, MapId map, Period period);
    /// Another file against the project's own rows.
    static Comparison ofData(const Scene& scene, MapId map, const Dataset& other);

    std::vector<ShareChange> perCell() const { return shareChanges(baseline.hits, subject.hits); }
    std::vector<ShareChange> perRegion(const Regions& regions) const {
        return shareChanges(sumPerRegion(regions, baseline.hits), sumPerRegion(regions, subject.hits));
    }
};

} // namespace hazemap
