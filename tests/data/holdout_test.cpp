#include "core/data/holdout.h"
#include "core/data/indices.h"
#include "tests/support/planted_ratings.h"

#include <QTest>

#include <set>

using namespace hazemap;

namespace {

bool strictlyAscending(const auto& values) {
    return std::ranges::adjacent_find(values, std::greater_equal()) == values.end();
}

/// The users and items that have a rating outside `gone`.
std::pair<std::set<Index>, std::set<Index>> stillRated(const SparseRows& byUser, std::span<const Offset> gone) {
    std::pair<std::set<Index>, std::set<Index>> rated;
    for (Index user = 0; user < byUser.rowCount(); ++user) {
        for (Offset entry = byUser.offsets[user]; entry < byUser.offsets[user + 1]; ++entry) {
            if (!std::ranges::binary_search(gone, entry)) {
                rated.first.insert(user);
                rated.second.insert(byUser.columns[entry]);
            }
        }
    }
    return rated;
}

SparseRows full(Index users, Index items) {
    SparseRows ratings{.columnCount = items};
    for (Index user = 0; user < users; ++user) {
        for (Index item = 0; item < items; ++item) {
            ratings.add(item, static_cast<float>(10 * user + item));
        }
        ratings.endRow();
    }
    return ratings;
}

} // namespace

class HoldoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesTheShareAskedForAndFollowsTheSeed() {
        const SparseRows ratings = full(100, 50);
        const auto held = holdOutRatings(ratings, {}, {.fraction = 0.1});
        QCOMPARE(held.size(), 500U);
        QVERIFY(strictlyAscending(held));
        QVERIFY(held[250] > 2200 && held[250] < 2800);
        QCOMPARE(holdOutRatings(ratings, {}, {.fraction = 0.1}), held);
        QVERIFY(holdOutRatings(ratings, {}, {.fraction = 0.1, .seed = 2}) != held);
        QVERIFY(holdOutRatings(ratings, {}, {.fraction = 0}).empty());
    }

    void leavesEveryUserAndItemARatingAfterTwoSplits() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const SparseRows ratings =
                test::plantedRatings({.users = 60, .items = 80, .ratingsPerUser = 4, .seed = seed});
            const HoldoutOptions options{.fraction = seed % 2 == 0 ? 0.2 : 0.9, .seed = seed};
            std::vector<Offset> held = holdOutRatings(ratings, {}, options);
            QVERIFY(!held.empty());
            const auto second = holdOutRatings(ratings, {}, {.fraction = 0.5, .seed = seed + 100}, held);
            held.insert(held.end(), second.begin(), second.end());
            std::ranges::sort(held);
            QVERIFY(strictlyAscending(held));
            QVERIFY(stillRated(ratings, held) == stillRated(ratings, {}));
        }
        QVERIFY(holdOutRatings(full(1, 30), {}, {.fraction = 0.5}).empty());
    }

    void byTimeTakesTheLatestRatings() {
        const SparseRows ratings = full(3, 3);
        const std::vector<std::uint32_t> times{1, 900'000, 7, 900'001, 2, 5, 4'000'000'000, 6, 3};
        const auto held = holdOutRatings(ratings, times, {.fraction = 0.45, .by = HoldoutBy::Time});
        QCOMPARE(held, (std::vector<Offset>{1, 2, 3, 6}));
        QCOMPARE(ratingsAt(ratings, held), (std::vector<Rating>{{0, 1, 1}, {0, 2, 2}, {1, 0, 10}, {2, 0, 20}}));
    }

    void equalTimesStillGiveTheShare() {
        const std::vector<std::uint32_t> times(100, 42);
        QCOMPARE(holdOutRatings(full(10, 10), times, {.fraction = 0.2, .by = HoldoutBy::Time}).size(), 20U);
    }

    void rowsOfAVisitorStayTogether() {
        std::vector<Index> visitorOf(600, noIndex);
        for (Index row = 0; row < 500; ++row) {
            visitorOf[row] = row % 100;
        }
        const auto held = holdOutRows(600, {.fraction = 0.2}, visitorOf);
        QVERIFY(strictlyAscending(held));
        QVERIFY(held.size() >= 120 && held.size() < 125);
        for (const Index row : held) {
            QVERIFY(row >= 500 || std::ranges::binary_search(held, (row + 100) % 500));
        }
    }

    void byTimeTakesTheVisitorsWhoCameLast() {
        const std::vector<Index> visitorOf{0, 1, 0, 2, 2, 3};
        const std::vector<double> times{1, 2, 99, 5, 6, std::nan("")};
        QCOMPARE(holdOutRows(6, {.fraction = 0.33, .by = HoldoutBy::Time}, visitorOf, times),
                 (std::vector<Index>{3, 4}));
    }

    void neverTakesEveryRow() {
        QCOMPARE(holdOutRows(5, {.fraction = 1}).size(), 4U);
        QVERIFY(holdOutRows(4, {.fraction = 0.5}, std::vector<Index>(4, 7)).empty());
        QCOMPARE(otherRows(5, std::vector<Index>{0, 3}), (std::vector<Index>{1, 2, 4}));
    }
};

QTEST_APPLESS_MAIN(HoldoutTest)
#include "holdout_test.moc"
