#include "core/segments/guided_som.h"
#include "tests/segments/planted_groups.h"

#include <QTest>

#include <numeric>
#include <set>

using namespace hazemap;
using namespace hazemap::test;

namespace {

SomGuide guideOf(const Positions& rows, Index count = 0) {
    const Segments segments = findSegments(rows, {}, {.count = count});
    return {segments.assign(rows).segments, segments.planePositions(rows)};
}

GuidedMap trainGuided(const Samples& samples, const SomGuide& guide, const Lattice& lattice) {
    GuidedSomTrainer trainer(std::make_shared<Samples>(samples), guide,
                             SomOptions::defaults(SomMethod::Weighted, lattice));
    while (!trainer.progress().finished()) {
        trainer.step({});
    }
    return trainer.exactMap();
}

std::size_t patchCount(const GuidedMap& guided) {
    std::vector<Index> owners = guided.segmentOfCell;
    std::size_t patches = 0;
    for (Index start = 0; start < owners.size(); ++start) {
        patches += owners[start] == noIndex ? 0 : 1;
        for (std::vector<Index> open{start}; !open.empty();) {
            const Index cell = open.back();
            open.pop_back();
            if (owners[cell] == guided.segmentOfCell[start]) {
                owners[cell] = noIndex;
                std::ranges::copy(guided.map.lattice.neighbours(cell), std::back_inserter(open));
            }
        }
    }
    return patches;
}

/// Whether each segment is one patch that holds all of its rows.
bool holdsSegments(const GuidedMap& guided, std::span<const Index> segmentOfRow) {
    const std::set<Index> segments(segmentOfRow.begin(), segmentOfRow.end());
    return guided.consistent() && patchCount(guided) == segments.size() &&
           std::ranges::equal(guided.map.cellOfRow, segmentOfRow, {},
                              [&](Index cell) { return guided.segmentOfCell[cell]; });
}

} // namespace

class GuidedSomTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSegmentIsOnePatch() {
        const std::array<Lattice, 7> lattices{{{12, 12, Grid::Hex},
                                               {7, 15, Grid::Rect},
                                               {8, 8, Grid::Hex, Topology::Torus},
                                               {6, 9, Grid::Rect, Topology::Cylinder},
                                               {3, 3, Grid::Rect},
                                               {4, 3, Grid::Hex},
                                               {1, 12, Grid::Rect}}};
        for (const unsigned seed : {1, 2, 3, 4}) {
            const Positions rows = PlantedGroups{.rows = 300, .groups = 2 * seed - 1, .seed = seed}.positions();
            const SomGuide guide = guideOf(rows, 9);
            const Samples samples = seed % 2 == 0 ? rows.samples() : Samples{rows.means};
            for (const Lattice& lattice : lattices) {
                QVERIFY(holdsSegments(trainGuided(samples, guide, lattice), guide.segmentOfRow));
            }
        }
    }

    void theDefaultLatticeHoldsTinyData() {
        for (std::size_t size = minimumMapRows; size < 45; ++size) {
            const Positions rows = PlantedGroups{.rows = size, .groups = 12}.positions();
            const SomGuide guide = guideOf(rows);
            QVERIFY(holdsSegments(trainGuided(rows.samples(), guide, defaultLattice(size)), guide.segmentOfRow));
        }
    }

    void identicalRowsGetACell() {
        const Samples samples{{10, 2, 1.0F}};
        const SomGuide guide{std::vector<Index>(10), std::vector<Point>(10)};
        QVERIFY(holdsSegments(trainGuided(samples, guide, {3, 3}), guide.segmentOfRow));
    }

    void segmentsBeyondTheCellsStillGetPlaces() {
        const Positions rows = PlantedGroups{}.positions();
        const GuidedMap guided = trainGuided(rows.samples(), guideOf(rows), {2, 2});
        QVERIFY(guided.consistent() && allBelow(guided.map.cellOfRow, 4));
        QCOMPARE(patchCount(guided), 4U);
    }

    void aSegmentOfOneRowSurvivesSampling() {
        const Positions rows = PlantedGroups{.rows = 70'000, .groups = 3, .axes = 3}.positions();
        SomGuide guide = guideOf(rows, 3);
        guide.segmentOfRow[7] = 3;
        QVERIFY(holdsSegments(trainGuided(rows.samples(), guide, {5, 5}), guide.segmentOfRow));
    }

    void rowsStayInTheirTerritory() {
        const Positions rows = PlantedGroups{.spread = 0.5F}.positions();
        const SomGuide guide = guideOf(rows);
        Samples samples = rows.samples();
        std::ranges::fill(samples.means.row(0), std::nanf(""));
        samples.means(1, 2) = std::nanf("");
        const GuidedMap guided = trainGuided(samples, guide, {10, 10, Grid::Hex});
        QCOMPARE(guided.map.codebook.cols(), rows.axes());
        QCOMPARE(guided.map.cellOfRow[0], noIndex);
        const std::vector<Point> means = guided.meanPositions(samples, guide.segmentOfRow);
        for (std::size_t row = 1; row < 40; ++row) {
            const Index segment = guide.segmentOfRow[row];
            const std::vector<float> posterior = guided.posterior(samples, row, segment);
            const float inside =
                std::inner_product(posterior.begin(), posterior.end(), guided.segmentOfCell.begin(), 0.0F, std::plus(),
                                   [segment](float chance, Index owner) { return owner == segment ? chance : 0; });
            QCOMPARE_GT(inside, 0.999F);
            QCOMPARE(guided.segmentOfCell[guided.map.cellOfRow[row]], segment);
            QCOMPARE_LT(std::abs(guided.map.meanPosition(posterior).x - means[row].x), 0.01);
        }
    }

    void threadsChangeNothing() {
        const Positions rows = PlantedGroups{.rows = 3000, .spread = 1}.positions();
        const SomGuide guide = guideOf(rows, 7);
        const auto run = [&] {
            const GuidedMap guided = trainGuided(rows.samples(), guide, {14, 15, Grid::Hex});
            return std::tuple(guided.map.codebook, guided.map.cellOfRow, guided.segmentOfCell);
        };
        QVERIFY(onThreads(1, run) == onThreads(5, run));
    }
};

QTEST_APPLESS_MAIN(GuidedSomTest)
#include "guided_som_test.moc"
