#include "ui/plots/palette.h"

#include "core/output/text.h"
#include "ui/figures/colours.h"

#include <map>

namespace hazemap {

QColor methodColour(Method method) {
    using enum Method;
    // SOMs and GTMs never share a chart, so they can share colours.
    static const std::map<Method, std::size_t> ranks{{Guided, 5},      {Weighted, 0},   {Psom, 1},
                                                     {Som, 2},         {Gtm, 0},        {Mixture, 1},
                                                     {Constrained, 2}, {Simplicial, 3}, {Global, 4}};
    return categoryColour(ranks.at(method));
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
