#pragma once

#include "core/data/dataset.h"
#include "core/explore/trait.h"

#include <QString>

// What rows and their traits are called. Everything here is translated, plain text.

namespace hazemap {

/// "Users", "Movies", "Visits".
QString rowsTitle(const Dataset& data, Side side = Side::Users);
/// "1 user", "1,682 movies".
QString rowsCounted(const Dataset& data, Side side, std::size_t count);
/// The row's label, or "User 12" where it has none.
QString rowTitle(const Dataset& data, Side side, Index row);

/// For a crowded map: "Godfather, The (1972)" becomes "The Godfather".
QString shortLabel(const Dataset& data, Side side, Index row);

/// Likewise for a page or word: a long address keeps only its last part.
QString shortSymbol(std::string_view symbol);

/// The pages of a visit, or the first `most` of them and an ellipsis.
QString pathText(const Sequences& visits, Index row, const QString& separator, std::size_t most = noIndex);

/// "Genre: Drama", "Enters at news".
QString traitText(const Trait& trait);
/// False for a level such as "F", "yes" or "12", which means nothing without its attribute.
bool speaksAlone(const QString& level);

} // namespace hazemap
