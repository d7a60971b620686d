#include "core/explore/attribute_traits.h"

#include <QTest>

#include <cmath>
#include <numeric>

using namespace hazemap;

namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

std::vector<Index> rowsFrom(Index first, Index count) {
    std::vector<Index> rows(count);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

/// Of 1,000 films, the first 100 are horror and recent. Every other one is drama. Nothing is known of the last 100.
Entities films() {
    Attribute genre{.name = "genre", .levels = {"Drama", "Horror", "Comedy"}};
    Attribute released{.name = "released"};
    for (Index row = 0; row < 1000; ++row) {
        std::vector<Index> levels;
        if (row < 900) {
            levels = {row % 2 == 0 ? 0U : 2U};
        }
        if (row < 100) {
            levels.push_back(1);
        }
        genre.levelsOfRow.add(levels);
        released.numbers.push_back(row >= 900 ? gap : 1e12 + row % 10 + (row < 100 ? 5 : 0));
    }
    return {.ids = StringList::numbered(1000), .attributes = {genre, released}};
}

} // namespace

class AttributeTraitsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void largeSamplesScoreTheirDivergence() {
        QCOMPARE_LT(std::abs(shareScore({5e8, 1e9}, {1e8, 1e9}) - 0.5 * std::log(5 * 0.5 / 0.9)), 1e-3);
        QCOMPARE_LT(std::abs(meanScore({1e8, 2e8, 5e8}, {1e14, 0, 1e14}) - 2), 1e-2);
        QCOMPARE(shareScore({1e8, 1e9}, {5e8, 1e9}), 0.0);
    }

    void smallSamplesAreDoubted() {
        QCOMPARE(shareScore({1, 1}, {0, 1e6}), 0.0);
        QCOMPARE(shareScore({2, 3}, {500, 1000}), 0.0);
        QCOMPARE(shareScore({5, 5}, {0, 0}), 0.0);
        QCOMPARE_GT(shareScore({6, 9}, {100, 1600}), 0.0);
        QCOMPARE_GT(shareScore({60, 90}, {100, 1600}), shareScore({6, 9}, {100, 1600}));
        const ValueSums standard{1e4, 0, 1e4};
        QCOMPARE(meanScore({1, 50, 2500}, standard), 0.0);
        QCOMPARE(meanScore({3, 50, 2500}, standard), 0.0); // 0, 0 and 50
        QCOMPARE_GT(meanScore({3, 9, 27}, standard), 0.0);
        QCOMPARE(meanScore({3, 0.1 + 0.1 + 0.1, 0.03}, {10, 1, 0.1}), 0.0);
    }

    void findsWhatSetsRowsApartAndNothingElse() {
        const auto inside = rowsFrom(0, 100);
        const auto traits = attributeTraits(films(), {inside}, 9);
        QCOMPARE(traits.size(), 2U);
        QVERIFY(traits[0].kind == Trait::Kind::Category && traits[0].group == "genre" && traits[0].name == "Horror");
        QVERIFY(traits[0].inside == 1 && traits[0].outside == 0);
        QVERIFY(traits[1].kind == Trait::Kind::High && traits[1].name == "released" && traits[1].index == 1);
        QVERIFY(traits[1].inside == 1e12 + 9.5 && traits[1].outside == 1e12 + 4.5);
        QCOMPARE(attributeTraits(films(), {inside}, 1).size(), 1U);
    }

    void nothingSetsApartOneRowNoRowOrAllRows() {
        for (const Index count : {0U, 1U, 1000U}) {
            QVERIFY(attributeTraits(films(), {rowsFrom(0, count)}, 9).empty());
        }
    }

    void comparesWithASecondSet() {
        const auto older = rowsFrom(100, 100);
        QVERIFY(attributeTraits(films(), {older, rowsFrom(200, 100)}, 9).empty());
        const auto traits = attributeTraits(films(), {older, rowsFrom(0, 100)}, 9);
        QVERIFY(traits.size() == 1 && traits[0].kind == Trait::Kind::Low);
    }

    void findsTheColumnThatDiffers() {
        Table table{.columns = {"same", "lower", "empty"}, .values = {40000, 3, gap}};
        for (Index row = 0; row < 40000; ++row) {
            table.values(row, 0) = row % 4;
            table.values(row, 1) = row % 2 == 0 ? gap : (row < 400 ? -3 : 1);
        }
        const auto traits = columnTraits(table.values, table.columns, {rowsFrom(0, 400)}, 9);
        QCOMPARE(traits.size(), 1U);
        QVERIFY(traits[0].kind == Trait::Kind::Low && traits[0].name == "lower" && traits[0].index == 1);
        QVERIFY(traits[0].inside == -3 && traits[0].outside == 1);
    }

    void cellsAverageWhatIsKnown() {
        Groups members;
        members.add(rowsFrom(0, 100));
        members.add(std::array{100U, 102U, 103U, 950U});
        members.add(std::array{951U});
        members.add(rowsFrom(200, 600));
        const Attribute genre = films().attributes[0];
        const auto shares = sharePerCell(genre, 0, members);
        QVERIFY(shares[0] == 0.5F && shares[1] == 2.0F / 3 && std::isnan(shares[2]));
        const auto levels = distinctiveLevelPerCell(genre, members);
        QVERIFY(levels[0] == 1 && levels[1] == 0 && levels[2] == noIndex);
        const auto means = meanPerCell({.numbers = {1, gap, 4, gap}}, Groups::invert(std::array{0U, 0U, 0U, 1U}, 2));
        QVERIFY(means[0] == 2.5F && std::isnan(means[1]));
    }
};

QTEST_APPLESS_MAIN(AttributeTraitsTest)
#include "attribute_traits_test.moc"
