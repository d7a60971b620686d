#pragma once

#include "core/factors/fit.h"

namespace hazemap::vb {

/// Whether any component moves the predictions.
bool anySwitchedOn(const Fit& fit);

/// The model that a project keeps. It leaves out the components that are switched off, but for the two that a map
/// needs.
Factors toFactors(const Problem& problem, const Fit& fit);

/// A model that knows only the mean, spread and range of the ratings.
Factors untrainedFactors(const RatingRows& byUser);

} // namespace hazemap::vb
