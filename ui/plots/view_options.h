#pragma once

#include "core/project/annotations.h"

#include <optional>

namespace hazemap {

/// What colours a map. A choice that has no meaning on some map leaves that one with its usual colours.
struct ColourChoice {
    enum class Kind {
        Usual, ///< The U-matrix for a SOM, distinctive symbols for sequences, regions for documents.
        UMatrix,
        Expanded,
        Hits,
        Empty,
        Regions,
        Component,
        Uncertainty,
        MeanRating,
        Activity,
        Attribute, ///< `index` of `side`; with a `level`, that level's share.
        Symbol,
        ExitRate,
        Conversion,
    };

    Kind kind = Kind::Usual;
    Side side = Side::Users;
    Index index = 0;
    Index level = noIndex;

    bool operator==(const ColourChoice&) const = default;
};

/// Which figures are on the board.
enum class Arrangement { Overview, Users, Items, Aspects, Transitions, Projection, Typical };

struct ViewOptions {
    Arrangement arrangement = Arrangement::Overview;
    ColourChoice colour;
    std::optional<SomMethod> method; ///< By default the first trained.
    bool compare = false;            ///< All methods side by side.
    bool labels = true;
    bool regions = true;
    bool dots = true;
    bool linked = true; ///< A selection on one side of ratings colours the other side.

    bool operator==(const ViewOptions&) const = default;
};

} // namespace hazemap
