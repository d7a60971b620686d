#pragma once

#include "core/data/dataset.h"
#include "core/som/som_map.h"

namespace hazemap {

// Project files store enumerators by number: add new ones at the end.

enum class Stage { Preparing, Factors, Maps, Gtm, Done };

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
    SomMethod method = SomMethod::Som; ///< Only for the measures of maps.
    Side side = Side::Users;           ///< Only for the measures of one side.
    Index width = 1;                   ///< Values per step.
    std::vector<float> values;

    std::size_t steps() const { return values.size() / width; }
    /// Step 0 is the state after the first epoch or iteration.
    std::span<const float> at(std::size_t step) const { return std::span(values).subspan(step * width, width); }

    bool consistent() const;
    bool operator==(const Curve&) const = default;
    static void fields(auto& self, auto&& visit) {
        visit("measure", self.measure);
        visit("method", self.method);
        visit("side", self.side);
        visit("width", self.width);
        visit("values", self.values);
    }
};

/// The learning curves. One that has nothing to show, such as a test score without a holdout, is absent.
struct History {
    std::vector<Curve> curves;

    /// Null if there is none.
    const Curve* find(Measure measure, SomMethod method = SomMethod::Som, Side side = Side::Users) const;
    /// Ignores a curve without any finite value.
    void add(Curve curve);

    static void fields(auto& self, auto&& visit) { visit("curves", self.curves); }
};

} // namespace hazemap
