#pragma once

#include "core/som/samples.h"

namespace hazemap {

/// What training needs to know of each component, over its observed cells.
struct SampleSummary {
    explicit SampleSummary(const Samples& samples);

    std::vector<double> count;
    std::vector<float> mean;
    std::vector<float> low;
    std::vector<float> high;
    std::vector<float> varianceFloor; ///< A millionth of the component's own variance.
    std::vector<float> meanPrecision;
    std::vector<float> secondMoment; ///< Equation 8.
    bool hasGaps = false;
};

} // namespace hazemap
