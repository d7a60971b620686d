#include "core/data/dataset.h"
#include "core/data/memory.h"

#include <QTest>

#include <QTemporaryDir>
#include <fstream>
#include <random>
#include <sstream>

using namespace hazemap;

class ContainersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theLowestLimitOfNestedControlGroupsCounts() {
        const QTemporaryDir mount;
        const std::filesystem::path root = mount.path().toStdString();
        std::filesystem::create_directories(root / "user/job");
        std::ofstream(root / "user/memory.max") << "5000\n";
        std::ofstream(root / "user/job/memory.max") << "max\n";
        std::istringstream groups("0::/user/job\n");
        QCOMPARE(controlGroupLimit(groups, root), 5000U);
    }

    void idsAreComparedAsText() {
        const StringList ids{"007", "7", ""};
        QCOMPARE(ids.findAll({"7", "07", "007", ""}), (std::vector<Index>{1, noIndex, 0, 2}));
        QCOMPARE(ids.find("7"), 1U);
        QCOMPARE(StringList::numbered(2), (StringList{"1", "2"}));
    }

    void invertingListsEachGroupsPositions() {
        const Groups groups = Groups::invert(std::vector<Index>{2, 0, noIndex, 2}, 4);
        QCOMPARE(groups.offsets, (std::vector<Offset>{0, 1, 1, 3, 3}));
        QCOMPARE(groups.entries, (std::vector<Index>{1, 0, 3}));
    }

    void transposingSwapsRowsAndColumns() {
        std::mt19937 random(1);
        SparseRows matrix{.columnCount = 9};
        for (Index row = 0; row < 14; ++row) {
            for (Index column = 0; column < 9; ++column) {
                if (random() % 3 == 0) {
                    matrix.add(column, static_cast<float>(100 * row + column));
                }
            }
            matrix.endRow();
        }
        const SparseRows flipped = matrix.transposed();
        for (Index row = 0; row < 9; ++row) {
            for (std::size_t entry = 0; entry < flipped.sizeOf(row); ++entry) {
                QCOMPARE(flipped.valuesOf(row)[entry], static_cast<float>(100 * flipped.columnsOf(row)[entry] + row));
            }
        }
        QCOMPARE(flipped.transposed(), matrix);
    }

    void aRowWithoutALabelShowsItsId() {
        const Entities items{.ids = {"1", "2"}, .labels = {"First", ""}};
        QCOMPARE(items.label(0), "First");
        QCOMPARE(items.label(1), "2");
    }
};

QTEST_APPLESS_MAIN(ContainersTest)
#include "containers_test.moc"
