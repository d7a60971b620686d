#include "core/data/indices.h"
#include "tests/gtm/dense_gtm.h"
#include "tests/gtm/planted_guidance.h"

#include <QTest>

using namespace hazemap;
using namespace hazemap::test;

namespace {

struct Trained {
    explicit Trained(const PlantedSequences& planted) {
        GtmTrainer trainer(planted.data, {}, {.aspects = {5, 5}, .points = {8, 8}}, guidanceOf(planted.places, 2));
        finish(trainer);
        model = *trainer.model();
        blend = *trainer.forecastBlend();
    }

    Forecast after(std::span<const Index> symbols) const { return predictNextOfTyped(model, blend, symbols, 0); }
    ForecastScores scoresOn(const Sequences& data) const {
        return scoreForecast(model, blend, data, firstIndices(data.events.size()));
    }

    Gtm model;
    ForecastBlend blend;
};

double chanceOf(const Forecast& forecast, Index outcome) {
    const auto found = std::ranges::find(forecast, outcome, &Chance::outcome);
    return found == forecast.end() ? 0 : found->probability;
}

double totalOf(const Forecast& forecast) {
    return std::transform_reduce(forecast.begin(), forecast.end(), 0.0, std::plus(), std::mem_fn(&Chance::probability));
}

std::vector<Index> symbolsOf(const Vocabulary& vocabulary, const Sequences& data, std::size_t row) {
    std::vector<Index> symbols;
    for (const Index event : data.events[row]) {
        symbols.push_back(vocabulary.encode(data.symbols)[event]);
    }
    return symbols;
}

/// The formula of BackOffChain, on a table of every history. The end state also marks the start.
class NaiveBackOff {
public:
    NaiveBackOff(const Chain& global, const Sequences& data) : global_(global) {
        for (std::size_t row = 0; row < data.events.size(); ++row) {
            std::vector<Index> text = marked(symbolsOf(global.vocabulary, data, row));
            text.push_back(global.end());
            for (auto next = text.begin() + 1; next != text.end(); ++next) {
                for (int order = 1; order <= 4 && order <= next - text.begin(); ++order) {
                    ++counts_[{next - order, next}][*next];
                }
            }
        }
    }

    double probability(std::span<const Index> prefix, Index outcome, double strength) {
        const std::vector<Index> text = marked(prefix);
        double chance = global_.probability(global_.contextAtEndOf(prefix), outcome);
        for (int order = static_cast<int>(global_.order) + 1; order <= 4 && order <= std::ssize(text); ++order) {
            const auto& seen = counts_[{text.end() - order, text.end()}];
            double total = 0;
            for (const auto& [next, count] : seen) {
                total += count;
            }
            if (total >= 2) {
                const double count = seen.contains(outcome) ? seen.at(outcome) - 0.75 : 0;
                chance = (count + (0.75 * static_cast<double>(seen.size()) + strength) * chance) / (total + strength);
            }
        }
        return chance;
    }

private:
    std::vector<Index> marked(std::span<const Index> symbols) const {
        std::vector<Index> text{global_.end()};
        std::ranges::copy(symbols, std::back_inserter(text));
        return text;
    }

    const Chain& global_;
    std::map<std::vector<Index>, std::map<Index, double>> counts_;
};

PlantedSequences plantBaskets(SequenceRecipe recipe) {
    PlantedSequences planted = plantSequences(recipe);
    planted.data.ordered = false;
    return planted;
}

} // namespace

class ForecastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBackOffChainEqualsANaiveOne() {
        const Sequences data = plantSequences({.rows = 400, .side = 3}).data;
        const Sequences unseen = plantSequences({.rows = 40, .side = 3, .seed = 2}).data;
        for (const Index order : {0U, 1U}) {
            const Chain global = Chain::estimate(Vocabulary::choose(data), order, true, data, {}, 1000);
            BackOffChain chain = BackOffChain::estimate(global, data, std::vector<bool>(400));
            chain.strength = 3;
            QVERIFY(chain.consistent() && chain.fits(global));
            NaiveBackOff naive(global, data);
            for (std::size_t row = 0; row < unseen.events.size(); ++row) {
                const std::vector<Index> symbols = symbolsOf(global.vocabulary, unseen, row);
                for (std::size_t length = 0; length <= symbols.size(); ++length) {
                    const auto prefix = std::span(symbols).first(length);
                    const std::vector<float> all = chain.probabilities(global, prefix);
                    QVERIFY(near(std::reduce(all.begin(), all.end()), 1));
                    for (Index outcome = 0; outcome < all.size(); ++outcome) {
                        QVERIFY(near(all[outcome], naive.probability(prefix, outcome, 3)));
                        QVERIFY(near(all[outcome], chain.probability(global, prefix, outcome)));
                    }
                }
            }
        }
    }

    void forecastsSumToOneAndGiveTheReportedPerplexity() {
        const Trained trained(plantSequences({.rows = 2000}));
        Sequences unseen = plantSequences({.rows = 200, .seed = 2}).data;
        addSequence(unseen, "new 1 newer");
        double logSum = 0;
        double asked = 0;
        for (std::size_t row = 0; row < unseen.events.size(); ++row) {
            const std::vector<Index> symbols = symbolsOf(trained.model.vocabulary(), unseen, row);
            const Forecast next = trained.after(std::span(symbols).first(symbols.size() - 1));
            QCOMPARE(next.size(), trained.model.chain->outcomeCount());
            QVERIFY(near(totalOf(next), 1) && next.back().probability > 0);
            if (symbols.size() > 1) {
                logSum += std::log(chanceOf(next, symbols.back()) / (1 - chanceOf(next, trained.model.chain->end())));
                ++asked;
            }
        }
        QVERIFY(near(trained.scoresOn(unseen).perplexity, std::exp(-logSum / asked), 1e-3));
    }

    void theBlendBeatsOneChainAndTheMapAlone() {
        for (const Index side : {5U, 20U}) {
            const Trained trained(plantSequences({.rows = 3000, .side = side}));
            const Sequences unseen = plantSequences({.rows = 3000, .side = side, .seed = 2}).data;
            const ForecastScores scores = trained.scoresOn(unseen);
            QCOMPARE_LT(scores.perplexity, 0.9 * scores.globalPerplexity);
            QCOMPARE_LT(scores.perplexity, 1.01 * scoreRows(trained.model, unseen).perplexity);
        }
    }

    void aLongerHistoryIsUsedWhereItTells() {
        // Only the page before `x` tells what follows it.
        const Trained trained({sequencesOf({{"a b a x y", 200}, {"b a b a b x z", 200}, {"a b a b a x y", 200}}),
                               std::vector<Point>(600)});
        const Vocabulary& vocabulary = trained.model.vocabulary();
        QCOMPARE_GT(chanceOf(trained.after(vocabulary.encode({"b", "a", "x"})), vocabulary.symbols.find("y")), 0.8);
        QCOMPARE_GT(chanceOf(trained.after(vocabulary.encode({"a", "b", "x"})), vocabulary.symbols.find("z")), 0.8);
    }

    void aBasketIsOfferedNeitherItsOwnItemsNorAnEnd() {
        const Trained trained(plantBaskets({.rows = 3000, .side = 8}));
        const Sequences unseen = plantBaskets({.rows = 500, .side = 8, .seed = 2}).data;
        const std::vector<Forecast> forecasts = predictNext(trained.model, trained.blend, unseen, firstIndices(500), 0);
        for (std::size_t row = 0; row < forecasts.size(); ++row) {
            QVERIFY(near(totalOf(forecasts[row]), 1));
            QCOMPARE(chanceOf(forecasts[row], trained.model.chain->end()), 0);
            for (const Index item : symbolsOf(trained.model.vocabulary(), unseen, row)) {
                QVERIFY(std::ranges::count(forecasts[row], item, &Chance::outcome) == 0);
            }
        }
        const ForecastScores scores = trained.scoresOn(unseen);
        QCOMPARE_LT(scores.perplexity, 0.7 * scores.globalPerplexity);
    }
};

QTEST_APPLESS_MAIN(ForecastTest)
#include "forecast_test.moc"
