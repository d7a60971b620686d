#include "core/gtm/forecast_fit.h"

#include "core/data/random_bits.h"
#include "core/gtm/forecast_questions.h"
#include "core/gtm/row_reader.h"
#include "core/gtm/row_sums.h"

#include <tbb/parallel_invoke.h>
#include <utility>

namespace hazemap {
namespace {

constexpr std::size_t wantedQuestions = 8000;
constexpr std::size_t mostQuestionsPerRow = 8;

constexpr std::array chainStrengths{1.0F, 3.0F, 10.0F, 30.0F, 100.0F, 300.0F, 1000.0F};
constexpr int weightRounds = 30;
/// The weights for one prefix length lean towards those for all, as if by so many questions per row asked.
constexpr double sharedWeightQuestions = 10;
/// If fewer of the rows than this are set aside, the back-off chain is not counted again to include them.
constexpr double negligibleRowShare = 0.02;

struct Asked {
    ForecastQuestions questions;
    std::size_t perRow = 1;
};

Asked askSetAsideRows(const RowReader& reader, const std::vector<bool>& setAside) {
    std::vector<Index> rows;
    for (Index row = 0; row < setAside.size(); ++row) {
        if (setAside[row] && reader.data[row].size() > 1) {
            rows.push_back(row);
        }
    }
    Asked asked{{.baskets = !reader.data.ordered()}, questionsPerRow(rows.size())};
    const std::size_t first = asked.questions.baskets ? 0 : 1;
    for (const Index row : rows) {
        const std::vector<Index> symbols = reader.symbolsOf(row);
        const std::size_t choices = symbols.size() - first;
        // Evenly spaced, from a random place.
        const std::size_t shift = randomBits(row, 0) % choices;
        for (std::size_t turn = 0; turn < asked.perRow; ++turn) {
            asked.questions.ask(symbols, first + (shift + turn * choices) / asked.perRow, reader.model.vocabulary());
        }
    }
    return asked;
}

void chooseStrength(BackOffChain& chain, const Chain& global, const ForecastQuestions& questions) {
    std::pair best{-std::numeric_limits<double>::infinity(), chain.strength};
    for (const float strength : chainStrengths) {
        chain.strength = strength;
        double score = 0;
        for (std::size_t question = 0; question < questions.size(); ++question) {
            score += std::log(questions.chainChance(question, chain, global));
        }
        best = std::max(best, {score, strength});
    }
    chain.strength = best.second;
}

/// EM for the weights of a mixture, with `prior` times `priorMass` as pseudo-counts.
PredictorValues fitWeights(std::span<const PredictorValues> chances, const PredictorValues& prior, double priorMass) {
    PredictorValues weights = prior;
    for (int round = 0; round < weightRounds; ++round) {
        PredictorValues counts{};
        addScaled(counts, prior, static_cast<float>(priorMass));
        for (PredictorValues shares : chances) {
            multiplyBy(shares, weights);
            if (const float total = std::reduce(shares.begin(), shares.end()); std::isnormal(total)) {
                addScaled(counts, shares, 1 / total);
            }
        }
        weights = {};
        addScaled(weights, counts, 1 / std::reduce(counts.begin(), counts.end()));
    }
    return weights;
}

Matrix<float> weightsByLength(const Gtm& model, const Asked& asked, std::span<const PredictorValues> chances) {
    // With nothing to go by, trust the chains most.
    PredictorValues prior{};
    prior[ForecastBlend::MapChains] = 0.4F;
    prior[ForecastBlend::BackOff] = 0.4F;
    prior[ForecastBlend::MapShares] = model.guide.symbolShares.empty() ? 0 : 0.1F;
    prior[ForecastBlend::SeenSymbols] = asked.questions.baskets ? 0 : 0.1F;
    const double priorMass = sharedWeightQuestions * static_cast<double>(asked.perRow);
    const PredictorValues shared = fitWeights(chances, prior, priorMass);

    std::array<std::vector<PredictorValues>, ForecastBlend::lengthCount> byLength;
    for (std::size_t question = 0; question < chances.size(); ++question) {
        byLength[weightRowOf(asked.questions.prefixes[question].size())].push_back(chances[question]);
    }
    Matrix<float> weights(ForecastBlend::lengthCount, ForecastBlend::predictorCount);
    for (std::size_t row = 0; row < byLength.size(); ++row) {
        std::ranges::copy(fitWeights(byLength[row], shared, priorMass), weights.row(row).begin());
    }
    return weights;
}

} // namespace

std::size_t questionsPerRow(std::size_t rows) {
    return std::clamp<std::size_t>(wantedQuestions / (rows + 1), 1, mostQuestionsPerRow);
}

ForecastBlend fitForecastBlend(const Gtm& model, const SymbolRows& data, const std::vector<bool>& heldOut,
                               const std::vector<bool>& setAside, const std::stop_token& stop) {
    const Chain& global = *model.chain;
    std::vector<bool> unseen(data.size());
    for (std::size_t row = 0; row < unseen.size(); ++row) {
        unseen[row] = heldOut[row] || setAside[row];
    }

    ForecastBlend blend{.baskets = !data.ordered()};
    const auto countChain = [&](const std::vector<bool>& leftOut) {
        return blend.baskets ? BackOffChain() : BackOffChain::estimate(global, data, leftOut, stop);
    };
    Chain blindGlobal;
    tbb::parallel_invoke([&] { blend.chain = countChain(unseen); },
                         [&] {
                             blindGlobal = Chain::estimate(global.vocabulary, global.order, global.endState, data,
                                                           unseen, 0, stop);
                         });
    if (stop.stop_requested()) {
        return blend;
    }

    const Asked asked = askSetAsideRows({model, data}, setAside);
    const ForecastQuestions& questions = asked.questions;
    chooseStrength(blend.chain, blindGlobal, questions);
    std::vector<PredictorValues> chances = questions.chances(model, blend.chain, blindGlobal);
    // The aspects are blind to these rows, but lean on the global chain, which is not. That advantage is taken out.
    const BackOffChain none;
    for (std::size_t question = 0; question < chances.size(); ++question) {
        chances[question][ForecastBlend::MapChains] *=
            questions.chainChance(question, none, blindGlobal) / questions.chainChance(question, none, global);
    }
    blend.weights = weightsByLength(model, asked, chances);

    if (static_cast<double>(std::ranges::count(setAside, true)) >=
        negligibleRowShare * static_cast<double>(std::ranges::count(heldOut, false))) {
        const float strength = std::exchange(blend.chain, {}).strength;
        blend.chain = countChain(heldOut);
        blend.chain.strength = strength;
    }
    return blend;
}

} // namespace hazemap
