#include "core/som/column_scaling.h"
#include "core/som/som_trainer.h"
#include "tests/som/naive_som.h"
#include "tests/support/map_samples.h"

#include <QTest>

#include <set>
#include <thread>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

using namespace hazemap;
using namespace hazemap::test;

namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

SomMap train(const Samples& samples, const SomOptions& options) {
    SomTrainer trainer(std::make_shared<Samples>(samples), options);
    while (!trainer.progress().finished()) {
        trainer.step({});
    }
    return trainer.exactMap();
}

SomOptions shortPaper(SomMethod method, Lattice lattice, int epochs = 20) {
    SomOptions options = SomOptions::paper(method, lattice);
    options.epochs = epochs;
    return options;
}

Matrix<double> matrixOf(std::initializer_list<std::initializer_list<double>> rows) {
    Matrix<double> matrix(rows.size(), rows.begin()->size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::ranges::copy(rows.begin()[row], matrix.row(row).begin());
    }
    return matrix;
}

bool close(double a, double b) {
    return std::abs(a - b) <= 1e-5 * std::abs(b);
}

} // namespace

class SomTrainerTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void schedulesRunFromHalfTheLongerSideToTheirEnd() {
        SomOptions options = SomOptions::defaults(SomMethod::Som, {10, 30});
        QCOMPARE(options.radius(0), 15.0);
        QCOMPARE(options.radius(13), 15 * std::cbrt(0.6 / 15));
        QCOMPARE(options.radius(39), 0.6);
        options.neighbourhood = Neighbourhood::Bubble;
        QCOMPARE(options.radius(39), 1.0);
        options = SomOptions::paper(SomMethod::Psom, paperLattice);
        QCOMPARE(options.radius(1), 10 - 9.9 / 1499);
        QCOMPARE(options.radius(1499), 0.1);
        QCOMPARE(options.rate(750), 0.425);
        QCOMPARE(SomOptions::paper(SomMethod::Weighted, paperLattice).epochs, 40);
    }

    void theDefaultLatticeGrowsWithTheRows() {
        QCOMPARE(defaultLattice(4).size(), 4U);
        QCOMPARE(defaultLattice(300).size(), 100U);
        QCOMPARE(defaultLattice(1682).size(), 400U);
        QCOMPARE(defaultLattice(480189).size(), 5625U);
        QVERIFY(defaultLattice(480189, Grid::Hex, Topology::Torus).consistent());
    }

    void theExactMeasuresMatchTheirDefinitions() {
        Samples samples = makeSamples({.rows = 300, .gaps = 0.1F});
        std::ranges::fill(samples.means.row(7), static_cast<float>(gap));
        const SomMap map = train(samples, SomOptions::defaults(SomMethod::Weighted, {13, 11, Grid::Hex}));
        const NaiveSom naive(map, samples);
        double distance = 0;
        double torn = 0;
        std::set<Index> used;
        for (const Index row : samples.observedRows()) {
            const Index best = naive.winner(row);
            QCOMPARE(map.cellOfRow[row], best);
            distance += std::sqrt(naive.squaredDistance(row, best, true));
            torn += map.lattice.squaredDistance(best, naive.winner(row, best)) > 1.01 ? 1 : 0;
            used.insert(best);
        }
        QVERIFY(map.consistent());
        QCOMPARE(map.cellOfRow[7], noIndex);
        QVERIFY(std::isnan(map.meanPositions(samples)[7].x));
        QVERIFY(close(map.posterior(samples, 7)[5], 1.0 / 143));
        QVERIFY(close(map.quantizationError, distance / 299));
        QCOMPARE(map.topographicError, torn / 299);
        QCOMPARE(map.emptyNeurons, 143 - used.size());
        QCOMPARE(map.place(samples), map.cellOfRow);
    }

    void uValuesAreMeansOverTheNeighboursThatExist() {
        SomMap map{.lattice = {2, 3}, .codebook = {6, 1}, .axisWeights = {4}};
        std::ranges::copy(std::array{0.0F, 1.0F, 3.0F, 2.0F, 7.0F, 3.0F}, map.codebook.values().begin());
        QCOMPARE(map.uValues()[0], 1.5F);
        QCOMPARE(map.uValues()[1], 3.0F);
        QCOMPARE(map.features()(4, 0), 14.0F);
    }

    void aMeanPositionCrossesTheSeam() {
        const SomMap map{.lattice = {1, 10, Grid::Rect, Topology::Cylinder}};
        QVERIFY(close(map.meanPosition(std::array{0.5F, 0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 0.5F, 0.0F}).x, 9));
    }

    void everySettingUnfoldsOverASquare() {
        Samples square{{900, 2}, {900, 2, 1e-4F}};
        for (Index row = 0; row < 900; ++row) {
            const Point point = Lattice{30, 30}.position(row);
            square.means(row, 0) = static_cast<float>(point.x / 29);
            square.means(row, 1) = static_cast<float>(point.y / 30);
        }
        for (const SomMethod method : {SomMethod::Som, SomMethod::Psom, SomMethod::Weighted}) {
            for (const Neighbourhood shape : {Neighbourhood::Gaussian, Neighbourhood::Bubble}) {
                for (SomOptions options :
                     {SomOptions::defaults(method, {8, 8, Grid::Hex}), shortPaper(method, {8, 8})}) {
                    options.neighbourhood = shape;
                    const SomMap map = train(square, options);
                    // A perfect 8×8 grid has 0.048.
                    QCOMPARE_LT(map.quantizationError, 0.06);
                    QCOMPARE_LT(map.topographicError, 0.08);
                }
            }
        }
    }

    void oneComponentUsesTheWholeMap() {
        const Samples line = makeSamples({.rows = 2000, .components = 1, .clusters = 0});
        for (const Grid grid : {Grid::Rect, Grid::Hex}) {
            const SomMap map = train(line, SomOptions::defaults(SomMethod::Som, {6, 6, grid}));
            QCOMPARE_LE(map.emptyNeurons, 2U);
            QCOMPARE_LT(map.quantizationError, 0.06);
        }
    }

    void aNeighbourhoodOverTheWholeMapDoesNotCollapseIt() {
        const Samples samples = makeSamples({.rows = 1500});
        const Lattice torus{3, 3, Grid::Rect, Topology::Torus};
        const Lattice ring{1, 12, Grid::Hex, Topology::Cylinder};
        for (const SomOptions& options : {SomOptions{.lattice = torus, .neighbourhood = Neighbourhood::Bubble},
                                          SomOptions{.lattice = ring, .neighbourhood = Neighbourhood::Bubble},
                                          SomOptions{.lattice = {5, 5}, .radiusStart = 1e9}}) {
            QCOMPARE_LE(train(samples, options).emptyNeurons, 1U);
        }
    }

    void degenerateSamplesGiveFiniteMaps() {
        const Samples identical{{4, 2, 3}, {4, 2, 0}};
        Samples deadComponents = makeSamples({.rows = 20, .components = 3});
        for (Index row = 0; row < 20; ++row) {
            deadComponents.means(row, 0) = deadComponents.variances(row, 0) = 0;
            deadComponents.means(row, 1) = static_cast<float>(gap);
        }
        for (const Samples& samples : {identical, deadComponents}) {
            for (const SomMethod method : {SomMethod::Som, SomMethod::Psom, SomMethod::Weighted}) {
                for (const Lattice lattice :
                     {Lattice{1, 1}, Lattice{2, 2, Grid::Hex, Topology::Torus}, Lattice{60, 3}}) {
                    for (const auto& options :
                         {SomOptions::defaults(method, lattice), shortPaper(method, lattice, 1)}) {
                        const SomMap map = train(samples, options);
                        QVERIFY(map.consistent());
                        QVERIFY(std::isfinite(map.quantizationError + map.topographicError + map.uValues()[0]));
                        QVERIFY(std::isfinite(map.meanPositions(samples)[0].x));
                    }
                }
            }
        }
    }

    void newRowsNeedNeitherVariancesNorModerateValues() {
        const Samples samples = makeSamples({.components = 2});
        const SomMap map = train(samples, SomOptions::defaults(SomMethod::Weighted, {7, 5}));
        Samples typical = samples;
        for (Index row = 0; row < samples.size(); ++row) {
            std::ranges::transform(map.axisWeights, typical.variances.row(row).begin(), [](float w) { return 1 / w; });
        }
        QCOMPARE(map.place({samples.means}), map.place(typical));

        const Samples far{{1, 2, 1e25F}};
        QCOMPARE_LT(map.place(far)[0], 35U);
        QVERIFY(close(map.meanPositions(far)[0].y, 3));
    }

    void thePriorVarianceStartsAtEquation8AndKeepsItsFloor() {
        const auto samples = std::make_shared<Samples>(makeSamples({}));
        double start = 0;
        for (Index row = 0; row < samples->size(); ++row) {
            start += (std::pow(samples->means(row, 0), 2) + samples->variances(row, 0)) / 200;
        }
        SomOptions options = shortPaper(SomMethod::Psom, {8, 8}, 50);
        QVERIFY(close(SomTrainer(samples, options).measures().priorVariance[0], start));
        QCOMPARE_LT(train(*samples, options).priorVariance[0], 0.1 * start);
        options.priorFloor = 0.3;
        QVERIFY(close(train(*samples, options).priorVariance[0], 0.3 * start));
    }

    void oneSeedGivesOneResultOnAnyThreadCount() {
        const Samples samples = makeSamples({.rows = 3000, .components = 9, .gaps = 0.05F});
        const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 5);
        const Lattice lattice{14, 15, Grid::Hex};
        for (const auto& options :
             {SomOptions::defaults(SomMethod::Weighted, lattice), shortPaper(SomMethod::Psom, lattice)}) {
            const SomMap one = tbb::task_arena(1).execute([&] { return train(samples, options); });
            const SomMap five = tbb::task_arena(5).execute([&] { return train(samples, options); });
            QVERIFY(one.codebook == five.codebook && one.priorVariance == five.priorVariance);
            QVERIFY(one.cellOfRow == five.cellOfRow && one.quantizationError == five.quantizationError);
        }
        SomOptions other = shortPaper(SomMethod::Psom, lattice);
        other.seed = 2;
        QVERIFY(train(samples, other).codebook != train(samples, shortPaper(SomMethod::Psom, lattice)).codebook);
    }

    void stopsAndLooksChangeNothing() {
        const auto samples = std::make_shared<Samples>(makeSamples({.rows = 4000}));
        for (const auto& options :
             {SomOptions::defaults(SomMethod::Psom, {9, 9}), shortPaper(SomMethod::Psom, {9, 9})}) {
            SomTrainer trainer(samples, options);
            QCOMPARE(trainer.cellOfRow()[0], noIndex);
            while (!trainer.progress().finished()) {
                const SomMap before = trainer.liveMap();
                std::stop_source stopped;
                stopped.request_stop();
                QVERIFY(!trainer.step(stopped.get_token()));
                QVERIFY(trainer.codebook() == before.codebook && trainer.liveMap().cellOfRow == before.cellOfRow);
                QVERIFY(trainer.exactMap().consistent());
                // This stop comes at any moment of the epoch, or after it.
                std::stop_source racing;
                const std::jthread stopper([&] { racing.request_stop(); });
                QVERIFY(trainer.step(racing.get_token()) || trainer.step({}));
            }
            QVERIFY(trainer.codebook() == train(*samples, options).codebook);
        }
    }

    void scalingLeavesOutWhatDoesNotVaryAndRestoresUnits() {
        Table table;
        table.values =
            matrixOf({{1e12 + 1, 0.1, gap, 10}, {1e12 + 3, 0.1, gap, gap}, {gap, 0.1, gap, 30}, {gap, 0.1, gap, gap}});
        table.variances = matrixOf({{2, 0, 0, 50}, {gap, 0, 0, 0}, {4, 0, 0, 100}, {3, 0, 0, 0}});
        const auto scaling = ColumnScaling::fit(table, Scaling::Standard);
        QVERIFY(scaling.consistent());
        QCOMPARE(scaling.leftOut(), (std::vector<Index>{1, 2}));
        const Samples samples = scaling.samples(table);
        QCOMPARE(samples.observedRows(), (std::vector<Index>{0, 1, 2}));
        QCOMPARE(samples.means(0, 0), -1.0F);
        QCOMPARE(samples.means(2, 1), 1.0F);
        QCOMPARE(samples.variances(0, 1), 0.5F);
        QCOMPARE(samples.variances(1, 0), 3.0F);
        const auto restored = scaling.restore(samples.means);
        QVERIFY(restored(0, 0) == 1e12 + 1 && restored(0, 1) == 0.1 && restored(0, 3) == 10);
        QCOMPARE(ColumnScaling::fit(table, Scaling::None).samples(table).means(2, 1), 10.0F);

        const Samples other =
            scaling.samples(Table{.values = matrixOf({{40}})}, std::array{noIndex, noIndex, noIndex, 0U});
        QVERIFY(std::isnan(other.means(0, 0)));
        QCOMPARE(other.means(0, 1), 2.0F);
    }

    void tablesOfAnyMagnitudeMapAlike() {
        const Samples source = makeSamples({.components = 3, .variances = false});
        for (const Scaling kind : {Scaling::Standard, Scaling::None}) {
            std::vector<double> errors;
            for (const double unit : {1.0, 1e-200, 1e-8, 1e11, 1e200}) {
                Table table{.values = {source.size(), 3}};
                std::ranges::transform(source.means.values(), table.values.values().begin(),
                                       [unit](float x) { return unit * x; });
                const auto scaling = ColumnScaling::fit(table, kind);
                const SomMap map = train(scaling.samples(table), SomOptions::defaults(SomMethod::Som, {5, 5}));
                errors.push_back(map.quantizationError * (kind == Scaling::None ? scaling.scales[0] / unit : 1));
                QCOMPARE_LT(std::abs(errors.back() / errors.front() - 1), 0.01);
            }
        }
    }
};

QTEST_APPLESS_MAIN(SomTrainerTest)
#include "som_trainer_test.moc"
