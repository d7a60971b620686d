#include "core/explore/som_atlas.h"

namespace hazemap {

SomAtlas::SomAtlas(std::shared_ptr<const Dataset> data, Side side, std::shared_ptr<const SomMap> map,
                   std::shared_ptr<const Factors> factors, std::function<Samples()> makeSamples)
    : Atlas(std::move(data), side, CellMap(map->lattice, map->cellOfRow)), map_(std::move(map)),
      factors_(std::move(factors)), makeSamples_(std::move(makeSamples)) {}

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

std::vector<Trait> SomAtlas::behaviourTraits(const Contrast& contrast, std::size_t limit) const {
    if (const auto* table = std::get_if<Table>(&data())) {
        return columnTraits(*table, contrast, limit);
    }
    if (side() == Side::Items) {
        return {};
    }
    return favourites_.get([this] { return Favourites(std::get<Ratings>(data()), *factors_); }).of(contrast, limit);
}

} // namespace hazemap
