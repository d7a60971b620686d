#include "core/gtm/territories.h"

#include "core/data/indices.h"

#include <cmath>
#include <numeric>
#include <queue>
#include <tuple>

namespace hazemap {
namespace {

/// Area grows with this power of a segment's rows, as it does with density on a self-organising map. Small segments
/// stay visible, and a large uniform one does not fill the map.
constexpr double areaExponent = 2.0 / 3;

constexpr int balancingRounds = 80;
/// The share of the way to its patch's centroid that a site moves in a round.
constexpr double siteStep = 0.2;
/// What a site's bonus changes by per missing point. A bonus of 1 wins about two points on a sheet.
constexpr double bonusStep = 0.2;
constexpr double leastDeviation = 1e-6;

double squaredLength(Point way) {
    return way.x * way.x + way.y * way.y;
}

/// A power diagram: a point belongs to the site with the least squared distance minus bonus. Its cells are convex.
struct PowerDiagram {
    double cost(Index segment, Index point) const {
        return squaredLength(lattice.displacement(sites[segment], places[point])) - bonuses[segment];
    }

    /// Moves each site towards its cell's centroid, and its bonus towards the wanted area.
    void balance(std::span<const double> areas) {
        std::vector<double> owned(sites.size());
        std::vector<Point> pulls(sites.size());
        for (Index point = 0; point < places.size(); ++point) {
            std::pair best{cost(0, point), Index{0}};
            for (Index segment = 1; segment < sites.size(); ++segment) {
                best = std::min(best, {cost(segment, point), segment});
            }
            const Index owner = best.second;
            const Point way = lattice.displacement(sites[owner], places[point]);
            pulls[owner] = {pulls[owner].x + way.x, pulls[owner].y + way.y};
            ++owned[owner];
        }
        // On a ring the sites lie further apart, and a cell has only two ends at which to grow.
        const double step = lattice.topology == Topology::Ring
                                ? bonusStep * static_cast<double>(places.size()) / static_cast<double>(sites.size())
                                : bonusStep;
        for (std::size_t segment = 0; segment < sites.size(); ++segment) {
            const double share = siteStep / std::max(1.0, owned[segment]);
            sites[segment].x += share * pulls[segment].x;
            sites[segment].y += share * pulls[segment].y;
            bonuses[segment] += step * (areas[segment] - owned[segment]);
        }
    }

    /// A convex cell may still be empty or in pieces on a lattice, so the patches are grown from a point each.
    std::vector<Index> growPatches() const {
        std::vector<Index> owners(places.size(), noIndex);
        using Claim = std::tuple<double, Index, Index>; // The cost, the point and the segment.
        std::priority_queue<Claim, std::vector<Claim>, std::greater<>> claims;
        const auto take = [&](Index point, Index segment) {
            owners[point] = segment;
            for (const Index next : lattice.neighbours(point)) {
                claims.emplace(cost(segment, next), next, segment);
            }
        };
        const std::vector<Index> everyPoint = firstIndices(places.size());
        for (Index segment = 0; segment < sites.size(); ++segment) {
            const auto freeAndNear = [&](Index at) { return std::pair(owners[at] != noIndex, cost(segment, at)); };
            take(std::ranges::min(everyPoint, {}, freeAndNear), segment);
        }
        while (!claims.empty()) {
            const auto [price, point, segment] = claims.top();
            claims.pop();
            if (owners[point] == noIndex) {
                take(point, segment);
            }
        }
        return owners;
    }

