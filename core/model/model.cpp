#include "core/model/model.h"

#include <numeric>

namespace hazemap {
namespace {

template <typename T>
bool ascendsBelow(const std::vector<T>& positions, std::size_t limit) {
    return std::ranges::adjacent_find(positions, std::greater_equal()) == positions.end() &&
           (positions.empty() || positions.back() < limit);
}

bool partFits(const Factors& factors, const Model& model, const Dataset& data) {
    return pairsOf(data) != nullptr && model.part<FactorSummary>() && factors.users.size() == rowsOf(data).size() &&
           factors.items.size() == rowsOf(data, Side::Items).size();
}

bool partFits(const FactorSummary& /*scores*/, const Model& model, const Dataset& /*data*/) {
    return model.part<Factors>() != nullptr;
}

bool partFits(const ColumnScaling& scaling, const Model& /*model*/, const Dataset& data) {
    return numbersOf(data) != nullptr && scaling.offsets.size() == numbersOf(data)->columns.size();
}

bool somFits(const SomMap& som, MapId id, const Model& model, const Dataset& data) {
    const auto factors = model.part<Factors>();
    const auto scaling = model.part<ColumnScaling>();
    const bool hasOtherSide = model.find({opposite(id.side), id.method}) != nullptr;
    return som.cellOfRow.size() == rowsOf(data, id.side).size() &&
           (factors ? hasOtherSide && som.codebook.cols() == factors->components()
                    : scaling && id.side == Side::Users && som.codebook.cols() == scaling->columns.size());
}

bool gtmFits(const GtmFit& gtm, const Dataset& data) {
    if (!gtm.placement || (pathsOf(data) == nullptr && textsOf(data) == nullptr)) {
        return false;
    }
    const GtmPlacement& places = *gtm.placement;
    const Index cells = gtm.model->pointLattice.size();
    // Positions become pixels, and a bound on their size also rules out NaN.
    const auto isNear = [reach = 2.0 * cells](float length) { return std::abs(length) <= reach; };
    return places.size() == rowsOf(data).size() && gtm.model->vocabulary().pools == (pathsOf(data) != nullptr) &&
           allBelow(places.cell, cells) && std::ranges::all_of(places.x, isNear) &&
           std::ranges::all_of(places.y, isNear) && std::ranges::all_of(places.spread, isNear);
}

} // namespace

const Lattice& TrainedMap::lattice() const {
    return som() != nullptr ? som()->lattice : gtm()->model->pointLattice;
}

const SomMap* TrainedMap::som() const {
    const auto* map = std::get_if<Shared<SomMap>>(&fit);
    return map != nullptr ? map->get() : nullptr;
}

std::size_t TrainedMap::bytes() const {
    constexpr std::size_t perDistinctRow = 6;
    const GtmFit* chains = gtm();
    return sizeof(float) * (chains == nullptr
                                ? som()->codebook.values().size() + som()->cellOfRow.size()
                                : chains->model->aspects.values().size() + chains->model->contextUse.values().size() +
                                      perDistinctRow * chains->placement->cell.size());
}

double Model::totalSeconds() const {
    return std::accumulate(seconds.begin(), seconds.end(), 0.0,
                           [](double sum, const auto& entry) { return sum + entry.second; });
}

const TrainedMap* Model::find(MapId map) const {
    const auto found = std::ranges::find(maps, map, &TrainedMap::id);
    return found == maps.end() ? nullptr : &*found;
}

NeuronPair Model::neurons(Method method) const {
    const SomMap& users = *find({Side::Users, method})->som();
    const SomMap& items = *find({Side::Items, method})->som();
    return {{&users.codebook, users.cellOfRow}, {&items.codebook, items.cellOfRow}};
}

bool fits(const Model& model, const Dataset& data) {
    const auto holdsPart = [&](const ModelPart& any) {
        return std::visit([&](const auto& part) { return partFits(*part, model, data); }, any);
    };
    const auto holdsMap = [&](const TrainedMap& map) {
        return model.find(map.id) == &map &&
               (map.som() != nullptr ? somFits(*map.som(), map.id, model, data) : gtmFits(*map.gtm(), data));
    };
    const auto* pairs = pairsOf(data);
    return model.holdout && model.history && ascendsBelow(model.holdout->rows, rowsOf(data).size()) &&
           ascendsBelow(model.holdout->ratings, pairs != nullptr ? pairs->byUser.entryCount() : 0) &&
           std::ranges::all_of(model.parts, holdsPart) && std::ranges::all_of(model.maps, holdsMap);
}

} // namespace hazemap
