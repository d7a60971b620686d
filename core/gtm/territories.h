#pragma once

#include "core/data/groups.h"
#include "core/gtm/guide.h"

namespace hazemap {

/// Places on a lattice, as their mean and the way from there to each. The ways may cross a seam.
struct PlaceCloud {
    PlaceCloud(const Lattice& lattice, std::span<const Point> places);
    static PlaceCloud ofPoints(const Lattice& lattice, std::span<const Index> points);
    /// Of positions within [−1, 1]², stretched over the lattice.
    static PlaceCloud ofStarts(const Lattice& lattice, std::vector<Point> starts);

    /// Stretches the offsets along each axis until they spread as far as those of `other`.
    void spreadLike(const PlaceCloud& other);

    Point mean;
    std::vector<Point> offsets;
    Point deviation; ///< The root mean square of the offsets along each axis.
};

/// Shares a lattice out among segments, and returns the segment of each point. Each gets one compact, connected patch,
/// the patches are arranged like `centres`, and a segment with more rows gets more points.
std::vector<Index> layOutTerritories(const Lattice& points, std::span<const Point> centres,
                                     std::span<const double> rowCounts);

/// The points of each segment, from the middle of its territory outwards, so that a row without evidence, for which
/// all of them tie, lies in the middle.
Groups pointsOfTerritories(const Lattice& points, const GtmGuide& guide);

} // namespace hazemap
