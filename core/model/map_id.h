#pragma once

#include "core/settings/options.h"

namespace hazemap {

/// Names one map of a project.
struct MapId {
    Side side = Side::Users;
    Method method = Method::Som;

    auto operator<=>(const MapId&) const = default;
};

} // namespace hazemap
