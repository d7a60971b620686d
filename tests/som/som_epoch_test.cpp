#include "core/kernels/instruction_sets.h"
#include "core/som/epochs.h"
#include "core/som/neuron_search.h"
#include "core/som/som_trainer.h"
#include "core/som/tiled_codebook.h"
#include "tests/som/naive_som.h"
#include "tests/support/map_samples.h"

#include <QTest>

#include <bit>
#include <numeric>

using namespace hazemap;
using namespace hazemap::test;

namespace {

constexpr std::array methods{SomMethod::Som, SomMethod::Psom, SomMethod::Weighted};

SomMap randomMap(const Samples& samples, SomMethod method, Lattice lattice) {
    return SomTrainer(std::make_shared<Samples>(samples),
                      {.method = method, .lattice = lattice, .start = SomStart::Random})
        .liveMap();
}

SomMap orderedMap(const Samples& samples, SomMethod method, Lattice lattice) {
    SomTrainer trainer(std::make_shared<Samples>(samples), {.method = method, .lattice = lattice, .epochs = 6});
    while (!trainer.progress().finished()) {
        trainer.step({});
    }
    return trainer.liveMap();
}

template <typename A, typename B>
double largestDifference(const A& a, const B& b) {
    double largest = 0;
    for (std::size_t at = 0; at < a.size(); ++at) {
        const double difference = std::abs(a[at] - b[at]) / (1 + std::abs(b[at]));
        largest = difference <= largest ? largest : (std::isnan(difference) ? HUGE_VAL : difference);
    }
    return largest;
}

void compare(const Epoch& fast, const NaiveSom& naive) {
    QCOMPARE(fast.cellOfRow, naive.map.cellOfRow);
    QCOMPARE_LT(largestDifference(fast.codebook.values(), naive.map.codebook.values()), 1e-4);
    QCOMPARE_LT(largestDifference(fast.fit.spread, naive.spread), 1e-4);
    QCOMPARE_LT(std::abs(fast.fit.distance / naive.distance - 1), 1e-5);
}

/// Every grid, topology and neighbourhood, on shapes that do not fill their tiles, with and without gaps.
void forEachSetting(const std::function<void(const Samples&, Lattice, Neighbourhood, double radius)>& check) {
    unsigned seed = 0;
    for (const Grid grid : {Grid::Rect, Grid::Hex}) {
        for (const Topology topology : {Topology::Sheet, Topology::Cylinder, Topology::Torus}) {
            for (const Neighbourhood shape : {Neighbourhood::Gaussian, Neighbourhood::Bubble}) {
                const Index odd = topology == Topology::Torus ? 0 : 1;
                for (const auto& [rows, cols] : {std::pair{6U + odd, 11U}, {2U - odd, 5U}, {4U, 1U}}) {
                    ++seed;
                    const Samples samples = makeSamples(
                        {.rows = 70, .components = 3 + seed % 9, .gaps = seed % 2 == 0 ? 0.3F : 0, .seed = seed});
                    check(samples, {rows, cols, grid, topology}, shape, seed % 4 < 2 ? 1.0 : 2.3);
                }
            }
        }
    }
}

void checkSlabs(const TiledCodebook& tiled, const SampleBlock& block) {
    std::vector<float> limits(kernels::blockRows);
    std::vector<float> distances(kernels::blockRows * tiled.tileSize);
    int keptAtHalf = 0;
    for (Index tile = 0; tile < tiled.tiles.size(); ++tile) {
        const auto near = [&] {
            return kernels::rowsNearSlab(block.view(), block.loaded(), tiled.tileSlabs[tile], limits);
        };
        kernels::tileDistances(block.view(), block.loaded(), tiled.tile(tile), limits, distances, tiled.tileSize);
        for (std::size_t row = 0; row < limits.size(); ++row) {
            limits[row] = std::ranges::min(std::span(distances).subspan(row * tiled.tileSize, tiled.tileSize));
        }
        QCOMPARE(near(), block.loaded());
        std::ranges::transform(limits, limits.begin(), [](float limit) { return limit / 2; });
        keptAtHalf += std::popcount(near());
    }
    QCOMPARE_LT(keptAtHalf, 0.25 * kernels::blockRows * tiled.tiles.size());
}

} // namespace

class SomEpochTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aBatchEpochFollowsTheEquations() {
        forEachSetting([](const Samples& samples, Lattice lattice, Neighbourhood shape, double radius) {
            for (const SomMethod method : methods) {
                const SomMap map = randomMap(samples, method, lattice);
                NaiveSom naive(map, samples, shape, radius);
                naive.batch();
                kernels::forEachInstructionSet([&](std::string_view) {
                    compare(*batchEpoch(map, samples, Influence(lattice, shape, radius), {}), naive);
                });
            }
        });
    }

    void anOnlineEpochFollowsTheEquations() {
        forEachSetting([](const Samples& samples, Lattice lattice, Neighbourhood shape, double radius) {
            const auto order = samples.observedRows();
            const OnlinePass pass{order, 0.1,
                                  std::ranges::any_of(samples.means.values(), [](float x) { return std::isnan(x); })};
            for (const SomMethod method : {SomMethod::Som, SomMethod::Psom}) {
                const SomMap map = randomMap(samples, method, lattice);
                NaiveSom naive(map, samples, shape, radius);
                naive.online(order, pass.rate);
                kernels::forEachInstructionSet([&](std::string_view) {
                    compare(*onlineEpoch(map, samples, Influence(lattice, shape, radius), pass, {}), naive);
                });
            }
        });
    }

    void pruningFindsTheTwoBestWhateverTheGuess() {
        for (const auto& [components, gaps] : {std::pair{2U, 0.0F}, {3U, 0.4F}, {13U, 0.0F}, {37U, 0.1F}}) {
            const Samples samples = makeSamples({.rows = 500, .components = components, .gaps = gaps});
            for (const SomMethod method : {SomMethod::Som, SomMethod::Weighted}) {
                const SomMap map = orderedMap(samples, method, {27, 30, Grid::Hex});
                const NaiveSom naive(map, samples);
                std::vector<Index> bad = map.cellOfRow;
                Matches expected;
                for (Index row = 0; row < samples.size(); ++row) {
                    expected.best.push_back(naive.winner(row));
                    expected.second.push_back(naive.winner(row, expected.best.back()));
                    bad[row] = bad[row] == noIndex ? noIndex : row * 7 % map.lattice.size();
                }
                // Single precision may swap two neurons that are equally near.
                const auto asNear = [&](const std::vector<Index>& found, const std::vector<Index>& wanted) {
                    for (Index row = 0; row < samples.size(); ++row) {
                        QVERIFY(found[row] == wanted[row] || naive.squaredDistance(row, found[row]) <=
                                                                 naive.squaredDistance(row, wanted[row]) * (1 + 1e-5));
                    }
                };
                kernels::forEachInstructionSet([&](std::string_view) {
                    const Metric metric = searchMetric(map, samples);
                    const Matches plain = findNeurons(map.lattice, map.codebook, samples, metric, {.findSecond = true});
                    asNear(plain.best, expected.best);
                    asNear(plain.second, expected.second);
                    for (const auto& guesses : {map.cellOfRow, bad}) {
                        QCOMPARE(findNeurons(map.lattice, map.codebook, samples, metric, {guesses}).best, plain.best);
                        QCOMPARE(findNeurons(map.lattice, map.codebook, samples, metric, {guesses, true}).second,
                                 plain.second);
                    }
                });
            }
        }
    }

    void aSlabKeepsARowExactlyAtItsLimitAndDropsFarOnes() {
        std::vector<Index> rows(kernels::blockRows);
        std::iota(rows.begin(), rows.end(), 0);
        for (const auto& [components, offset] : {std::pair{1U, 0.0F}, {2U, 0.0F}, {2U, 3000.0F}, {40U, 0.0F}}) {
            Samples samples = makeSamples({.components = components});
            for (float& value : samples.means.values()) {
                value += offset;
            }
            // The start is a plane, where the bound is tight and only rounding could make it wrong.
            const SomMap map = SomTrainer(std::make_shared<Samples>(samples), {.lattice = {17, 22}}).liveMap();
            for (const Metric& metric : {Metric{}, searchMetric(map, samples)}) {
                SampleBlock block(samples, metric);
                block.load(rows);
                kernels::forEachInstructionSet(
                    [&](std::string_view) { checkSlabs({map.lattice, map.codebook}, block); });
            }
        }
    }

    void tiesGoToTheLowestIndex() {
        const Samples samples = makeSamples({.rows = 9});
        SomMap map = randomMap(samples, SomMethod::Som, {20, 20});
        std::ranges::fill(map.codebook.values(), 0.5F);
        // Cell 23 lies in an earlier tile than cell 17.
        for (Index cell = 0; cell < 23; ++cell) {
            map.codebook(cell, 0) = cell == 17 ? 0.5F : 100;
        }
        const std::vector<Index> last(samples.size(), 399);
        const std::vector<Index> order{4};
        kernels::forEachInstructionSet([&](std::string_view) {
            const Matches matches = findNeurons(map.lattice, map.codebook, samples, {}, {last, true});
            QCOMPARE(matches.best, std::vector<Index>(samples.size(), 17));
            QCOMPARE(matches.second, std::vector<Index>(samples.size(), 23));
            const Influence influence(map.lattice, Neighbourhood::Gaussian, 1);
            QCOMPARE(onlineEpoch(map, samples, influence, {order, 0.5}, {})->cellOfRow[4], 17U);
        });
    }

    void dataFarFromTheOriginLosesNoWinner() {
        Samples samples = makeSamples({.rows = 300, .components = 4});
        for (float& value : samples.means.values()) {
            value += 20000;
        }
        const SomMap map = orderedMap(samples, SomMethod::Som, {12, 12});
        const NaiveSom naive(map, samples);
        const auto cells = map.place(samples);
        for (Index row = 0; row < samples.size(); ++row) {
            QCOMPARE_LE(naive.squaredDistance(row, cells[row]),
                        naive.squaredDistance(row, naive.winner(row)) * 1.00001);
        }
    }

    void theSumsOfTwoHalvesAddUpToTheWhole() {
        const Samples samples = makeSamples({.gaps = 0.1F});
        const SomMap map = orderedMap(samples, SomMethod::Weighted, {5, 5});
        std::vector<Index> first = map.cellOfRow;
        std::vector<Index> second = map.cellOfRow;
        std::fill(first.begin() + 80, first.end(), noIndex);
        std::fill(second.begin(), second.begin() + 80, noIndex);
        PassSums sums = sumPass(map, samples, first);
        sums += sumPass(map, samples, second);
        const PassSums whole = sumPass(map, samples, map.cellOfRow);
        QCOMPARE_LT(largestDifference(sums.pullAndMass.values(), whole.pullAndMass.values()), 1e-12);
        QCOMPARE_LT(largestDifference(sums.fit.spread, whole.fit.spread), 1e-12);
        QCOMPARE(sums.fit.distance, whole.fit.distance);
    }

    void thePosteriorIsAProductOfGaussians() {
        const Samples samples = makeSamples({.rows = 70, .gaps = 0.2F});
        const SomMap map = orderedMap(samples, SomMethod::Psom, {5, 7, Grid::Hex});
        kernels::forEachInstructionSet([&](std::string_view) {
            const auto positions = map.meanPositions(samples);
            for (const Index row : samples.observedRows()) {
                std::vector<double> expected(map.lattice.size(), 1);
                double total = 0;
                for (Index cell = 0; cell < map.lattice.size(); ++cell) {
                    for (std::size_t j = 0; j < samples.components(); ++j) {
                        const double apart = samples.means(row, j) - map.codebook(cell, j);
                        const double variance = samples.variances(row, j) + map.priorVariance[j];
                        expected[cell] *= std::isnan(apart) ? 1 : std::exp(-apart * apart / (2 * variance));
                    }
                    total += expected[cell];
                }
                Point mean;
                for (Index cell = 0; cell < map.lattice.size(); ++cell) {
                    expected[cell] /= total;
                    mean.x += expected[cell] * map.lattice.position(cell).x;
                    mean.y += expected[cell] * map.lattice.position(cell).y;
                }
                QCOMPARE_LT(largestDifference(map.posterior(samples, row), expected), 1e-5);
                QCOMPARE_LT(std::hypot(positions[row].x - mean.x, positions[row].y - mean.y), 1e-4);
            }
        });
    }
};

QTEST_APPLESS_MAIN(SomEpochTest)
#include "som_epoch_test.moc"
