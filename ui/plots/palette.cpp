#include "ui/plots/palette.h"

#include "core/output/text.h"
#include "ui/figures/colours.h"

namespace hazemap {

QColor methodColour(SomMethod method) {
    return categoryColour(static_cast<std::size_t>(SomMethod::Weighted) - static_cast<std::size_t>(method));
}

QColor regionColour(Index region) {
    return mix(categoryColour(region), Qt::white, 0.2);
}

Step stepOf(const Vocabulary& vocabulary, Index symbol) {
    // A vocabulary lists the commonest first, so they get the clearest colours.
    const bool isPlain = symbol == vocabulary.size() || symbol == vocabulary.other();
    return {fromUtf8(vocabulary.label(symbol)), isPlain ? plainStepColour : categoryColour(symbol)};
}

Steps stepsOf(const Vocabulary& vocabulary, std::span<const Index> symbols) {
    Steps steps(symbols.size());
    std::ranges::transform(symbols, steps.begin(), [&](Index symbol) { return stepOf(vocabulary, symbol); });
    return steps;
}

} // namespace hazemap
