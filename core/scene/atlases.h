#pragma once

#include "core/explore/atlas.h"
#include "core/project/project.h"

namespace hazemap {

/// `map` is one of `project.maps()`. The result keeps alive what it reads.
std::shared_ptr<const Atlas> makeAtlas(const Project& project, MapId map, std::optional<std::vector<Index>> shown = {});

} // namespace hazemap
