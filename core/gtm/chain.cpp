#include "core/gtm/chain.h"

#include <cmath>

namespace hazemap {

Index positionOf(std::span<const Index> ascending, Index wanted) {
    const auto found = std::ranges::lower_bound(ascending, wanted);
    return static_cast<Index>((found != ascending.end() && *found == wanted ? found : ascending.end()) -
                              ascending.begin());
}

bool areProbabilities(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return value >= 0 && value <= 1.001F; });
}

bool areCounts(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return value >= 0 && std::isfinite(value); });
}

Index Chain::featureOf(Index context, Index outcome) const {
    return firstFeature(context) + positionOf(modelled[context], outcome);
}

float Chain::probability(Index context, Index outcome) const {
    const Index position = positionOf(seen.columnsOf(context), outcome);
    return position < seen.sizeOf(context) ? seen.valuesOf(context)[position] : backOff[context] * unigram[outcome];
}

std::vector<float> Chain::probabilities(Index context) const {
    std::vector<float> result = unigram;
    for (float& value : result) {
        value *= backOff[context];
    }
    for (std::size_t position = 0; position < seen.sizeOf(context); ++position) {
        result[seen.columnsOf(context)[position]] = seen.valuesOf(context)[position];
    }
    return result;
}

bool Chain::consistent() const {
    const bool shaped = order <= 1 && unigram.size() == outcomeCount() && seen.rowCount() == contextCount() &&
                        seen.columnCount == outcomeCount() && backOff.size() == contextCount() &&
                        modelled.size() == contextCount() && global.size() == featureCount();
    return shaped && allBelow(modelled.entries, outcomeCount()) && areProbabilities(unigram) &&
           areProbabilities(seen.values) && areProbabilities(backOff) && areProbabilities(global);
}

} // namespace hazemap
