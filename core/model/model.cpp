#include "core/model/model.h"

#include <cmath>

namespace hazemap {
namespace {

template <typename T>
bool ascendsBelow(const std::vector<T>& positions, std::size_t limit) {
    return std::ranges::adjacent_find(positions, std::greater_equal()) == positions.end() &&
           (positions.empty() || positions.back() < limit);
}

bool mapFits(const SomMap* map, SomMethod method, std::size_t rows, std::size_t components) {
    return map != nullptr && map->method == method && map->cellOfRow.size() == rows &&
           map->codebook.cols() == components;
}

bool modelsFit(const Model& snapshot, const Ratings& ratings) {
    if (snapshot.gtm || snapshot.scaling || !ascendsBelow(snapshot.holdout->ratings, ratings.byUser.entryCount())) {
        return false;
    }
    if (!snapshot.factors) {
        return snapshot.maps.empty();
    }
    const Factors& factors = *snapshot.factors;
    return factors.users.size() == ratings.users.size() && factors.items.size() == ratings.items.size() &&
           std::ranges::all_of(snapshot.maps, [&](const MethodMaps& maps) {
               return mapFits(maps.users.get(), maps.method, ratings.users.size(), factors.components()) &&
                      mapFits(maps.items.get(), maps.method, ratings.items.size(), factors.components());
           });
}

bool modelsFit(const Model& snapshot, const Table& table) {
    if (snapshot.gtm || snapshot.factors) {
        return false;
    }
    if (!snapshot.scaling) {
        return snapshot.maps.empty();
    }
    return snapshot.scaling->offsets.size() == table.columns.size() &&
           std::ranges::all_of(snapshot.maps, [&](const MethodMaps& maps) {
               return !maps.items &&
                      mapFits(maps.users.get(), maps.method, table.rows.size(), snapshot.scaling->columns.size());
           });
}

/// Positions become pixels, and a bound on their size also rules out NaN.
bool liesOn(const GtmPlacement& placement, const Lattice& lattice) {
    const auto isNear = [reach = 2.0 * lattice.size()](float length) { return std::abs(length) <= reach; };
    return allBelow(placement.cell, lattice.size()) && std::ranges::all_of(placement.x, isNear) &&
           std::ranges::all_of(placement.y, isNear) && std::ranges::all_of(placement.spread, isNear);
}

bool modelsFit(const Model& snapshot, const SymbolRows& rows) {
    if (snapshot.factors || snapshot.scaling || !snapshot.maps.empty()) {
        return false;
    }
    return !snapshot.gtm || (snapshot.placement && snapshot.placement->size() == rows.size() &&
                             snapshot.gtm->vocabulary().pools != rows.areDocuments() &&
                             liesOn(*snapshot.placement, snapshot.gtm->pointLattice));
}

} // namespace

const MethodMaps* Model::find(SomMethod method) const {
    const auto found = std::ranges::find(maps, method, &MethodMaps::method);
    return found == maps.end() ? nullptr : &*found;
}

bool fits(const Model& snapshot, const Dataset& data) {
    return isUpTo(snapshot.stage, Stage::Done) && snapshot.holdout && snapshot.history &&
           ascendsBelow(snapshot.holdout->rows, rowsOf(data).size()) &&
           std::visit([&snapshot](const auto& kind) { return modelsFit(snapshot, kind); }, data);
}

Samples samplesOf(const Dataset& data, const Model& snapshot, Side side) {
    if (const auto* table = std::get_if<Table>(&data)) {
        return snapshot.scaling->samples(*table);
    }
    const FactorSide& beliefs = side == Side::Users ? snapshot.factors->users : snapshot.factors->items;
    return {beliefs.means, beliefs.variances};
}

Samples samplesOfRows(const Samples& samples, std::span<const Index> rows) {
    return {pickRows(samples.means, rows),
            samples.hasVariances() ? pickRows(samples.variances, rows) : Matrix<float>()};
}

NeuronPair neuronsOf(const MethodMaps& maps) {
    return {{&maps.users->codebook, maps.users->cellOfRow}, {&maps.items->codebook, maps.items->cellOfRow}};
}

} // namespace hazemap