    const Lattice& lattice;
    std::vector<Point> places; ///< Of the points.
    std::vector<Point> sites;
    std::vector<double> bonuses;
};

} // namespace

PlaceCloud::PlaceCloud(const Lattice& lattice, std::span<const Point> places) : offsets(places.size()) {
    if (places.empty()) {
        return;
    }
    const auto count = static_cast<double>(places.size());
    mean = places.front();
    // Where an axis wraps, the shortest ways depend on the mean, which takes a few rounds to settle.
    for (int round = lattice.period() == Point{} ? 1 : 4; round > 0; --round) {
        Point sum;
        for (const Point place : places) {
            const Point way = lattice.displacement(mean, place);
            sum = {sum.x + way.x, sum.y + way.y};
        }
        mean = {mean.x + sum.x / count, mean.y + sum.y / count};
    }
    Point squares;
    for (std::size_t at = 0; at < places.size(); ++at) {
        const Point way = offsets[at] = lattice.displacement(mean, places[at]);
        squares = {squares.x + way.x * way.x, squares.y + way.y * way.y};
    }
    deviation = {std::sqrt(squares.x / count), std::sqrt(squares.y / count)};
}

PlaceCloud PlaceCloud::ofPoints(const Lattice& lattice, std::span<const Index> points) {
    std::vector<Point> places(points.size());
    std::ranges::transform(points, places.begin(), [&](Index point) { return lattice.position(point); });
    return {lattice, places};
}

PlaceCloud PlaceCloud::ofStarts(const Lattice& lattice, std::vector<Point> starts) {
    const auto [low, high] = lattice.bounds();
    for (Point& start : starts) {
        start = {std::lerp(low.x, high.x, (start.x + 1) / 2), std::lerp(low.y, high.y, (start.y + 1) / 2)};
    }
    return {lattice, starts};
}

void PlaceCloud::spreadLike(const PlaceCloud& other) {
    const Point scale{other.deviation.x / std::max(deviation.x, leastDeviation),
                      other.deviation.y / std::max(deviation.y, leastDeviation)};
    for (Point& offset : offsets) {
        offset = {offset.x * scale.x, offset.y * scale.y};
    }
    deviation = {deviation.x * scale.x, deviation.y * scale.y};
}

std::vector<Index> layOutTerritories(const Lattice& points, std::span<const Point> centres,
                                     std::span<const double> rowCounts) {
    std::vector<double> areas(rowCounts.size());
    std::ranges::transform(rowCounts, areas.begin(), [](double rows) { return std::pow(rows + 1, areaExponent); });
    const double total = std::reduce(areas.begin(), areas.end());
    for (double& area : areas) {
        area = 1 + area / total * static_cast<double>(points.size() - areas.size());
    }

    // Measured as on a sheet, since what is spread over a whole torus has no mean.
    const Lattice sheet;
    PowerDiagram diagram{points, {}, {centres.begin(), centres.end()}, std::vector<double>(centres.size())};
    for (Index point = 0; point < points.size(); ++point) {
        diagram.places.push_back(points.position(point));
    }
    for (std::size_t segment = 0; segment < centres.size(); ++segment) {
        // Parts centres that coincide or lie on one line.
        constexpr double nudge = 1e-3;
        constexpr double goldenAngle = 2.399963;
        diagram.sites[segment].x += nudge * std::cos(goldenAngle * static_cast<double>(segment));
        diagram.sites[segment].y += nudge * std::sin(goldenAngle * static_cast<double>(segment));
    }
    const PlaceCloud whole(sheet, diagram.places);
    PlaceCloud spread(sheet, diagram.sites);
    spread.spreadLike(whole);
    std::ranges::transform(spread.offsets, diagram.sites.begin(),
                           [&](Point offset) { return Point{whole.mean.x + offset.x, whole.mean.y + offset.y}; });

    for (int round = 0; round < balancingRounds; ++round) {
        diagram.balance(areas);
    }
    return diagram.growPatches();
}

Groups pointsOfTerritories(const Lattice& points, const GtmGuide& guide) {
    const Groups ascending = Groups::invert(guide.segmentOfPoint, guide.segmentCount);
    Groups territories;
    for (Index segment = 0; segment < guide.segmentCount; ++segment) {
        const PlaceCloud cloud = PlaceCloud::ofPoints(points, ascending[segment]);
        std::vector<Index> order = firstIndices(cloud.offsets.size());
        std::ranges::stable_sort(order, {}, [&](Index at) { return squaredLength(cloud.offsets[at]); });
        std::ranges::transform(order, order.begin(), [&](Index at) { return ascending[segment][at]; });
        territories.add(order);
    }
    return territories;
}

} // namespace hazemap
