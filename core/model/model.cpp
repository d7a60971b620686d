#include "core/model/model.h"

#include <numeric>

namespace hazemap {

bool RankingTrial::consistent() const {
    const auto holdsItems = [this](const Matrix<Index>& lists) {
        return lists.rows() == users.size() && std::ranges::all_of(lists.values(), [this](Index item) {
                   return item == noIndex || item < hidden.columnCount;
               });
    };
    return allBelow(users, hidden.rowCount()) && holdsItems(ours) && holdsItems(popular);
}

std::vector<Forecast> GtmFit::forecast(const Dataset& data, std::span<const Index> rows, std::size_t top) const {
    return blend ? predictNext(*model, *blend, data, rows, top) : predictNext(*model, data, rows, top);
}

Forecast GtmFit::forecastOfTyped(std::span<const Index> symbols) const {
    return blend ? predictNextOfTyped(*model, *blend, symbols, 0) : predictNextOfTyped(*model, symbols, 0);
}

StandIns::StandIns(const Factors& factors, const GuidedMap& users, const GuidedMap& items) {
    const auto neuronsOf = [](const GuidedMap& som, const Matrix<float>& rows, Matrix<float>& means) -> Neurons {
        if (som.segmentOfCell.empty()) {
            return {&som.map.codebook, som.map.cellOfRow};
        }
        const Groups members = Groups::invert(som.map.cellOfRow, som.map.lattice.size());
        means = {members.size(), rows.cols()};
        for (Index cell = 0; cell < members.size(); ++cell) {
            const float weight = 1 / static_cast<float>(std::max<std::size_t>(members[cell].size(), 1));
            for (const Index row : members[cell]) {
                std::ranges::transform(means.row(cell), rows.row(row), means.row(cell).begin(),
                                       [weight](float sum, float value) { return sum + weight * value; });
            }
        }
        return {&means, som.map.cellOfRow};
    };
    neurons_ = {neuronsOf(users, factors.users.means, means_[0]), neuronsOf(items, factors.items.means, means_[1])};
}

const Lattice& TrainedMap::lattice() const {
    return som() != nullptr ? som()->lattice : gtm()->model->pointLattice;
}

const SomMap* TrainedMap::som() const {
    const auto* map = std::get_if<Shared<GuidedMap>>(&fit);
    return map != nullptr ? &(*map)->map : nullptr;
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

StandIns Model::standIns(Method method) const {
    const auto som = [&](Side side) -> const GuidedMap& {
        return *std::get<Shared<GuidedMap>>(find({side, method})->fit);
    };
    return {*part<Factors>(), som(Side::Users), som(Side::Items)};
}

} // namespace hazemap
