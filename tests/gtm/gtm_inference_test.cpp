#include "core/data/holdout.h"
#include "core/data/indices.h"
#include "core/gtm/generation.h"
#include "core/gtm/inference.h"
#include "tests/gtm/dense_gtm.h"
#include "tests/support/planted_sequences.h"

#include <QTest>

using namespace hazemap;
using namespace hazemap::test;

namespace {

constexpr GtmOptions small{.aspects = {3, 4}, .points = {5, 7}, .iterations = 20};

/// P(outcome given a row so far), by the ratio of two likelihoods.
double denseChance(const Gtm& model, const DenseGtm& dense, std::vector<std::size_t> pairs, Index outcome) {
    const double before = dense.posterior(pairs).logLikelihood;
    pairs.push_back(dense.pair(static_cast<Index>(pairs.back() % model.chain->outcomeCount()), outcome));
    return std::exp(dense.posterior(pairs).logLikelihood - before);
}

double hellinger(const Gtm& model, const DenseGtm& dense, Index a, Index b) {
    const auto rootOfStep = [&](Index context, Index outcome, Index point) {
        double steps = 0;
        for (Index any = 0; any < model.chain->contextCount(); ++any) {
            steps += model.contextUse(any, point);
        }
        return std::sqrt(model.contextUse(context, point) / steps *
                         dense.prototype(dense.pair(context, outcome), point));
    };
    double sum = 0;
    for (Index context = 0; context < model.chain->contextCount(); ++context) {
        for (Index outcome = 0; outcome < model.chain->outcomeCount(); ++outcome) {
            sum += std::pow(rootOfStep(context, outcome, a) - rootOfStep(context, outcome, b), 2) / 2;
        }
    }
    return std::sqrt(sum);
}

} // namespace

class GtmInferenceTest : public QObject {
    Q_OBJECT

    Sequences training_ = plantSequences({}).data;
    Sequences unseen_ = sequencesOf({{"7", 1}, {"16 1 new 1 2", 1}, {"new", 1}, {"2 2 3 7 6", 2}, {"4 13", 1}});
    std::vector<Index> rows_ = firstIndices(unseen_.events.size());
    /// With so small a table, most pairs are in a remainder.
    Gtm model_ = trainGtm(training_, {.aspects = {3, 4}, .points = {5, 7}, .iterations = 20, .maxTableSize = 4000});
    DenseGtm dense_{model_};

private Q_SLOTS:
    void aSecondDataSetIsPlacedByItsText() {
        QVERIFY(model_.chain->modelled.entries.size() < model_.chain->seen.entryCount());
        const GtmPlacement placement = placeRows(model_, unseen_);
        for (const Index row : rows_) {
            const auto [points, logLikelihood] = dense_.posterior(dense_.pairsOf(unseen_, row));
            Point mean;
            double squares = 0;
            for (Index point = 0; point < points.size(); ++point) {
                const Point at = model_.pointLattice.position(point);
                mean = {mean.x + points[point] * at.x, mean.y + points[point] * at.y};
                squares += points[point] * (at.x * at.x + at.y * at.y);
            }
            const RowPlace place = placement[row];
            QVERIFY(near(place.logLikelihood, logLikelihood) && logLikelihood > -60);
            QVERIFY(near(place.probability, std::ranges::max(points)) && near(place.probability, points[place.cell]));
            QVERIFY(near(place.mean.x, mean.x) && near(place.mean.y, mean.y));
            QVERIFY(near(place.spread, std::sqrt(squares - mean.x * mean.x - mean.y * mean.y)));
        }
    }

    void aSureRowLiesAtItsCellOnEveryTopology() {
        const Sequences data = plantSequences({.rows = 300, .meanLength = 300, .repeats = 0}).data;
        for (const auto topology : {GtmTopology::Sheet, GtmTopology::Torus, GtmTopology::Ring, GtmTopology::Hub}) {
            GtmOptions options = small;
            options.topology = topology;
            const Gtm model = trainGtm(data, options);
            const GtmPlacement placement = placeRows(model, data);
            int sure = 0;
            for (std::size_t row = 0; row < placement.size(); ++row) {
                if (const RowPlace place = placement[row]; place.probability > 0.995) {
                    const Point off =
                        model.pointLattice.displacement(place.mean, model.pointLattice.position(place.cell));
                    QVERIFY(std::hypot(off.x, off.y) < 0.1 && place.spread < 0.8);
                    ++sure;
                }
            }
            QVERIFY(sure > 10);
        }
    }

