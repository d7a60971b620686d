#include "core/ranking/ranking_model.h"

#include "core/ranking/score_terms.h"

#include <cmath>

namespace hazemap {
namespace {

bool allFiniteNumbers(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

bool allFiniteSizes(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return value >= 0 && std::isfinite(value); });
}

} // namespace

RankerBlend RankerBlend::untuned() {
    RankerBlend blend{std::vector<float>(ranking::termCount, 1), std::vector<float>(ranking::termCount, 0)};
    blend.weights[ranking::togetherTerm] = 0;
    return blend;
}

bool RankerBlend::consistent() const {
    return weights.size() == ranking::termCount && slopes.size() == ranking::termCount && allFiniteNumbers(weights) &&
           allFiniteNumbers(slopes);
}

bool RankingModel::consistent() const {
    return blend.consistent() && typicalAmount > 0 && std::isfinite(typicalAmount) && allFiniteSizes(popularity) &&
           axes.rows() == itemCount() && axes.cols() == strengths.size() && !strengths.empty() &&
           strengths.size() <= ranking::bandEdges.back() && allFiniteSizes(strengths) &&
           allFiniteNumbers(axes.values()) && links.consistent() && links.rowCount() == itemCount() &&
           links.columnCount == itemCount() && allFiniteNumbers(links.values);
}

} // namespace hazemap
