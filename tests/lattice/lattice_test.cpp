#include "core/lattice/lattice.h"

#include <QTest>

#include <cmath>

using namespace hazemap;

namespace {

double area(const std::vector<Point>& corners) {
    double twice = 0;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const Point a = corners[corner];
        const Point b = corners[(corner + 1) % corners.size()];
        twice += a.x * b.y - b.x * a.y;
    }
    return twice / 2;
}

} // namespace

class LatticeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void neighboursAreTheCellsAtDistanceOne() {
        for (const Grid grid : {Grid::Rect, Grid::Hex}) {
            for (const Topology topology : {Topology::Sheet, Topology::Cylinder, Topology::Torus}) {
                for (const Index cols : {1U, 2U, 5U}) {
                    const Lattice lattice{4, cols, grid, topology};
                    for (Index cell = 0; cell < lattice.size(); ++cell) {
                        std::vector<Index> expected;
                        for (Index other = 0; other < lattice.size(); ++other) {
                            if (std::abs(lattice.squaredDistance(cell, other) - 1) < 1e-9) {
                                expected.push_back(other);
                            }
                        }
                        QCOMPARE(lattice.neighbours(cell), expected);
                    }
                }
            }
        }
    }

    void aTorusHasNoEdge() {
        QCOMPARE((Lattice{4, 5, Grid::Hex, Topology::Torus}.neighbours(0)), (std::vector<Index>{1, 4, 5, 9, 15, 19}));
        QCOMPARE((Lattice{4, 5, Grid::Rect, Topology::Torus}.neighbours(0)), (std::vector<Index>{1, 4, 5, 15}));
        QCOMPARE((Lattice{4, 5, Grid::Rect, Topology::Cylinder}.neighbours(0)), (std::vector<Index>{1, 4, 5}));
    }

    void onlyRectangularDiagonalsAreAdjacent() {
        QVERIFY((Lattice{3, 3, Grid::Rect}.adjacent(0, 4)));
        QVERIFY(!(Lattice{3, 3, Grid::Hex}.adjacent(0, 4)));
        QVERIFY(!(Lattice{3, 3, Grid::Rect}.adjacent(0, 2)));
    }

    void theHubTouchesEveryCellOfItsRim() {
        const Lattice hub{2, 3, Grid::Rect, Topology::Hub};
        QCOMPARE(hub.neighbours(0), (std::vector<Index>{1, 2, 3, 4, 5}));
        QCOMPARE(hub.neighbours(5), (std::vector<Index>{0, 1, 4}));
        QCOMPARE((Lattice{2, 3, Grid::Rect, Topology::Ring}.neighbours(0)), (std::vector<Index>{1, 5}));
    }

    void theCellsOfADiscHaveAboutEqualArea() {
        const Lattice disc{20, 20, Grid::Rect, Topology::Disc};
        for (Index cell = 0; cell < disc.size(); ++cell) {
            QVERIFY(std::abs(area(disc.outline(cell)) - 1) < 0.12);
        }
    }
};

QTEST_APPLESS_MAIN(LatticeTest)
#include "lattice_test.moc"
