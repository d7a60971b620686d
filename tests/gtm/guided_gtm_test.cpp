#include "core/data/holdout.h"
#include "core/data/indices.h"
#include "core/gtm/guided_plan.h"
#include "core/gtm/territories.h"
#include "tests/gtm/dense_gtm.h"
#include "tests/gtm/planted_guidance.h"

#include <QTest>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <thread>

using namespace hazemap;
using namespace hazemap::test;

namespace {

constexpr std::array topologies{GtmTopology::Sheet, GtmTopology::Torus, GtmTopology::Ring, GtmTopology::Hub};
constexpr GtmOptions small{.aspects = {4, 5}, .points = {7, 9}};

std::size_t patchCount(const Lattice& points, std::vector<Index> owners) {
    std::size_t patches = 0;
    for (Index first = 0; first < points.size(); ++first) {
        const Index owner = std::exchange(owners[first], noIndex);
        patches += owner == noIndex ? 0 : 1;
        for (std::vector<Index> open(owner == noIndex ? 0 : 1, first); !open.empty();) {
            const Index point = open.back();
            open.pop_back();
            for (const Index next : points.neighbours(point)) {
                if (owners[next] == owner) {
                    owners[next] = noIndex;
                    open.push_back(next);
                }
            }
        }
    }
    return patches;
}

void checkSound(const SymbolRows& data, const GtmOptions& options, const GtmGuidance& guidance) {
    GtmTrainer trainer(data, {}, options, guidance);
    finish(trainer);
    const Gtm& model = *trainer.model();
    const GtmPlacement placement = trainer.placement();
    QVERIFY(model.consistent() && model.chain->consistent() && placement.consistent());
    QCOMPARE(patchCount(model.pointLattice, model.guide.segmentOfPoint), guidance.segmentCount);
    QCOMPARE(placement.size(), data.size());
    for (std::size_t row = 0; row < data.size(); ++row) {
        const RowPlace place = placement[row];
        QCOMPARE(model.guide.segmentOfPoint[place.cell], guidance.segmentOfRow[row]);
        QVERIFY(place.probability > 0 && place.probability <= 1);
        QVERIFY(std::isfinite(place.mean.x + place.mean.y + place.spread + place.logLikelihood));
    }
    const auto blend = trainer.forecastBlend();
    QCOMPARE(blend == nullptr, data.areDocuments());
    if (blend) {
        QVERIFY(blend->consistent() && blend->chain.consistent() && blend->fits(model));
        const Forecast next = predictNext(model, *blend, data, std::array<Index, 1>{0}, 0).front();
        QVERIFY(near(
            std::transform_reduce(next.begin(), next.end(), 0.0, std::plus(), std::mem_fn(&Chance::probability)), 1));
    }
}

/// Rows take turns among the first `used` segments, and all start in the middle.
GtmGuidance inTurns(std::size_t rows, Index used, Index count) {
    GtmGuidance guidance{count, firstIndices(rows), std::vector<Point>(rows)};
    for (Index& segment : guidance.segmentOfRow) {
        segment %= used;
    }
    return guidance;
}

/// The mean distance between the rows' starts and their places, both within [−1, 1]².
double meanShift(const GtmTrainer& trainer, std::span<const Point> starts) {
    const GtmPlacement placement = trainer.placement();
    double sum = 0;
    for (std::size_t row = 0; row < starts.size(); ++row) {
        const Point place = startPosition(trainer.model()->pointLattice, placement[row].mean);
        sum += std::hypot(place.x - starts[row].x, place.y - starts[row].y);
    }
    return sum / static_cast<double>(starts.size());
}

} // namespace

class GuidedGtmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyCentresGiveOnePatchEach() {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> uniform;
        for (int trial = 0; trial < 200; ++trial) {
            const auto upTo = [&](Index most) { return static_cast<Index>(1 + random() % most); };
            const Lattice points =
                GtmOptions{.topology = topologies[trial % 4], .points = {upTo(12), upTo(12)}}.pointLattice();
            std::vector<Point> centres(upTo(std::min(points.size(), 15U)));
            std::vector<double> rows(centres.size());
            for (std::size_t segment = 0; segment < centres.size(); ++segment) {
                centres[segment] = points.position(upTo(points.size()) - 1);
                rows[segment] = std::floor(std::pow(1e5, uniform(random))) - 1;
            }
            const GtmGuide guide{static_cast<Index>(centres.size()), layOutTerritories(points, centres, rows)};
            QVERIFY(guide.consistent());
            QCOMPARE(patchCount(points, guide.segmentOfPoint), centres.size());
        }
    }

    void territoriesFollowTheCentresAndTheSizes() {
        const std::vector<Point> centres{{5, 5}, {15, 5}, {5, 15}, {15, 15}};
        const auto owners = layOutTerritories({20, 20}, centres, std::vector<double>{8000, 1000, 1000, 1000});
        QCOMPARE(std::vector({owners[0], owners[19], owners[380], owners[399]}), firstIndices(4));
        // Eight times the rows get four times the area.
        QVERIFY(near(static_cast<double>(std::ranges::count(owners, 0)), 400.0 * 4 / 7, 0.1));
    }

    void territoriesHoldTheirRows() {
        const auto planted = plantSequences({});
        for (const GtmTopology topology : topologies) {
            GtmOptions options = small;
            options.topology = topology;
            checkSound(planted.data, options, guidanceOf(planted.places, 3));
            checkSound(asDocuments(planted.data), options, guidanceOf(planted.places, 2));
        }
    }

    void placesEqualANaivePosterior() {
        const auto planted = plantSequences({.rows = 300, .side = 3});
        const GtmGuidance guidance = guidanceOf(planted.places, 2);
        GtmTrainer trainer(planted.data, holdOutRows(300, {.fraction = 0.1}), small, guidance);
        finish(trainer);
        const Gtm& model = *trainer.model();
        const GtmPlacement placement = trainer.placement();
        const DenseGtm dense(model);
        const std::vector<Index> codes = model.vocabulary().encode(planted.data.symbols);
        for (Index row = 0; row < placement.size(); ++row) {
            auto [odds, logLikelihood] = dense.posterior(dense.pairsOf(planted.data, row));
            for (Index point = 0; point < odds.size(); ++point) {
                odds[point] *= model.guide.segmentOfPoint[point] == guidance.segmentOfRow[row] ? 1 : 0;
            }
            QVERIFY(
                near(placement[row].logLikelihood, logLikelihood + std::log(std::reduce(odds.begin(), odds.end()))));

            const auto events = planted.data.events[row];
            const GtmProfile profile = profileOfRows(model, planted.data, std::array{row}, guidance.segmentOfRow);
            for (Index point = 0; point < odds.size(); ++point) {
                Index context = model.chain->start();
                for (const Index event : events) {
                    double share = 0;
                    for (Index aspect = 0; aspect < model.aspects.cols(); ++aspect) {
                        share += dense.phi()(aspect, point) * model.guide.symbolShares(codes[event], aspect);
                    }
                    const bool rare = model.chain->featureOf(context, codes[event]) == model.chain->remainder(context);
                    odds[point] *= std::pow(share, 1 / static_cast<double>(events.size()) + (rare ? 1 : 0));
                    context = codes[event];
                }
            }
            const double total = std::reduce(odds.begin(), odds.end());
            QVERIFY(near(placement[row].probability, std::ranges::max(odds) / total, 1e-3));
            QVERIFY(std::ranges::equal(profile.points, odds,
                                       [&](double got, double wanted) { return near(got, wanted / total, 1e-3); }));
        }
    }

    void theMapKeepsTheLayoutOfItsStartsAndOrdersEachTerritory() {
        const auto planted = plantSequences({.rows = 2000, .side = 6, .meanLength = 25});
        const GtmGuidance exact = guidanceOf(planted.places, 2);
        GtmGuidance rough = exact;
        std::mt19937 random(1);
        std::normal_distribution<double> noise(0, 0.5);
        for (Point& start : rough.startOfRow) {
            start = {std::clamp(start.x + noise(random), -1.0, 1.0), std::clamp(start.y + noise(random), -1.0, 1.0)};
        }
        GtmTrainer trainer(planted.data, {}, {}, rough);
        finish(trainer);
        // Rows in the middle of their territories would be 0.38 away, and their starts are 0.54.
        QCOMPARE_LT(meanShift(trainer, exact.startOfRow), 0.27);
        QCOMPARE_GT(trainer.likelihoods().training, trainer.history().front().training + 1);
    }

    void heldOutRowsTeachNothing() {
        auto planted = plantSequences({});
        GtmTrainer without(planted.data, {}, small, guidanceOf(planted.places, 2));
        finish(without);
        addSequence(planted.data, "1 16 1 16 1 16 new");
        planted.places.push_back({0.25, 0.25});
        GtmTrainer with(planted.data, std::vector<Index>{500}, small, guidanceOf(planted.places, 2));
        finish(with);
        QVERIFY(std::ranges::equal(with.model()->aspects.values(), without.model()->aspects.values(),
                                   [](double got, double wanted) { return near(got, wanted); }));
        QCOMPARE(with.forecastBlend()->chain.totals, without.forecastBlend()->chain.totals);
        QVERIFY(near(with.likelihoods().heldOut, with.placement()[500].logLikelihood));
    }

    void oneThreadEqualsMany() {
        const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 5);
        const auto large = plantSequences({.rows = 40'000, .side = 3, .meanLength = 40});
        QCOMPARE_GT(AnnealingSample::ratioFor(large.data.events.entries.size(), 200), 1U);
        for (const auto& planted : {large, plantSequences({.rows = 3000, .side = 12})}) {
            const auto train = [&](int count) {
                GtmTrainer trainer(planted.data, {}, small, guidanceOf(planted.places, 2));
                tbb::task_arena(count).execute([&] { finish(trainer); });
                return std::tuple(trainer.model()->aspects, trainer.model()->guide.symbolShares, trainer.placement().x,
                                  trainer.forecastBlend()->weights);
            };
            QVERIFY(train(1) == train(5));
        }
    }

    void everyStepIsWholeAndStopsChangeNothing() {
        const auto planted = plantSequences({.rows = 3000});
        const GtmGuidance guidance = guidanceOf(planted.places, 2);
        GtmTrainer trainer(planted.data, {}, small, guidance);
        for (int attempt = 0; !trainer.progress().finished(); ++attempt) {
            const auto before = trainer.model();
            std::stop_source source;
            const std::jthread stopper([&] {
                std::this_thread::sleep_for(std::chrono::microseconds(attempt * 20));
                source.request_stop();
            });
            const bool stepped = trainer.step(source.get_token());
            QCOMPARE(stepped, trainer.model() != before);
            QCOMPARE(trainer.forecastBlend() != nullptr, trainer.progress().finished());
            QVERIFY(!stepped ||
                    trainer.placement().x == placeRows(*trainer.model(), planted.data, guidance.segmentOfRow).x);
        }
        GtmTrainer undisturbed(planted.data, {}, small, guidance);
        finish(undisturbed);
        QVERIFY(trainer.model()->aspects == undisturbed.model()->aspects);
        QVERIFY(trainer.forecastBlend()->weights == undisturbed.forecastBlend()->weights);
    }

    void extremeRowsAndSizesStaySound() {
        Sequences mixed = plantSequences({.rows = 100}).data;
        mixed.events.add(std::vector<Index>(100'000, 3));
        addSequence(mixed, "");
        const Sequences oneRow = sequencesOf({{"a", 1}});
        const Sequences oneSymbol = sequencesOf({{"a a a", 30}});
        Sequences baskets = oneSymbol;
        baskets.ordered = false;
        const Documents someEmpty = asDocuments(sequencesOf({{"a b", 3}, {"", 1}, {"c d", 3}}));
        const Documents allEmpty = asDocuments(sequencesOf({{"", 3}}));
        for (const SymbolRows& data :
             std::initializer_list<SymbolRows>{mixed, oneRow, oneSymbol, baskets, someEmpty, allEmpty}) {
            const GtmGuidance lastHasNoRows = inTurns(data.size(), 2, 3);
            checkSound(data, {.aspects = {3, 3}, .points = {4, 4}, .order = 0, .endState = false}, lastHasNoRows);
            checkSound(data, {.aspects = {3, 3}, .points = {4, 4}, .iterations = 1, .smoothing = 0}, lastHasNoRows);
            for (const GtmTopology topology : topologies) {
                checkSound(data, {.topology = topology, .aspects = {3, 3}, .points = {4, 4}}, lastHasNoRows);
                checkSound(data, {.topology = topology, .aspects = {1, 1}, .points = {1, 1}},
                           inTurns(data.size(), 1, 1));
                checkSound(data, {.topology = topology, .aspects = {1, 9}, .points = {2, 3}},
                           inTurns(data.size(), 6, 6));
            }
        }
    }

    void guidanceThatDoesNotFitIsRefused() {
        const Sequences data = sequencesOf({{"a b", 4}});
        GtmGuidance lost = inTurns(4, 2, 2);
        lost.startOfRow[1].x = std::numeric_limits<double>::quiet_NaN();
        for (const GtmGuidance& guidance :
             {inTurns(3, 2, 2), inTurns(4, 3, 2), inTurns(4, 2, 64), GtmGuidance(), lost}) {
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, GtmTrainer(data, {}, small, guidance));
        }
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, GtmTrainer(Sequences(), {}, small, GtmGuidance{1}));
    }
};

QTEST_APPLESS_MAIN(GuidedGtmTest)
#include "guided_gtm_test.moc"
