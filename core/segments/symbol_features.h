#pragma once

#include "core/data/entities.h"

namespace hazemap {

/// What each symbol counts towards: itself, and its parents, through which rare symbols share their strength.
/// Data sets are matched by the features' names, so a new page still counts towards a known section.
struct SymbolFeatures {
    StringList names; ///< The symbols in their order, then the parents.
    Groups ofSymbol;
};

/// The parents of a path or URL are the folders above it, short of the root: "/blog/2015/a.html" has "/blog/…" and
/// "/blog/2015/…".
SymbolFeatures symbolFeatures(const StringList& symbols);

} // namespace hazemap
