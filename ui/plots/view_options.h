#pragma once

#include "core/kinds/offers.h"
#include "core/project/annotations.h"

#include <optional>

namespace hazemap {

/// What colours a map. A choice that has no meaning on some map leaves that one with its usual colours.
struct ColourChoice {
    Colour kind = Colour::Usual;
    Side side = Side::Users;
    Index index = 0;       ///< Of a component, or of an attribute of `side`.
    Index level = noIndex; ///< Shows the share of that level of the attribute.

    bool operator==(const ColourChoice&) const = default;
};

struct ViewOptions {
    Arrangement arrangement = Arrangement::Overview;
    ColourChoice colour;
    std::optional<Method> method; ///< By default the first trained.
    bool compare = false;         ///< All methods side by side.
    bool labels = true;
    bool regions = true;
    bool dots = true;
    bool linked = true; ///< A selection on one side of ratings colours the other side.

    bool operator==(const ViewOptions&) const = default;
};

} // namespace hazemap
