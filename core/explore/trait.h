#pragma once

#include "core/data/index.h"

#include <string>

namespace hazemap {

/// Something that is both frequent in a set of rows and rare outside it.
struct Trait {
    enum class Kind {
        Category,   ///< `name` is a level of the attribute `group`.
        High,       ///< The numeric attribute or column `name` is higher here.
        Low,        ///< It is lower here.
        Favourite,  ///< `name` is an item that these users like more than others do.
        Symbol,     ///< `name` is a page or word.
        Entry,      ///< Sequences start at `name`.
        Exit,       ///< Sequences end at `name`.
        Transition, ///< A step from `group` to `name`.
        Bounce,     ///< Sequences of one event.
    };

    Kind kind = Kind::Category;
    std::string group;
    std::string name;
    Index index = noIndex; ///< The level, item or symbol behind `name`.
    double inside = 0;     ///< The share of the rows that have it; for High and Low, their mean.
    double outside = 0;    ///< The same among the rows that they are compared with.
    double score = 0;      ///< Higher is more telling. Comparable across kinds: a divergence in nats per row.
};

} // namespace hazemap
