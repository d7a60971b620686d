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

bool partFits(const RatingSpace& space, const Model& model, const Dataset& data) {
    const auto factors = model.part<Factors>();
    const std::size_t opinions = space.users.opinionMean.size();
    return pairsOf(data) != nullptr &&
           (space.strengths.empty() || space.itemAxes.rows() == rowsOf(data, Side::Items).size()) &&
           (opinions == 0 ? space.opinionShare == 0 : factors && opinions <= factors->components() + 1);
}

bool partFits(const ContentSpace& /*space*/, const Model& /*model*/, const Dataset& data) {
    return pathsOf(data) != nullptr || textsOf(data) != nullptr;
}

bool partFits(const TableSpace& space, const Model& model, const Dataset& /*data*/) {
    return model.part<ColumnScaling>() && space.mean.size() == model.part<ColumnScaling>()->columns.size();
}

/// Of the space that the segments lie in; 0 if there is none.
std::size_t axesOf(const Model& model) {
    if (const auto table = model.part<TableSpace>()) {
        return table->columnAxes.empty() ? table->mean.size() : table->columnAxes.cols();
    }
    const auto content = model.part<ContentSpace>();
    return content ? content->featureAxes.cols() : (model.part<RatingSpace>() ? model.part<RatingSpace>()->axes() : 0);
}

bool partFits(const Segmentation& found, const Model& model, const Dataset& data) {
    const auto sideFits = [&](Side side) {
        return found.of(side).membership.segments.size() == rowsOf(data, side).size() &&
               found.of(side).segments.centres.cols() == axesOf(model);
    };
    return found.sides.size() == sidesOf(data).size() && axesOf(model) > 0 &&
           std::ranges::all_of(sidesOf(data), sideFits);
}

bool partFits(const RankingModel& ranker, const Model& /*model*/, const Dataset& data) {
    return pairsOf(data) != nullptr && ranker.itemCount() == rowsOf(data, Side::Items).size();
}

bool partFits(const RankingTrial& trial, const Model& /*model*/, const Dataset& data) {
    return pairsOf(data) != nullptr && trial.hidden.rowCount() == rowsOf(data).size() &&
           trial.hidden.columnCount == rowsOf(data, Side::Items).size();
}

bool territoriesFit(std::span<const Index> segmentOfCell, MapId id, const Model& model) {
    const auto found = model.part<Segmentation>();
    return id.method != Method::Guided
               ? segmentOfCell.empty()
               : found && !segmentOfCell.empty() && allBelow(segmentOfCell, found->of(id.side).segments.size());
}

bool somFits(const GuidedMap& som, MapId id, const Model& model, const Dataset& data) {
    const auto factors = model.part<Factors>();
    const auto scaling = model.part<ColumnScaling>();
    const bool ofFactors = factors && id.method != Method::Guided;
    const std::size_t components =
        scaling ? scaling->columns.size() : (ofFactors ? factors->components() : axesOf(model));
    const bool sidesFit = pairsOf(data) != nullptr ? model.find({opposite(id.side), id.method}) != nullptr
                                                   : scaling && id.side == Side::Users;
    return sidesFit && som.map.cellOfRow.size() == rowsOf(data, id.side).size() &&
           som.map.codebook.cols() == components && territoriesFit(som.segmentOfCell, id, model);
}

bool gtmFits(const GtmFit& gtm, MapId id, const Model& model, const Dataset& data) {
    if (!gtm.placement || (pathsOf(data) == nullptr && textsOf(data) == nullptr)) {
        return false;
    }
    const GtmPlacement& places = *gtm.placement;
    const Index cells = gtm.model->pointLattice.size();
    // Positions become pixels, and a bound on their size also rules out NaN.
    const auto isNear = [reach = 2.0 * cells](float length) { return std::abs(length) <= reach; };
    return territoriesFit(gtm.model->guide.segmentOfPoint, id, model) && (!gtm.blend || gtm.blend->fits(*gtm.model)) &&
           places.size() == rowsOf(data).size() && gtm.model->vocabulary().pools == (pathsOf(data) != nullptr) &&
           allBelow(places.cell, cells) && std::ranges::all_of(places.x, isNear) &&
           std::ranges::all_of(places.y, isNear) && std::ranges::all_of(places.spread, isNear);
}

} // namespace

bool fits(const Model& model, const Dataset& data) {
    const auto holdsPart = [&](const ModelPart& any) {
        return std::visit([&](const auto& part) { return partFits(*part, model, data); }, any);
    };
    const auto holdsMap = [&](const TrainedMap& map) {
        return model.find(map.id) == &map &&
               (map.som() != nullptr ? somFits(*std::get<Shared<GuidedMap>>(map.fit), map.id, model, data)
                                     : gtmFits(*map.gtm(), map.id, model, data));
    };
    const auto* pairs = pairsOf(data);
    return model.holdout && model.history && ascendsBelow(model.holdout->rows, rowsOf(data).size()) &&
           ascendsBelow(model.holdout->ratings, pairs != nullptr ? pairs->byUser.entryCount() : 0) &&
           std::ranges::all_of(model.parts, holdsPart) && std::ranges::all_of(model.maps, holdsMap);
}

} // namespace hazemap
