#include "core/explore/som_atlas.h"

namespace hazemap {

SomAtlas::SomAtlas(MappedRows rows, std::shared_ptr<const SomMap> map, SampleSource source)
    : Atlas(std::move(rows), CellMap(map->lattice, map->cellOfRow)), map_(std::move(map)), source_(std::move(source)) {}

const Samples& SomAtlas::samples() const {
    return samples_.get([this] { return source_(nullptr); });
}

std::vector<float> SomAtlas::posterior(std::span<const Index> someRows) const {
    std::vector<float> mean(lattice().size());
    for (const Index row : someRows) {
        const std::vector<float> single = map_->posterior(samples(), row);
        for (Index cell = 0; cell < mean.size(); ++cell) {
            mean[cell] += single[cell] / static_cast<float>(someRows.size());
        }
    }
    return mean;
}

RowPlaces SomAtlas::placesOf(std::span<const Index> someRows) const {
    RowPlaces places{.means = map_->meanPositions(samples().pick(someRows))};
    std::ranges::transform(someRows, std::back_inserter(places.cells),
                           [this](Index row) { return map_->cellOfRow[row]; });
    return places;
}

RowPlaces SomAtlas::place(const Dataset& other) const {
    const Samples added = source_(&other);
    return {map_->place(added), map_->meanPositions(added)};
}

} // namespace hazemap
