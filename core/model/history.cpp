#include "core/model/history.h"

#include <cmath>

namespace hazemap {

Stage stageOf(Measure measure) {
    if (measure < Measure::MapRmse) {
        return Stage::Factors;
    }
    return measure < Measure::TrainLikelihood ? Stage::Maps : Stage::Gtm;
}

bool Curve::consistent() const {
    return width > 0 && values.size() % width == 0;
}

const Curve* History::find(Measure measure, MapId map) const {
    const auto found =
        std::ranges::find_if(curves, [&](const Curve& curve) { return curve.measure == measure && curve.map == map; });
    return found == curves.end() ? nullptr : &*found;
}

void History::add(Curve curve) {
    if (std::ranges::any_of(curve.values, [](float value) { return std::isfinite(value); })) {
        curves.push_back(std::move(curve));
    }
}

} // namespace hazemap
