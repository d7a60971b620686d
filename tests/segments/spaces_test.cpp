#include "core/data/indices.h"
#include "core/factors/fold_in.h"
#include "core/segments/content_space.h"
#include "core/segments/k_means.h"
#include "core/segments/rating_space.h"
#include "core/segments/table_space.h"
#include "tests/segments/planted_groups.h"
#include "tests/support/movielens.h"
#include "tests/support/planted_choices.h"
#include "tests/support/planted_sequences.h"
#include "tests/support/trained_factors.h"

#include <QTest>

using namespace hazemap;
using namespace hazemap::test;

namespace {

/// Who rates what is random, so only the stars tell the tastes apart. User u has taste `u % tastes`.
SparseRows starsOfTastes(Index tastes, double density) {
    std::mt19937 random(3);
    std::normal_distribution<float> normal;
    Matrix<float> likes(tastes, 120);
    std::ranges::generate(likes.values(), [&] { return 3 + normal(random); });
    SparseRows rows{.columnCount = 120};
    for (Index user = 0; user < 600; ++user) {
        for (Index item = 0; item < rows.columnCount; ++item) {
            if (std::bernoulli_distribution(density)(random)) {
                rows.add(item, std::clamp(std::round(likes(user % tastes, item) + 0.6F * normal(random)), 1.0F, 5.0F));
            }
        }
        rows.endRow();
    }
    return rows;
}

/// Visit v stays in section `v % sections`, whose pages are hardly ever seen twice.
Sequences visitsToSections(std::size_t sections) {
    std::mt19937 random(1);
    Sequences data;
    for (std::size_t visit = 0; visit < 420; ++visit) {
        addSequence(data, "/s" + std::to_string(visit % sections) + "/" + std::to_string(random() % 300) + ".html");
    }
    return data;
}

std::vector<Index> segmentOfEach(const Positions& rows, const Resamples& resamples, std::uint64_t seed = 1) {
    return findSegments(rows, resamples, {.seed = seed}).assign(rows).segments;
}

Membership membershipOf(const ContentRows& rows) {
    const ContentFit fit = fitContentSpace(rows);
    return fit.space.assign(rows, findSegments(fit.distinct, fit.resamples));
}

bool isFinite(const Positions& rows) {
    return std::ranges::all_of(rows.means.values(), [](float value) { return std::isfinite(value); });
}

} // namespace

class SpacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void choicesFindPlantedTastes() {
        const SparseRows plays = PlantedChoices{.meanDraws = 40}.amounts();
        const RatingFit fit = fitRatingSpace({plays}, nullptr);
        QVERIFY(fit.space.consistent() && !fit.space.resemblesNoise);
        QCOMPARE_GT(purity(segmentOfEach(fit.space.placeUsers({plays}, {}), fit.users), 8), 0.97);
        QCOMPARE_GT(purity(segmentOfEach(fit.space.placeItems({plays}, {}), fit.items), 8), 0.97);
    }

    void opinionsCountWhereChoicesAreRandom() {
        for (const double density : {0.3, 0.9, 1.0}) {
            const SparseRows stars = starsOfTastes(6, density);
            const Factors factors = trainFactors(stars, {}, 0).factors;
            const RatingFit fit = fitRatingSpace({stars}, &factors);
            QVERIFY(fit.space.consistent() && !fit.space.resemblesNoise);
            QCOMPARE(fit.space.opinionShare, 1.0F);
            const Segments segments = findSegments(fit.space.placeUsers({stars}, factors.users), fit.users);
            QCOMPARE(segments.size(), 6U);
            const Positions newcomers = fit.space.placeUsers({stars}, foldIn(factors, stars));
            QCOMPARE_GT(purity(segments.assign(newcomers).segments, 6), 0.97);
            QCOMPARE(fitRatingSpace({stars}, &factors, {.basis = RatingBasis::Choices}).space.opinionShare, 0.0F);
            QCOMPARE(fitRatingSpace({stars}, &factors, {.basis = RatingBasis::Both}).space.opinionShare, 0.5F);
        }
    }

    void ratingsWithoutTastesResembleNoise() {
        for (const double density : {0.1, 0.7}) {
            const SparseRows stars = starsOfTastes(1, density);
            const Factors factors = trainFactors(stars, {}, 0).factors;
            QVERIFY(fitRatingSpace({stars}, &factors).space.resemblesNoise);
        }
    }

    void heldOutRatingsAreNotRead() {
        const SparseRows all = PlantedChoices{}.amounts();
        std::vector<Offset> heldOut;
        SparseRows kept{.columnCount = all.columnCount};
        for (std::size_t user = 0; user < all.rowCount(); ++user) {
            for (Offset entry = all.offsets[user]; entry < all.offsets[user + 1]; ++entry) {
                entry % 7 == 0 ? heldOut.push_back(entry) : kept.add(all.columns[entry], all.values[entry]);
            }
            kept.endRow();
        }
        const auto itemsOf = [](const ChoiceData& data) {
            return fitRatingSpace(data, nullptr).space.placeItems(data, {}).means;
        };
        QVERIFY(itemsOf({all, heldOut}) == itemsOf({kept}));
    }

    void parentsAreFolders() {
        const SymbolFeatures features = symbolFeatures({"/blog/2015/a?b=/c/d", "/blog/", "AC/DC/live"});
        QVERIFY(features.names ==
                StringList({"/blog/2015/a?b=/c/d", "/blog/", "AC/DC/live", "/blog/…", "/blog/2015/…"}));
        QCOMPARE(features.ofSymbol.entries, (std::vector<Index>{0, 3, 4, 1, 3, 2}));
    }

    void rarePagesFallIntoTheirSections() {
        const Sequences data = visitsToSections(7);
        const SymbolFeatures features = symbolFeatures(data.symbols);
        const ContentRows rows(data.events, features);
        const ContentFit fit = fitContentSpace(rows);
        const Segments segments = findSegments(fit.distinct, fit.resamples);
        const Membership membership = fit.space.assign(rows, segments);
        QCOMPARE(segments.size(), 7U);
        QCOMPARE(purity(membership.segments, 7), 1.0);
        QVERIFY(membership == segments.assign(fit.space.place(rows)));

        const Sequences later = sequencesOf({{"/s3/new.html", 1}, {"/elsewhere", 1}});
        const SymbolFeatures laterFeatures = symbolFeatures(later.symbols);
        const Positions placed = fit.space.place({later.events, laterFeatures});
        QCOMPARE(segments.assign(placed).segments[0], membership.segments[3]);
        QCOMPARE(placed.weights, (std::vector<float>{1, 0}));
    }

    void identicalVisitsAreMerged() {
        const Sequences data = sequencesOf({{"a b", 5}, {"b a", 2}, {"c", 3}, {"", 1}, {"d", 1}});
        const SymbolFeatures features = symbolFeatures(data.symbols);
        ContentOptions options{.heldOut = std::vector<bool>(data.events.size())};
        options.heldOut.back() = true;
        const ContentFit fit = fitContentSpace({data.events, features}, options);
        QCOMPARE(fit.rows, (std::vector<Index>{0, 7}));
        QCOMPARE(fit.distinct.weights, (std::vector<float>{7, 3}));
    }

    void documentsFallIntoTheirTopics() {
        std::mt19937 random(1);
        Sequences texts;
        for (std::size_t text = 0; text < 450; ++text) {
            std::string line;
            for (int word = 0; word < 10; ++word) {
                line += " common" + std::to_string(random() % 20);
                line += " topic" + std::to_string(text % 9 + 9 * (random() % 30));
            }
            addSequence(texts, line);
        }
        const Documents documents = asDocuments(texts);
        const SymbolFeatures features = symbolFeatures(documents.stems);
        QCOMPARE(purity(membershipOf({documents.counts, features}).segments, 9), 1.0);
    }

    void visitsWithoutPlacesResembleNoise() {
        Sequences data = plantSequences({.rows = 3000, .repeats = 0}).data;
        const SymbolFeatures features = symbolFeatures(data.symbols);
        QVERIFY(!fitContentSpace({data.events, features}).space.resemblesNoise);
        std::ranges::shuffle(data.events.entries, std::mt19937(1));
        QVERIFY(fitContentSpace({data.events, features}).space.resemblesNoise);
    }

    void tablesKeepTheirDistances() {
        for (const std::size_t columns : {5, 70}) {
            const Samples rows{PlantedGroups{.axes = columns}.positions().means};
            const TableSpace space = fitTableSpace(rows);
            QVERIFY(space.consistent());
            const Positions placed = space.place(rows);
            const float kept = squaredDistance(placed.means.row(0), placed.means.row(1)) /
                               squaredDistance(rows.means.row(0), rows.means.row(1));
            QVERIFY(kept > 0.9F && kept < 1.001F);
        }
    }

    void gapsWeakenARow() {
        Samples rows{PlantedGroups{.axes = 4}.positions().means};
        rows.means(0, 1) = std::nanf("");
        const Positions placed = fitTableSpace(rows).place(rows);
        QVERIFY(isFinite(placed));
        QCOMPARE(placed.weights[0], 0.75F);
        QCOMPARE_GT(placed.variances[0], placed.variances[1]);
    }

    void threadsChangeNothing() {
        const SparseRows stars = starsOfTastes(6, 0.3);
        const Factors factors = trainFactors(stars, {}, 0).factors;
        const Sequences visits = plantSequences({.rows = 5000, .side = 7}).data;
        const SymbolFeatures features = symbolFeatures(visits.symbols);
        const auto run = [&] {
            const RatingFit fit = fitRatingSpace({stars}, &factors, {.basis = RatingBasis::Both});
            return std::pair(findSegments(fit.space.placeItems({stars}, factors.items), fit.items),
                             membershipOf({visits.events, features}));
        };
        QVERIFY(onThreads(1, run) == onThreads(5, run));
    }

    void degenerateRatingsAreSound() {
        for (const auto& [users, items] : {std::pair<Index, Index>{1, 1}, {1, 9}, {9, 1}, {40, 30}}) {
            SparseRows same{.columnCount = items + 1};
            for (Index user = 0; user < users; ++user) {
                std::ranges::for_each(firstIndices(items), [&](Index item) { same.add(item, 3); });
                same.endRow();
            }
            same.endRow();
            const Factors factors = trainFactors(same, {}, 0).factors;
            for (const Factors* given : {&factors, static_cast<const Factors*>(nullptr)}) {
                const RatingFit fit = fitRatingSpace({same}, given);
                const Positions placed = fit.space.placeUsers({same}, factors.users);
                QVERIFY(fit.space.consistent() && isFinite(placed));
                QCOMPARE(placed.weights.back(), 0.0F);
                QVERIFY(findSegments(placed, fit.users).consistent());
                QVERIFY(findSegments(fit.space.placeItems({same}, factors.items), fit.items).consistent());
            }
        }
    }

    void degenerateVisitsAreSound() {
        for (const Sequences& data : {sequencesOf({{"a", 1}}), sequencesOf({{"a b", 90}}), sequencesOf({{"", 5}})}) {
            const SymbolFeatures features = symbolFeatures(data.symbols);
            QCOMPARE(membershipOf({data.events, features}).segments, std::vector<Index>(data.events.size()));
        }
        Sequences equals;
        for (int visit = 0; visit < 300; ++visit) {
            addSequence(equals, std::to_string(visit % 30));
        }
        const SymbolFeatures features = symbolFeatures(equals.symbols);
        QCOMPARE_GE(std::ranges::max(membershipOf({equals.events, features}).segments), 5U);
    }

    void movieLensSegmentsRepeat() {
        const std::vector<Rating> lines = movieLensLines("u.data");
        if (lines.empty()) {
            QSKIP("HAZEMAP_DATA is not set");
        }
        const auto usersWithout = [&](std::size_t tenth) {
            const MovieLensSplit split(lines, [tenth](std::size_t line) { return line % 10 == tenth; });
            const Factors factors = trainFactors(split.byUser, {}, 0).factors;
            const RatingFit fit = fitRatingSpace({split.byUser}, &factors, {.seed = tenth});
            return segmentOfEach(fit.space.placeUsers({split.byUser}, factors.users), fit.users, tenth);
        };
        QCOMPARE_GT(naiveRandIndex(usersWithout(1), usersWithout(2)), 0.8);
    }
};

QTEST_APPLESS_MAIN(SpacesTest)
#include "spaces_test.moc"
