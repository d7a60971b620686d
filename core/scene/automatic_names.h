#pragma once

#include "core/explore/atlas.h"
#include "core/project/project.h"

namespace hazemap {

/// A different name for each region; empty for one that nothing sets apart. A name is made of claims that hold for at
/// least half of the members, and of landmarks.
std::vector<QString> automaticNames(const Project& project, const Atlas& atlas, const Regions& regions);

} // namespace hazemap
