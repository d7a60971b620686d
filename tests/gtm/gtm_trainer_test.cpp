#include "core/data/holdout.h"
#include "core/data/indices.h"
#include "core/gtm/annealing.h"
#include "core/gtm/data_pass.h"
#include "core/gtm/inference.h"
#include "tests/gtm/dense_gtm.h"
#include "tests/support/planted_sequences.h"

#include <QTest>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <numeric>
#include <thread>

using namespace hazemap;
using namespace hazemap::test;

namespace {

constexpr std::array topologies{GtmTopology::Sheet, GtmTopology::Torus, GtmTopology::Ring, GtmTopology::Hub};
constexpr std::array kinds{GtmKind::Gtm, GtmKind::Mixture, GtmKind::Constrained, GtmKind::Simplicial, GtmKind::Global};
constexpr GtmOptions small{.aspects = {3, 4}, .points = {5, 7}, .iterations = 20};

GtmOptions withKind(GtmKind kind, GtmOptions options = small) {
    options.kind = kind;
    return options;
}

GtmOptions atFixedWidth(GtmTopology topology) {
    GtmOptions options = small;
    options.topology = topology;
    options.startWidth = options.endWidth = 0.7;
    options.temper = false;
    options.smoothing = 0;
    return options;
}

/// The correlation between distances in the planted square and on the map.
double agreement(std::span<const Point> planted, const GtmPlacement& placement) {
    const auto apart = [](Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); };
    std::array<double, 5> means{};
    for (std::size_t row = 0; row < planted.size(); ++row) {
        const std::size_t other = (row + 1) % planted.size();
        const double x = apart(planted[row], planted[other]);
        const double y = apart(placement[row].mean, placement[other].mean);
        const std::array terms{x, y, x * x, y * y, x * y};
        std::ranges::transform(means, terms, means.begin(), [&](double mean, double term) {
            return mean + term / static_cast<double>(planted.size());
        });
    }
    const auto [x, y, xx, yy, xy] = means;
    return (xy - x * y) / std::sqrt((xx - x * x) * (yy - y * y));
}

void checkAgainstDense(const Sequences& data, const GtmOptions& options, double alphaPerOutcome) {
    GtmTrainer trainer(data, {}, options);
    for (int step = 0; step < 8; ++step) {
        trainer.step({});
    }
    double entropy = 0;
    for (const float probability : trainer.model()->chain->probabilities(0)) {
        entropy -= probability * std::log(probability);
    }
    DenseGtm dense(*trainer.model());
    dense.iterate(data, std::max(1e-10, alphaPerOutcome * std::exp(entropy)));
    trainer.step({});
    QVERIFY(std::ranges::equal(DenseGtm(*trainer.model()).aspects().values(), dense.aspects().values(),
                               [](double got, double wanted) { return near(got, wanted); }));
    double sum = 0;
    for (std::size_t row = 0; row < data.events.size(); ++row) {
        sum += dense.posterior(dense.pairsOf(data, row)).logLikelihood;
    }
    QVERIFY(near(trainer.likelihoods().training, sum / static_cast<double>(data.events.size())));
}

void checkSensible(const SymbolRows& data, const GtmOptions& options) {
    GtmTrainer trainer(data, {}, options);
    finish(trainer);
    const Gtm& model = *trainer.model();
    const GtmPlacement placement = trainer.placement();
    QVERIFY(model.consistent() && model.chain->consistent() && placement.consistent());
    QCOMPARE(placement.size(), data.size());
    for (std::size_t row = 0; row < data.size(); ++row) {
        const RowPlace place = placement[row];
        QVERIFY(place.cell < model.pointLattice.size());
        QVERIFY(place.probability > 0 && place.probability <= 1);
        QVERIFY(std::isfinite(place.mean.x + place.mean.y + place.spread));
        QVERIFY(!model.hasLikelihood() || (place.logLikelihood < 1e-3 && place.logLikelihood > -1e6));
    }
}

} // namespace

class GtmTrainerTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theLikelihoodNeverFallsAtAFixedWidth() {
        const Sequences data = plantSequences({}).data;
        for (const GtmTopology topology : topologies) {
            GtmTrainer trainer(data, {}, atFixedWidth(topology));
            double last = -1e9;
            while (!trainer.progress().finished()) {
                trainer.step({});
                QVERIFY(trainer.likelihoods().training >= last - 1e-4);
                last = trainer.likelihoods().training;
            }
            QVERIFY(last > trainer.likelihoods().globalTraining + 0.5);
        }
    }

    void theSparsePathEqualsADenseOne() {
        const Sequences data = plantSequences({.rows = 700, .side = 3}).data;
        for (const GtmTopology topology : topologies) {
            checkAgainstDense(data, atFixedWidth(topology), 0);
        }
        GtmOptions smoothed = atFixedWidth(GtmTopology::Sheet);
        smoothed.order = 0;
        smoothed.smoothing = 1;
        checkAgainstDense(data, smoothed, 1.5);
    }

    void soDoesThePathForLargeTables() {
        GtmOptions options = atFixedWidth(GtmTopology::Sheet);
        options.aspects = {2, 2};
        options.points = {50, 60};
        checkAgainstDense(plantSequences({.rows = 400, .meanLength = 5}).data, options, 0);
    }

    void aDraftScoresTheDataAsAllPointsDo() {
        const Sequences data = plantSequences({}).data;
        for (const GtmTopology topology : topologies) {
            const GtmOptions options{
                .topology = topology, .aspects = {4, 5}, .points = {15, 16}, .iterations = 30, .temper = false};
            GtmTrainer trainer(data, {}, options);
            trainer.step({});
            trainer.step({});
            const int done = trainer.progress().done;
            QVERIFY(done > 2 && std::ssize(trainer.history()) == done);
            QCOMPARE(trainer.model()->pointLattice, options.pointLattice());

            const Annealing annealing(options, done - 1);
            QVERIFY(2 * annealing.points.size() < options.pointLattice().size());
            QVERIFY(near(std::reduce(annealing.priors.begin(), annealing.priors.end()), 1));
            Gtm draft = *trainer.model();
            draft.pointLattice = annealing.points;
            draft.weights = annealing.priors;
            const GtmLikelihoods full = trainer.likelihoods();
            QCOMPARE_LT(std::abs(scoreRows(draft, data).logLikelihood - full.training),
                        0.05 * (full.training - full.globalTraining));
            finish(trainer);
            QCOMPARE(trainer.progress().done, options.iterations);
        }
    }

    void plantedNeighboursStayTogether() {
        const auto planted = plantSequences({.rows = 2000, .side = 5, .meanLength = 25});
        const GtmOptions options{.aspects = {6, 6}, .points = {10, 10}, .endState = false, .iterations = 50};
        GtmTrainer ofSequences(planted.data, {}, options);
        finish(ofSequences);
        QVERIFY(agreement(planted.places, ofSequences.placement()) > 0.8);

        const auto texts = plantSequences({.rows = 600, .side = 20, .meanLength = 150});
        const Documents documents = asDocuments(texts.data);
        GtmTrainer ofDocuments(documents, {}, options);
        finish(ofDocuments);
        QVERIFY(agreement(texts.places, ofDocuments.placement()) > 0.8);
    }

    void everyModelBeatsTheGlobalChainOnUnseenRows() {
        const Sequences data = plantSequences({.rows = 4000, .reach = 0.2}).data;
        const std::vector<Index> heldOut = holdOutRows(data.events.size(), {.fraction = 0.3});
        for (const GtmKind kind : kinds) {
            GtmTrainer trainer(data, heldOut, withKind(kind, {.aspects = {5, 5}, .points = {8, 8}, .iterations = 30}));
            finish(trainer);
            const GtmScores scores = scoreRows(*trainer.model(), data, heldOut);
            QVERIFY(near(scores.globalLogLikelihood, trainer.likelihoods().globalHeldOut));
            QVERIFY(kind == GtmKind::Global ? near(scores.perplexity, scores.globalPerplexity)
                                            : scores.perplexity < 0.99 * scores.globalPerplexity);
            QVERIFY(kind == GtmKind::Simplicial ? std::isnan(scores.logLikelihood)
                                                : near(scores.logLikelihood, trainer.likelihoods().heldOut));
        }
    }

    void heldOutRowsTeachNothing() {
        Sequences data = plantSequences({}).data;
        const Gtm without = trainGtm(data, small);
        addSequence(data, "1 16 1 16 1 16 new");
        GtmTrainer trainer(data, std::vector<Index>{500}, small);
        finish(trainer);
        QVERIFY(std::ranges::equal(trainer.model()->aspects.values(), without.aspects.values(),
                                   [](double got, double wanted) { return near(got, wanted); }));
        QVERIFY(near(trainer.likelihoods().heldOut, trainer.placement()[500].logLikelihood));
    }

    void aThinContextBorrowsWhatItsAspectFavours() {
        // Nobody from either large group ever reached `x`.
        const Sequences data = sequencesOf({{"h a h a", 100}, {"h b h b", 100}, {"c x a", 1}, {"c x b", 1}});
        const Gtm model = trainGtm(data, small);
        const auto symbols = model.vocabulary().encode({"h", "a", "h", "a", "x"});
        const Forecast next = predictNextOfTyped(model, symbols, 0);
        const auto chanceOf = [&](std::string_view name) {
            return std::ranges::find(next, model.vocabulary().symbols.find(name), &Chance::outcome)->probability;
        };
        QVERIFY(chanceOf("a") > 3 * chanceOf("b"));
    }

    void aConstrainedComponentAllowsOneFirstSymbol() {
        const Sequences data = sequencesOf({{"a b", 90}, {"b a", 9}, {"c", 1}});
        for (const Index components : {2U, 6U}) {
            const Gtm model = trainGtm(data, {.kind = GtmKind::Constrained, .aspects = GtmSize::ofCount(components)});
            std::vector<int> allowing(3);
            for (Index component = 0; component < components; ++component) {
                const auto first = outcomeProbabilities(model, GtmLevel::Aspects, component, model.chain->start());
                for (Index symbol = 0; symbol < 3; ++symbol) {
                    allowing[symbol] += first[symbol] > 0 ? 1 : 0;
                }
            }
            QCOMPARE(allowing, std::vector({components == 2 ? 1 : 4, 1, 1}));
            QVERIFY(scoreRows(model, sequencesOf({{"new a", 1}})).logLikelihood > -30);
        }
    }

    void oneThreadEqualsMany() {
        const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 5);
        for (const Index side : {4U, 9U}) {
            const Sequences data = plantSequences({.rows = 5000, .side = side}).data;
            const auto train = [&](int count, std::uint64_t seed) {
                return tbb::task_arena(count).execute([&] { return trainGtm(data, {.iterations = 2, .seed = seed}); });
            };
            const Gtm one = train(1, 7);
            const Gtm many = train(5, 7);
            QVERIFY(one.aspects == many.aspects && one.contextUse == many.contextUse);
            QVERIFY(one.aspects != train(5, 8).aspects);
        }
    }

    void stopsAtAnyMomentChangeNothing() {
        const Sequences data = plantSequences({.rows = 3000}).data;
        GtmTrainer trainer(data, {}, small);
        for (int attempt = 0; !trainer.progress().finished(); ++attempt) {
            const auto before = trainer.model();
            std::stop_source source;
            const std::jthread stopper([&] {
                std::this_thread::sleep_for(std::chrono::microseconds(attempt * 20));
                source.request_stop();
            });
            if (attempt % 4 == 0) {
                source.request_stop();
                QVERIFY(!trainer.step(source.get_token()));
            }
            const bool stepped = trainer.step(source.get_token());
            QCOMPARE(stepped, trainer.model() != before);
            QVERIFY(!trainer.model() || trainer.placement().x == placeRows(*trainer.model(), data).x);
        }
        QVERIFY(trainer.model()->aspects == trainGtm(data, small).aspects);
    }

    void statisticsOfTwoHalvesAddUpToTheWhole() {
        const Sequences data = plantSequences({}).data;
        const Gtm model = trainGtm(data, small);
        Posteriors posteriors;
        posteriors.loadAll(model, Basis(model), {});
        const auto statisticsOf = [&](std::span<const Index> rows) {
            const auto codes = model.vocabulary().encode(data.symbols);
            const Counts counts = Counts::ofSome(*model.chain, data, codes, rows, Extent::Whole);
            std::vector<PosteriorSummary> summaries(counts.size());
            DataPass pass(counts, model.pointLattice.size(), {});
            pass.run(posteriors, Weighting().longest, summaries, {});
            PassStatistics copy{PaddedMatrix(pass.statistics().expected.rows(), pass.statistics().expected.cols())};
            copy += pass.statistics();
            return copy;
        };
        const std::vector<Index> rows = firstIndices(data.events.size());
        const PassStatistics whole = statisticsOf(rows);
        PassStatistics sum = statisticsOf(std::span(rows).first(200));
        sum += statisticsOf(std::span(rows).subspan(200));
        QVERIFY(near(sum.trainingLogLift, whole.trainingLogLift));
        QVERIFY(std::ranges::equal(sum.expected.from(0), whole.expected.from(0),
                                   [](double got, double wanted) { return near(got, wanted); }));
    }

    void extremeRowsAndSizesStaySensible() {
        Sequences mixed = plantSequences({.rows = 100}).data;
        mixed.events.add(std::vector<Index>(100'000, 3));
        addSequence(mixed, "1");
        const Sequences lone = sequencesOf({{"a", 1}});
        const Documents someEmpty = asDocuments(sequencesOf({{"a b", 3}, {"", 1}, {"c d", 3}}));
        const Documents allEmpty = asDocuments(sequencesOf({{"", 3}}));
        for (const SymbolRows& data : std::initializer_list<SymbolRows>{mixed, lone, someEmpty, allEmpty}) {
            for (const GtmKind kind : kinds) {
                checkSensible(data, withKind(kind));
            }
            for (const GtmTopology topology : topologies) {
                checkSensible(data, atFixedWidth(topology));
                checkSensible(data, {.topology = topology, .aspects = {1, 1}, .points = {1, 1}, .iterations = 1});
                checkSensible(data, {.topology = topology, .aspects = {1, 9}, .points = {2, 1}, .iterations = 3});
            }
        }
    }
};

QTEST_APPLESS_MAIN(GtmTrainerTest)
#include "gtm_trainer_test.moc"
