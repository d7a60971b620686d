#include "core/explore/som_atlas.h"
#include "core/ranking/best_items.h"

#include <cmath>

namespace hazemap {

SomAtlas::SomAtlas(MappedRows rows, std::shared_ptr<const GuidedMap> fit, RowSource source)
    : Atlas(std::move(rows), fit->map.lattice, fit->map.cellOfRow), fit_(std::move(fit)), source_(std::move(source)) {}

const Samples& SomAtlas::samples() const {
    return samples_.get([this] { return source_(nullptr).samples; });
}

std::vector<std::pair<Index, float>> SomAtlas::nearestRows(Index row, std::size_t count) const {
    const Matrix<float>& means = samples().means;
    BestItems best(count);
    for (Index other = 0; other < means.rows(); ++other) {
        float squares = 0;
        float compared = 0;
        for (std::size_t axis = 0; axis < means.cols(); ++axis) {
            const float difference = means(row, axis) - means(other, axis);
            squares += std::isnan(difference) ? 0 : difference * difference;
            compared += std::isnan(difference) ? 0.0F : 1.0F;
        }
        // Scaled up for the gaps, or the emptiest rows would be near to all.
        if (other != row && compared > 0) {
            best.offer(other, -squares * static_cast<float>(means.cols()) / compared);
        }
    }
    std::vector<std::pair<Index, float>> nearest;
    for (const ScoredItem other : std::move(best).sorted()) {
        nearest.emplace_back(other.item, std::sqrt(std::abs(other.score)));
    }
    return nearest;
}

std::vector<float> SomAtlas::posterior(std::span<const Index> someRows) const {
    std::vector<float> mean(lattice().size());
    for (const Index row : someRows) {
        const std::vector<float> single = map().posterior(samples(), row);
        for (Index cell = 0; cell < mean.size(); ++cell) {
            mean[cell] += single[cell] / static_cast<float>(someRows.size());
        }
    }
    return mean;
}

RowPlaces SomAtlas::meansOf(const SomRows& rows) const {
    return {.means = segments() != nullptr ? fit_->meanPositions(rows.samples, rows.membership.segments)
                                           : map().meanPositions(rows.samples),
            .certainties = rows.membership.certainties};
}

RowPlaces SomAtlas::placesOf(std::span<const Index> someRows) const {
    RowPlaces places = meansOf({samples().pick(someRows), membershipOf(someRows)});
    std::ranges::transform(someRows, std::back_inserter(places.cells),
                           [this](Index row) { return map().cellOfRow[row]; });
    return places;
}

RowPlaces SomAtlas::place(const Dataset& other) const {
    const SomRows added = source_(&other);
    RowPlaces places = meansOf(added);
    places.cells =
        segments() != nullptr ? fit_->place(added.samples, added.membership.segments) : map().place(added.samples);
    return places;
}

} // namespace hazemap
