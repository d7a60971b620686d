#pragma once

#include "core/som/samples.h"

namespace hazemap {

/// Whether a small map fits some of the rows no better than it fits Gaussian noise with the same spreads and gaps.
/// Any map explains much of the variance of a few columns, so that alone says nothing. False for too few rows to tell.
bool resemblesNoise(const Samples& samples);

} // namespace hazemap