    void aVisitorsProfileIsTheMeanOfTheirRows() {
        const GtmProfile profile = profileOfRows(model_, unseen_, rows_);
        std::vector<double> points(profile.points.size());
        for (const Index row : rows_) {
            std::ranges::transform(
                points, dense_.posterior(dense_.pairsOf(unseen_, row)).points, points.begin(),
                [&](double sum, double one) { return sum + one / static_cast<double>(rows_.size()); });
        }
        QVERIFY(std::ranges::equal(profile.points, points, [](double a, double b) { return near(a, b); }));
        for (std::size_t aspect = 0; aspect < profile.aspects.size(); ++aspect) {
            QVERIFY(near(profile.aspects[aspect],
                         std::inner_product(points.begin(), points.end(), dense_.phi().row(aspect).begin(), 0.0)));
        }
    }

    void aTypedSequenceIsLikeARow() {
        const auto symbols = model_.vocabulary().encode({"16", "1", "new", "1", "2"});
        const std::vector<Index> row{1};
        QCOMPARE(profileOfTyped(model_, symbols, true).points, profileOfRows(model_, unseen_, row).points);
        QCOMPARE(predictNextOfTyped(model_, symbols, 3)[2].probability,
                 predictNext(model_, unseen_, row, 0)[0][2].probability);
        QVERIFY(near(profileOfTyped(model_, {}).points[3], 1.0 / 35));
    }

    void forecastsAreRatiosOfLikelihoods() {
        const auto forecasts = predictNext(model_, unseen_, rows_, 0);
        for (const Index row : rows_) {
            QCOMPARE(forecasts[row].size(), model_.chain->outcomeCount());
            QVERIFY(std::ranges::is_sorted(forecasts[row], std::greater(), &Chance::probability));
            double total = 0;
            for (const auto [outcome, probability] : forecasts[row]) {
                QVERIFY(
                    near(probability / denseChance(model_, dense_, dense_.pairsOf(unseen_, row, false), outcome), 1));
                total += probability;
            }
            QVERIFY(near(total, 1));
        }
    }

    void perplexityIsOfTheLastSymbolGivenThatItGoesOn() {
        double sum = 0;
        for (const Index row : {1, 3, 4, 5}) {
            auto pairs = dense_.pairsOf(unseen_, row, false);
            const auto last = static_cast<Index>(pairs.back() % model_.chain->outcomeCount());
            pairs.pop_back();
            sum += std::log(denseChance(model_, dense_, pairs, last) /
                            (1 - denseChance(model_, dense_, pairs, model_.chain->end())));
        }
        QVERIFY(near(scoreRows(model_, unseen_).perplexity, std::exp(-sum / 4)));
        QVERIFY(std::isnan(scoreRows(model_, unseen_, {}).logLikelihood));
    }

    void documentsAreScoredPerKnownWord() {
        const Documents training = asDocuments(sequencesOf({{"a b", 50}, {"c d", 50}}));
        const Documents unseen = asDocuments(sequencesOf({{"new a b a b a b a b a b", 1}, {"new", 1}}));
        for (const GtmKind kind : {GtmKind::Gtm, GtmKind::Simplicial}) {
            const Gtm model = trainGtm(training, {.kind = kind, .aspects = {1, 2}, .points = {3, 3}, .smoothing = 0.1});
            const GtmScores scores = scoreRows(model, unseen);
            QVERIFY(near(scores.globalPerplexity, 4));
            QVERIFY(scores.perplexity > 2 && scores.perplexity < 3);
            QVERIFY(kind != GtmKind::Gtm || placeRows(model, unseen)[1].cell == 4);
        }
    }

