#include "core/explore/regions.h"

#include <QTest>

#include <numeric>
#include <random>

using namespace hazemap;

namespace {

struct Cells {
    Lattice lattice;
    Matrix<float> features;
    std::vector<float> weights;
};

Cells randomCells(Lattice lattice, double emptyShare, unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<float> uniform;
    Cells cells{lattice, {lattice.size(), 3}, std::vector<float>(lattice.size())};
    std::ranges::generate(cells.features.values(), [&] { return uniform(random); });
    std::ranges::generate(cells.weights,
                          [&] { return uniform(random) < emptyShare ? 0 : static_cast<float>(1 + random() % 20); });
    return cells;
}

double sumOfSquares(const Cells& cells, const std::vector<Index>& groupOf) {
    Matrix<double> sums(groupOf.size(), cells.features.cols());
    std::vector<double> weights(groupOf.size());
    for (Index cell = 0; cell < groupOf.size(); ++cell) {
        weights[groupOf[cell]] += cells.weights[cell];
        for (std::size_t j = 0; j < sums.cols(); ++j) {
            sums(groupOf[cell], j) += double{cells.weights[cell]} * cells.features(cell, j);
        }
    }
    double total = 0;
    for (Index cell = 0; cell < groupOf.size(); ++cell) {
        for (std::size_t j = 0; j < sums.cols(); ++j) {
            const double apart = cells.features(cell, j) - sums(groupOf[cell], j) / weights[groupOf[cell]];
            total += cells.weights[cell] * apart * apart;
        }
    }
    return total;
}

/// Tries every merge of two groups that touch.
std::vector<Index> bestMerge(const Cells& cells, const std::vector<Index>& groupOf) {
    std::vector<Index> best;
    for (Index cell = 0; cell < groupOf.size(); ++cell) {
        for (const Index other : cells.lattice.neighbours(cell)) {
            std::vector<Index> merged = groupOf;
            std::ranges::replace(merged, groupOf[other], groupOf[cell]);
            if (merged != groupOf && (best.empty() || sumOfSquares(cells, merged) < sumOfSquares(cells, best))) {
                best = merged;
            }
        }
    }
    return best;
}

bool isOnePatch(const Lattice& lattice, const std::vector<Index>& cells) {
    std::vector<Index> reached{cells.front()};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Index other : lattice.neighbours(reached[next])) {
            if (std::ranges::binary_search(cells, other) && std::ranges::count(reached, other) == 0) {
                reached.push_back(other);
            }
        }
    }
    return reached.size() == cells.size();
}

} // namespace

class RegionsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachMergeIsTheCheapestBetweenNeighbours() {
        for (const Lattice lattice : {Lattice{5, 6}, Lattice{4, 7, Grid::Hex, Topology::Torus}}) {
            const Cells cells = randomCells(lattice, 0, 1);
            const RegionTree tree(lattice, cells.features, cells.weights);
            std::vector<Index> groupOf(lattice.size());
            std::iota(groupOf.begin(), groupOf.end(), 0);
            for (Index count = lattice.size() - 1; count > 0; --count) {
                groupOf = bestMerge(cells, groupOf);
                QCOMPARE(sumOfSquares(cells, tree.cut(count).regionOfCell), sumOfSquares(cells, groupOf));
            }
        }
    }

    void regionsAreOccupiedPatchesInOrderOfSize() {
        unsigned seed = 0;
        for (const Lattice lattice :
             {Lattice{9, 8, Grid::Hex}, Lattice{7, 7, Grid::Rect, Topology::Cylinder},
              Lattice{5, 5, Grid::Rect, Topology::Ring}, Lattice{5, 5, Grid::Rect, Topology::Hub}}) {
            const Cells cells = randomCells(lattice, 0.6, ++seed);
            const RegionTree tree(lattice, cells.features, cells.weights);
            QCOMPARE(tree.maxCount(), lattice.size() - std::ranges::count(cells.weights, 0.0F));
            QCOMPARE(tree.cut(1000).size(), tree.maxCount());
            for (Index count = 1; count <= tree.maxCount(); ++count) {
                const Regions regions = tree.cut(count);
                QCOMPARE(regions.size(), count);
                QVERIFY(std::ranges::is_sorted(regions.weights, std::greater()) && regions.weights.back() > 0);
                for (Index region = 0; region < count; ++region) {
                    QVERIFY(isOnePatch(lattice, regions.cellsOf(region)));
                }
            }
        }
    }

    void theBorderRunsAlongTheLargestStepBetweenEmptyCells() {
        Matrix<float> features(6, 1);
        std::ranges::copy(std::array{0.0F, 1.0F, 2.0F, 3.0F, 9.0F, 10.0F}, features.values().begin());
        const Regions regions = RegionTree({1, 6}, features, std::array{1.0F, 0.0F, 0.0F, 0.0F, 0.0F, 5.0F}).cut(2);
        QCOMPARE(regions.regionOfCell, (std::vector<Index>{1, 1, 1, 1, 0, 0}));
    }

    void aMapWithoutMembersIsOneRegion() {
        const Cells cells = randomCells({3, 3}, 2, 1);
        QCOMPARE(RegionTree(cells.lattice, cells.features, cells.weights).cut(4).regionOfCell,
                 std::vector<Index>(9, 0));
        QCOMPARE(RegionTree().cut(4).size(), 0U);
    }
};

QTEST_APPLESS_MAIN(RegionsTest)
#include "regions_test.moc"
