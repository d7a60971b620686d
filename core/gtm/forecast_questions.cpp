#include "core/gtm/forecast_questions.h"

#include "core/data/indices.h"
#include "core/gtm/prototypes.h"
#include "core/gtm/row_reader.h"
#include "core/kernels/factor_products.h"

namespace hazemap {
namespace {

/// The probability of an answer once the end is ruled out, and for a basket also what it already holds.
float chanceAmongAllowed(const ForecastQuestions& questions, std::size_t question, const Chain& global,
                         const auto& probabilityOf) {
    double allowed = global.endState ? 1.0 - probabilityOf(global.end()) : 1.0;
    if (questions.baskets) {
        for (const Index item : questions.prefixes[question]) {
            allowed -= item == global.vocabulary.other() ? 0 : probabilityOf(item);
        }
    }
    const double chance = probabilityOf(questions.answers[question]);
    return chance > 0 ? static_cast<float>(chance / std::max(chance, allowed)) : 0;
}

} // namespace

void ForecastQuestions::ask(std::span<const Index> row, std::size_t position, const Vocabulary& vocabulary) {
    if (!baskets) {
        prefixes.add(row.first(position));
        answers.push_back(row[position]);
        return;
    }
    // An item that is listed twice is hidden twice. `(other)` stands for many items, and may always come again.
    std::vector<Index> others(row.begin(), row.end());
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(position));
    std::ranges::sort(others);
    const auto isOneItem = [&](Index a, Index b) { return a == b && a != vocabulary.other(); };
    others.erase(std::unique(others.begin(), others.end(), isOneItem), others.end());
    std::erase_if(others, [&](Index item) { return isOneItem(item, row[position]); });
    if (!others.empty()) {
        prefixes.add(others);
        answers.push_back(row[position]);
    }
}

float ForecastQuestions::chainChance(std::size_t question, const BackOffChain& chain, const Chain& global) const {
    return chanceAmongAllowed(*this, question, global,
                              [&](Index outcome) { return chain.probability(global, prefixes[question], outcome); });
}

std::vector<PredictorValues> ForecastQuestions::chances(const Gtm& model, const BackOffChain& chain,
                                                        const Chain& global) const {
    std::vector<PredictorValues> all(size());
    const SymbolRows rows(prefixes, model.vocabulary().symbols);
    const Matrix<float>& shares = model.guide.symbolShares;
    const auto answer = [&](std::size_t question, std::span<const float> aspects, Index context) {
        PredictorValues& values = all[question];
        values[ForecastBlend::MapChains] = chanceAmongAllowed(*this, question, *model.chain, [&](Index outcome) {
            return blendedProbability(model, aspects, context, outcome);
        });
        values[ForecastBlend::MapShares] = shares.empty() ? 0 : kernels::dot(aspects, shares.row(answers[question]));
        values[ForecastBlend::BackOff] = chainChance(question, chain, global);
        const auto prefix = prefixes[question];
        const auto repeats = baskets ? 0 : std::ranges::count(prefix, answers[question]);
        values[ForecastBlend::SeenSymbols] = static_cast<float>(repeats) / static_cast<float>(prefix.size());
    };
    RowReader{model, rows}.forEachPrefix(firstIndices(size()), Extent::SoFar, answer);
    return all;
}

} // namespace hazemap