    void transitionMatricesShowThePrototypes() {
        const std::vector<Index> contexts{model_.chain->start(), 2};
        const std::vector<Index> outcomes{0, 15, model_.chain->end()};
        const auto points = transitionMatrices(model_, GtmLevel::Points, contexts, outcomes);
        const auto aspects = transitionMatrices(model_, GtmLevel::Aspects, contexts, outcomes);
        for (std::size_t at = 0; at < 6; ++at) {
            const std::size_t pair = dense_.pair(contexts[at / 3], outcomes[at % 3]);
            QVERIFY(near(points[20].values()[at] / dense_.prototype(pair, 20), 1));
            QVERIFY(near(aspects[5].values()[at] / dense_.aspects()(pair, 5), 1));
        }
    }

    void useAddsUpToTheTrainingData() {
        for (const GtmLevel level : {GtmLevel::Aspects, GtmLevel::Points}) {
            for (const Index variant : {0U, 1U, 2U, 3U}) {
                GtmOptions options = small;
                options.order = variant / 2;
                options.endState = variant % 2 == 1;
                const Gtm model = trainGtm(training_, options);
                const GtmUse use = expectedUse(model, level);
                const auto& events = training_.events.entries;
                const Index commonest = training_.symbols.find(model.vocabulary().symbols[0]);
                QVERIFY(near(std::reduce(use.rows.begin(), use.rows.end()), 500));
                QVERIFY(near(std::reduce(use.events.begin(), use.events.end()), static_cast<double>(events.size())));
                QVERIFY(near(std::reduce(use.symbols.row(0).begin(), use.symbols.row(0).end()),
                             static_cast<double>(std::ranges::count(events, commonest)), 0.1));
            }
        }
    }

    void coordinatesKeepHellingerDistances() {
        const Gtm large = trainGtm(plantSequences({.rows = 3000, .side = 8}).data, small);
        QVERIFY(large.chain->featureCount() > 1024);
        for (const Gtm* model : {static_cast<const Gtm*>(&model_), &large}) {
            const Matrix<float> coordinates = hellingerCoordinates(*model);
            const DenseGtm dense(*model);
            for (const Index other : {1, 17, 34}) {
                const double squared = std::transform_reduce(coordinates.row(0).begin(), coordinates.row(0).end(),
                                                             coordinates.row(other).begin(), 0.0, std::plus(),
                                                             [](double a, double b) { return (a - b) * (a - b); });
                QVERIFY(near(std::sqrt(squared) / hellinger(*model, dense, 0, other), 1, model == &large ? 0.1 : 1e-3));
            }
        }
    }

    void beamSearchFindsTheLikeliestSequences() {
        const Sequences data = sequencesOf({{"a b c", 500}, {"a", 300}, {"d e", 150}, {"a b f", 50}});
        const Gtm model = trainGtm(data, {.kind = GtmKind::Global});
        const auto found = mostProbableSequences(model, 0, 3);
        QCOMPARE(found.size(), 3U);
        QCOMPARE(found[0].symbols, model.vocabulary().encode({"a", "b", "c"}));
        QCOMPARE(found[1].symbols, model.vocabulary().encode({"a"}));
        QCOMPARE(found[2].symbols, model.vocabulary().encode({"d", "e"}));
        QVERIFY(found[0].ended && near(found[0].logProbability, placeRows(model, data)[0].logLikelihood));

        const Gtm endless = trainGtm(data, {.kind = GtmKind::Global, .endState = false});
        QCOMPARE(mostProbableSequences(endless, 0, 1, 7)[0].symbols.size(), 7U);
    }

    void samplesFollowThePrototype() {
        const auto samples = sampleSequences(model_, 8, 5000, 1);
        QCOMPARE(samples[9].symbols, sampleSequences(model_, 8, 10, 1)[9].symbols);
        QVERIFY(std::ranges::none_of(samples, [](const auto& sample) { return sample.symbols.empty(); }));
        const GeneratedSequence likeliest = mostProbableSequences(model_, 8, 1).front();
        const auto hits = std::ranges::count(samples, likeliest.symbols, &GeneratedSequence::symbols);
        const double wanted = 5000 * std::exp(likeliest.logProbability);
        QVERIFY(wanted > 30 && std::abs(static_cast<double>(hits) - wanted) < 4 * std::sqrt(wanted));
    }
};

QTEST_APPLESS_MAIN(GtmInferenceTest)
#include "gtm_inference_test.moc"
