#include "core/gtm/forecast.h"

#include "core/data/random_bits.h"
#include "core/gtm/forecast_questions.h"
#include "core/gtm/prototypes.h"
#include "core/gtm/row_reader.h"
#include "core/gtm/row_sums.h"
#include "core/kernels/factor_products.h"

namespace hazemap {
namespace {

/// Adds a predictor's probabilities of the symbols to `sums`, scaled to sum to `weight` without those in `ruledOut`.
void addPredictor(std::span<float> sums, std::vector<float> chances, std::span<const Index> ruledOut, float weight) {
    for (const Index symbol : ruledOut) {
        chances[symbol] = 0;
    }
    chances.resize(sums.size());
    if (const double total = std::reduce(chances.begin(), chances.end(), 0.0); total > 0) {
        addScaled(sums, chances, static_cast<float>(weight / total));
    }
}

Forecast blendedForecast(const Gtm& model, const ForecastBlend& blend, std::span<const Index> prefix,
                         std::span<const float> aspects, std::size_t top) {
    const Chain& global = *model.chain;
    PredictorValues weights{};
    if (prefix.empty()) {
        weights[ForecastBlend::BackOff] = 1;
    } else {
        std::ranges::copy(blend.weights.row(weightRowOf(prefix.size())), weights.begin());
    }
    std::vector<Index> present;
    if (blend.baskets) {
        std::ranges::remove_copy(prefix, std::back_inserter(present), global.vocabulary.other());
    }

    std::vector<float> chain = blend.chain.probabilities(global, prefix);
    const bool mayEnd = global.endState && !blend.baskets;
    const float end = mayEnd ? chain[global.end()] : 0;
    std::vector<float> symbols(global.vocabulary.size());
    addPredictor(symbols, std::move(chain), present, weights[ForecastBlend::BackOff]);
    addPredictor(symbols, blendedProbabilities(model, aspects, global.contextAtEndOf(prefix)), present,
                 weights[ForecastBlend::MapChains]);
    const Matrix<float>& shares = model.guide.symbolShares;
    for (std::size_t symbol = 0; symbol < shares.rows(); ++symbol) {
        symbols[symbol] += weights[ForecastBlend::MapShares] * kernels::dot(aspects, shares.row(symbol));
    }
    for (const Index symbol : prefix) {
        symbols[symbol] += weights[ForecastBlend::SeenSymbols] / static_cast<float>(prefix.size());
    }

    std::vector<float> outcomes(symbols.size());
    addPredictor(outcomes, std::move(symbols), present, 1 - end);
    if (mayEnd) {
        outcomes.push_back(end);
    }
    Forecast forecast = likeliest(outcomes, top);
    if (blend.baskets) {
        std::erase_if(forecast, [](const Chance& chance) { return chance.probability == 0; });
    }
    return forecast;
}

} // namespace

bool ForecastBlend::consistent() const {
    return weights.rows() == lengthCount && weights.cols() == predictorCount && areProbabilities(weights.values());
}

bool ForecastBlend::fits(const Gtm& model) const {
    return model.vocabulary().pools && chain.fits(*model.chain);
}

std::vector<Forecast> predictNext(const Gtm& model, const ForecastBlend& blend, const SymbolRows& data,
                                  std::span<const Index> rows, std::size_t top) {
    std::vector<Forecast> forecasts(rows.size());
    const RowReader reader{model, data};
    reader.forEachPrefix(rows, Extent::SoFar, [&](std::size_t at, std::span<const float> aspects, Index) {
        forecasts[at] = blendedForecast(model, blend, reader.symbolsOf(rows[at]), aspects, top);
    });
    return forecasts;
}

Forecast predictNextOfTyped(const Gtm& model, const ForecastBlend& blend, std::span<const Index> symbols,
                            std::size_t top) {
    const TypedRow typed(model, symbols);
    return predictNext(model, blend, {typed.events, typed.texts}, TypedRow::rows, top).front();
}

ForecastScores scoreForecast(const Gtm& model, const ForecastBlend& blend, const SymbolRows& data,
                             std::span<const Index> rows) {
    const RowReader reader{model, data};
    ForecastQuestions questions{.baskets = blend.baskets};
    for (const Index row : rows) {
        if (const std::size_t size = data[row].size(); size > 1) {
            // A file often lists a basket's items in a fixed order, so its last one would be no fair question.
            questions.ask(reader.symbolsOf(row), blend.baskets ? randomBits(row, 1) % size : size - 1,
                          model.vocabulary());
        }
    }
    const std::vector<PredictorValues> chances = questions.chances(model, blend.chain, *model.chain);
    const BackOffChain none;
    std::vector<double> own(questions.size());
    std::vector<double> global(questions.size());
    for (std::size_t at = 0; at < questions.size(); ++at) {
        own[at] = std::log(kernels::dot(chances[at], blend.weights.row(weightRowOf(questions.prefixes[at].size()))));
        global[at] = std::log(questions.chainChance(at, none, *model.chain));
    }
    return {perplexityFromLogs(own), perplexityFromLogs(global)};
}

} // namespace hazemap
