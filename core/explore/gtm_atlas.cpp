#include "core/explore/gtm_atlas.h"

#include "core/data/indices.h"
#include "core/explore/sequence_rows.h"
#include "core/gtm/inference.h"
#include "core/lattice/u_matrix.h"

#include <cmath>

namespace hazemap {
namespace {

/// Each cell's position as a share of the lattice's width and height.
std::vector<Point> relativePositions(const Lattice& lattice) {
    const auto [low, high] = lattice.bounds();
    std::vector<Point> positions(lattice.size());
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        const Point at = lattice.position(cell);
        positions[cell] = {(at.x - low.x) / (high.x - low.x), (at.y - low.y) / (high.y - low.y)};
    }
    return positions;
}

Index nearest(std::span<const Point> candidates, Point place) {
    const auto squaredDistance = [place](Point at) {
        return (at.x - place.x) * (at.x - place.x) + (at.y - place.y) * (at.y - place.y);
    };
    return static_cast<Index>(std::ranges::min_element(candidates, {}, squaredDistance) - candidates.begin());
}

RowPlaces placesIn(const GtmPlacement& placement, std::span<const Index> rows) {
    RowPlaces places{.measures = {{"probability", {}}, {"log_likelihood", {}}}};
    for (const Index row : rows) {
        const RowPlace place = placement[row];
        places.cells.push_back(place.cell);
        places.means.push_back(place.mean);
        places.measures[0].second.push_back(place.probability);
        places.measures[1].second.push_back(place.logLikelihood);
    }
    return places;
}

} // namespace

GtmAtlas::GtmAtlas(MappedRows rows, std::shared_ptr<const Gtm> model, std::shared_ptr<const GtmPlacement> placement,
                   VisitCut cut, Assigner assign)
    : Atlas(std::move(rows), model->pointLattice, placement->cellOfEachRow()), model_(std::move(model)),
      placement_(std::move(placement)), cut_(std::move(cut)), assign_(std::move(assign)) {}

const Dataset& GtmAtlas::seen() const {
    return *seen_.get([this] { return cutVisits(data(), cut_); });
}

GtmProfile GtmAtlas::profile(std::span<const Index> someRows) const {
    return profileOfRows(*model_, seen(), someRows,
                         segments() != nullptr ? std::span(segments()->membership.segments) : std::span<const Index>());
}

const std::vector<CellSummary>& GtmAtlas::summaries(GtmLevel level) const {
    constexpr std::size_t symbolsPerCell = 10;
    return (level == GtmLevel::Aspects ? aspectSummaries_ : pointSummaries_).get([&] {
        return summariseCells(*model_, level, symbolsPerCell);
    });
}

const std::vector<float>& GtmAtlas::surprise() const {
    return surprise_.get([this] { return surpriseOfRows(*model_, seen(), *placement_); });
}

std::vector<Index> GtmAtlas::mostSurprising(std::vector<Index> someRows, std::size_t count) const {
    const std::vector<float>& scores = surprise();
    std::erase_if(someRows, [&scores](Index row) { return std::isnan(scores[row]); });
    const auto end = someRows.begin() + static_cast<std::ptrdiff_t>(std::min(someRows.size(), count));
    std::ranges::partial_sort(someRows, end, {}, [&scores](Index row) { return std::pair(-scores[row], row); });
    return {someRows.begin(), end};
}

Groups GtmAtlas::pointsUnder(const Lattice& tiles) const {
    const std::vector<Point> tilePlaces = relativePositions(tiles);
    const std::vector<Point> pointPlaces = relativePositions(lattice());
    std::vector<Index> tileOfPoint(pointPlaces.size());
    std::ranges::transform(pointPlaces, tileOfPoint.begin(), [&](Point place) { return nearest(tilePlaces, place); });
    const Groups owned = Groups::invert(tileOfPoint, tiles.size());

    // Where tiles outnumber points, a tile borrows the point under it.
    Groups under;
    for (Index tile = 0; tile < tiles.size(); ++tile) {
        const Index borrowed = owned[tile].empty() ? nearest(pointPlaces, tilePlaces[tile]) : noIndex;
        under.add(borrowed == noIndex ? owned[tile] : std::span(&borrowed, 1));
    }
    return under;
}

std::vector<float> GtmAtlas::neighbourDistances() const {
    return uMatrixOf(lattice(), features());
}

std::vector<float> GtmAtlas::posterior(std::span<const Index> someRows) const {
    return profile(someRows).points;
}

Matrix<float> GtmAtlas::features() const {
    return hellingerCoordinates(*model_);
}

RowPlaces GtmAtlas::placesOf(std::span<const Index> someRows) const {
    RowPlaces places = placesIn(*placement_, someRows);
    places.certainties = membershipOf(someRows).certainties;
    return places;
}

RowPlaces GtmAtlas::place(const Dataset& other) const {
    const auto added = cutVisits(other, cut_);
    Membership membership = assign_(*added);
    RowPlaces places = placesIn(placeRows(*model_, *added, membership.segments), firstIndices(rowsOf(other).size()));
    places.certainties = std::move(membership.certainties);
    return places;
}

} // namespace hazemap
