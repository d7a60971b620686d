#pragma once

#include "core/import/columns/evidence.h"

namespace hazemap::input {

/// A candidate is clearly ahead of another from this many points on.
inline constexpr int clearLead = 3;
/// Below this, nothing speaks for a candidate.
inline constexpr int leastScore = 4;

/// The sum of the points of every rule that applies.
int scoreOf(const Evidence& file, const Candidate& candidate);

/// Whether a candidate lacks the user, item or rating that it needs, or took it from among several that could be.
bool isBlindGuess(const Evidence& file, const Candidate& candidate, Role role);

} // namespace hazemap::input
