#pragma once

#include "core/factors/fit.h"

namespace hazemap::vb {

/// Where an iteration stands in its phase.
struct IterationPlace {
    int index = 0;
    int count = 1;
    bool continues = false; ///< Whether the phase goes on from a finished fit, rather than from random components.
};

/// Refines the users, then the items, then the priors and the noise.
Fit iterate(const Problem& problem, const RatingViews& ratings, const Fit& fit, const IterationPlace& place,
            const std::stop_token& stop);

} // namespace hazemap::vb
