#pragma once

#include "core/gtm/vocabulary.h"
#include "core/som/som_map.h"
#include "ui/figures/tile.h"

// A method, a symbol or a region keeps its colour everywhere.

namespace hazemap {

QColor methodColour(SomMethod method);
QColor regionColour(Index region);
/// `symbol` is one of the vocabulary's, or its end state.
Step stepOf(const Vocabulary& vocabulary, Index symbol);
Steps stepsOf(const Vocabulary& vocabulary, std::span<const Index> symbols);

} // namespace hazemap
