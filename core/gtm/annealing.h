#pragma once

#include "core/gtm/options.h"

#include <limits>

namespace hazemap {

/// The settings of one EM iteration. Training starts with a wide basis and weakened evidence, so that the map finds its
/// overall order first, and sharpens both over the first 70% of the iterations.
struct Annealing {
    Annealing(const GtmOptions& options, int done);

    /// The number of iterations after which these settings stay the same.
    static int lengthOf(const GtmOptions& options);

    double width = 0;                                       ///< σ, in aspect spacings.
    float longest = std::numeric_limits<float>::infinity(); ///< See Weighting::longest.
    /// While σ is wide, neighbouring points have nearly the same prototype, so most iterations are *drafts* on fewer
    /// points. The last iteration is never one.
    Lattice points;
    std::vector<float> priors; ///< Of the points. Empty for the baselines, which keep or learn their own.
};

} // namespace hazemap
