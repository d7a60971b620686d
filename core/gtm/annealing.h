#pragma once

#include "core/gtm/options.h"

#include <limits>

namespace hazemap {

/// Where the annealing stands after some iterations.
struct Annealing {
    Annealing(const GtmOptions& options, int done);

    double width = 0;                                       ///< σ, in aspect spacings.
    float longest = std::numeric_limits<float>::infinity(); ///< See Weighting.
    /// While σ is wide, neighbouring points have nearly the same prototype, so most iterations are *drafts* on fewer
    /// points. The last iteration is never one.
    Lattice points;
    std::vector<float> priors; ///< Of the points. Empty for the baselines, which keep or learn their own.
};

} // namespace hazemap
