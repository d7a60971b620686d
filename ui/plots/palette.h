#pragma once

#include "core/gtm/vocabulary.h"
#include "core/settings/options.h"
#include "ui/figures/tile.h"

// A method, a symbol or a region keeps its colour everywhere.

namespace hazemap {

inline constexpr QColor plainStepColour(0xa9, 0xb0, 0xbd); ///< The start, the end, and pooled symbols.

QColor methodColour(Method method);
QColor regionColour(Index region);
/// `symbol` is one of the vocabulary's, or its end state.
Step stepOf(const Vocabulary& vocabulary, Index symbol);
Steps stepsOf(const Vocabulary& vocabulary, std::span<const Index> symbols);

} // namespace hazemap
