#pragma once

#include "core/model/map_id.h"
#include "core/model/stage.h"

namespace hazemap {

enum class Measure {
    // Per iteration of the factors.
    TrainRmse,
    TestRmse,
    BaselineRmse, ///< Of the biases alone; constant, and there once the factors are finished.
    Components,   ///< How many were in use. It changes while their number is being chosen.
    // Per epoch, for each method.
    MapRmse,
    // Per epoch, for each method and side.
    QuantizationError,
    EmptyNeurons,
    PriorVariance, ///< A value per component.
    // Per iteration of the GTM, in nats per row.
    TrainLikelihood,
    TestLikelihood,
    GlobalTrainLikelihood,
    GlobalTestLikelihood,
};

Stage stageOf(Measure measure);

struct Curve {
    Measure measure = Measure::TrainRmse;
    MapId map;       ///< Only for the measures of maps.
    Index width = 1; ///< Values per step.
    std::vector<float> values;

    std::size_t steps() const { return values.size() / width; }
    /// Step 0 is the state after the first epoch or iteration.
    std::span<const float> at(std::size_t step) const { return std::span(values).subspan(step * width, width); }

    bool consistent() const;
    bool operator==(const Curve&) const = default;
};

/// The learning curves. One that has nothing to show, such as a test score without a holdout, is absent.
struct History {
    std::vector<Curve> curves;

    /// Null if there is none.
    const Curve* find(Measure measure, MapId map = {}) const;
    /// Ignores a curve without any finite value.
    void add(Curve curve);
};

} // namespace hazemap
