#include "core/data/indices.h"
#include "core/segments/agreement.h"
#include "core/segments/segments.h"
#include "tests/segments/planted_groups.h"

#include <QTest>

#include <numeric>

using namespace hazemap;
using namespace hazemap::test;

namespace {

Segments segmentsOf(const Positions& rows, const SegmentOptions& options = {}) {
    return findSegments(rows, {}, options);
}

bool sharesAddUp(const Segments& segments) {
    return std::abs(std::reduce(segments.shares.begin(), segments.shares.end()) - 1) < 1e-4;
}

} // namespace

class SegmentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreementMatchesCountingPairs() {
        std::mt19937 random(1);
        std::vector<Index> one(200);
        std::vector<std::vector<Index>> others(1);
        for (Index& label : one) {
            label = static_cast<Index>(random() % 5);
            others[0].push_back(static_cast<Index>(random() % 4 == 0 ? random() % 5 : (label + 1) % 5));
        }
        const Agreement agreement(one, others, std::vector(one.size(), 1.0F), 5);
        QCOMPARE_LT(std::abs(agreement.randIndex - naiveRandIndex(one, others[0])), 1e-9);
        QCOMPARE_LT(std::abs(agreement.movedShare - 0.2), 0.07);
    }

    void findsAsManySegmentsAsClearGroups() {
        for (const std::size_t groups : {2, 3, 5, 6, 9, 12}) {
            const Positions rows = PlantedGroups{.groups = groups}.positions();
            const Segments segments = segmentsOf(rows);
            QVERIFY(segments.consistent() && sharesAddUp(segments));
            QCOMPARE(segments.size(), groups);
            QCOMPARE_GT(purity(segments.assign(rows).segments, groups), 0.99);
            QCOMPARE_GT(std::ranges::min(segments.stabilities), 0.95F);
            QVERIFY(std::ranges::is_sorted(segments.shares, std::greater()));
        }
    }

    void oneCloudGivesSegmentsThatDoNotRepeat() {
        const Segments segments = segmentsOf(PlantedGroups{.groups = 1}.positions());
        QCOMPARE_GE(segments.size(), 6U);
        QCOMPARE_LT(segments.agreement, 0.5F);
    }

    void weightsCountAsCopies() {
        Positions rows = PlantedGroups{.groups = 3}.positions();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows.weights[row] = static_cast<float>(row % 3 * 2);
        }
        const Segments segments = segmentsOf(rows, {.count = 2});
        QCOMPARE_LT(std::abs(segments.shares[0] - 2.0 / 3), 1e-4);
        const Membership membership = segments.assign(rows);
        QCOMPARE(membership.segments[2], 0U);
        QCOMPARE(membership.certainties[0], segments.shares[membership.segments[0]]);
    }

    void certaintyFallsAtBordersAndWithVariance() {
        const Segments segments = segmentsOf(PlantedGroups{.groups = 2}.positions());
        Positions rows(3, segments.centres.cols());
        rows.weights = {1, 1, 1};
        rows.variances = {0.1F, 100, 0.1F};
        for (std::size_t axis = 0; axis < rows.axes(); ++axis) {
            rows.means(0, axis) = rows.means(1, axis) = segments.centres(0, axis);
            rows.means(2, axis) = (segments.centres(0, axis) + segments.centres(1, axis)) / 2;
        }
        const std::vector<float> certainties = segments.assign(rows).certainties;
        QCOMPARE_GT(certainties[0], 0.99F);
        QVERIFY(certainties[1] > 0.55F && certainties[1] < 0.95F);
        QCOMPARE_LT(std::abs(certainties[2] - 0.5F), 0.01F);
    }

    void threadsChangeNothing() {
        const Positions rows = PlantedGroups{.rows = 5000, .spread = 0.7F}.positions();
        const auto run = [&] {
            const Segments segments = segmentsOf(rows);
            return std::pair(segments, segments.assign(rows));
        };
        QVERIFY(onThreads(1, run) == onThreads(5, run));
    }

    void aNewSeedKeepsThePlane() {
        const Positions rows = PlantedGroups{.rows = 25'000, .spread = 1}.positions();
        const auto placesFor = [&](std::uint64_t seed) {
            return segmentsOf(rows, {.count = 7, .seed = seed}).planePositions(rows);
        };
        const std::vector<Point> first = placesFor(1);
        for (const std::uint64_t seed : {2, 3}) {
            const std::vector<Point> other = placesFor(seed);
            const double apart = std::inner_product(first.begin(), first.end(), other.begin(), 0.0, std::plus(),
                                                    [](Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); });
            QCOMPARE_LT(apart / static_cast<double>(rows.size()), 0.15);
        }
    }

    void continuingKeepsTheNumbers() {
        const Positions before = PlantedGroups{.groups = 8}.positions();
        const Segments old = segmentsOf(before, {.count = 8});
        const Membership was = old.assign(before);
        // Other draws, in a mirrored space, with a third of the rows new.
        Positions after = PlantedGroups{.rows = 900, .groups = 8, .seed = 2}.positions();
        std::ranges::transform(after.means.values(), after.means.values().begin(), std::negate());
        std::vector<Index> parts = was.segments;
        parts.resize(after.size(), noIndex);
        const Segments continued = continueSegments(after, {}, old, parts);
        QVERIFY(continued.consistent() && sharesAddUp(continued));

        const std::vector<Index> now = continued.assign(after).segments;
        for (std::size_t row = 0; row < now.size(); ++row) {
            QCOMPARE(now[row], was.segments[row % 8]);
        }
    }

    void movesAreCounted() {
        const SegmentMoves moves =
            movesBetween(std::vector<Index>{0, 0, 1, 2, 2, 2, noIndex}, std::vector<Index>{0, 0, 1, 0, 1, 2, 2}, 3);
        QCOMPARE(moves.moved, (std::vector<Index>{3, 4}));
        QCOMPARE(moves.dissolved, std::vector<Index>{2});
        QVERIFY(moves.counts(0, 0) == 2 && moves.counts(2, 1) == 1 && moves.counts(1, 2) == 0);
    }

    void tinyDataGetsFewSegments() {
        for (const std::size_t size : {0, 1, 2, 4, 9, 17, 26}) {
            const Positions rows = PlantedGroups{.rows = size, .groups = 1, .axes = size < 5 ? 1U : 3U}.positions();
            const Segments segments = segmentsOf(rows);
            QVERIFY(segments.consistent());
            QCOMPARE_LE(segments.size(), std::max<std::size_t>(2, size / 5));

            QCOMPARE(segmentsOf(rows, {.count = 100}).size(), std::max<std::size_t>(size, 1));
        }
    }

    void identicalRowsAreOneSegment() {
        for (const float weight : {0.0F, 1.0F}) {
            Positions rows(50, 3);
            std::ranges::fill(rows.means.values(), 0.3F);
            std::ranges::fill(rows.weights, weight);
            const Segments segments = segmentsOf(rows);
            QVERIFY(segments.consistent());
            QCOMPARE(segments.size(), 1U);

            QVERIFY(std::isfinite(segments.planePositions(rows)[0].x));
        }
    }

    void aStoppedSearchIsConsistent() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY(segmentsOf(PlantedGroups{}.positions(), {.stop = source.get_token()}).consistent());
    }
};

QTEST_APPLESS_MAIN(SegmentsTest)
#include "segments_test.moc"
