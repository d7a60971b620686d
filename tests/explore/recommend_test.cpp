#include "core/data/indices.h"
#include "core/explore/favourites.h"
#include "core/explore/recommend.h"
#include "core/explore/taste.h"
#include "core/factors/fold_in.h"
#include "tests/support/planted_ratings.h"
#include "tests/support/trained_factors.h"

#include <QTest>

using namespace hazemap;

namespace {

std::vector<Index> itemsOf(const std::vector<ScoredItem>& list) {
    std::vector<Index> items(list.size());
    std::ranges::transform(list, items.begin(), &ScoredItem::item);
    return items;
}

std::vector<Index> range(Index first, Index last) {
    std::vector<Index> rows(last - first);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

/// Whether `chosen` are the unrated items with the highest scores, in order.
bool areBest(const std::vector<Index>& chosen, std::span<const Index> rated, Index items, const auto& scoreOf) {
    std::vector<double> scores;
    for (const Index item : otherRows(items, rated)) {
        scores.push_back(scoreOf(item));
    }
    std::ranges::sort(scores, std::greater());
    scores.resize(chosen.size());
    return std::ranges::equal(chosen, scores, [&](Index item, double expected) {
        return !std::ranges::binary_search(rated, item) && std::abs(scoreOf(item) - expected) < 1e-4;
    });
}

/// The first 100 users love items 0 to 9 and dislike items 10 to 19; the other 100 feel the opposite. All love 20
/// to 29.
Ratings twoCamps() {
    Ratings ratings{.users = {StringList::numbered(200)}, .items = {StringList::numbered(30)}};
    ratings.byUser.columnCount = 30;
    for (Index user = 0; user < 200; ++user) {
        for (Index item = 0; item < 30; ++item) {
            const bool loved = item >= 20 || (item < 10) == (user < 100);
            if (randomBits(1, user * 30 + item) % 3 != 0) {
                ratings.byUser.add(item, (loved ? 4.5F : 1.5F) + 0.5F * randomSigned(2, user * 30 + item));
            }
        }
        ratings.byUser.endRow();
    }
    return ratings;
}

} // namespace

class RecommendTest : public QObject {
    Q_OBJECT

    SparseRows ratings_ = test::plantedRatings({.users = 203, .ratingsPerUser = 30});
    Factors factors_ = test::trainFactors(ratings_, {.components = 5}).factors;
    Ratings camps_ = twoCamps();
    Factors campFactors_ = test::trainFactors(camps_.byUser).factors;

private Q_SLOTS:
    void theHighestRatedAndTheNextQuestionEqualAFullSort() {
        for (Index user = 0; user < 203; user += 10) {
            const FactorView belief = factors_.users[user];
            const auto rated = ratings_.columnsOf(user);
            QVERIFY(areBest(itemsOf(highestRated(factors_, belief, rated, 10)), rated, 200,
                            [&](Index item) { return predict(factors_, user, item).mean; }));
            QVERIFY(areBest(itemsOf(nextQuestions(factors_, belief, rated, std::vector<float>(200, 2), 3)), rated, 200,
                            [&](Index item) {
                                double doubt = 0;
                                for (std::size_t k = 0; k < factors_.components(); ++k) {
                                    doubt += std::pow(factors_.items.means(item, k), 2) * belief.variances[k];
                                }
                                return 2 * doubt;
                            }));
        }
    }

    void listsEndWhenTheUnratedItemsDo() {
        const auto rated = ratings_.columnsOf(0);
        const auto all = itemsOf(highestRated(factors_, factors_.users[0], rated, 5000));
        QVERIFY(std::ranges::is_permutation(all, otherRows(200, rated)));
        QVERIFY(highestRated(factors_, factors_.users[0], rated, 0).empty());
        QVERIFY(highestRated(factors_, factors_.users[0], range(0, 200), 5).empty());
    }

    void aNewUserJoinsTheirCamp() {
        const std::vector<Index> rated{0, 1, 10};
        const FactorRow fan = foldIn(campFactors_, rated, std::vector<float>{5, 4, 1});
        const FactorRow critic = foldIn(campFactors_, rated, std::vector<float>{1, 2, 5});
        QVERIFY(predict(campFactors_, fan, campFactors_.items[2]).mean > 4);
        QVERIFY(predict(campFactors_, critic, campFactors_.items[2]).mean < 2);
    }

    void affinityOfChoicesIsTheDifferenceInShares() {
        const SparseRows chosen{3, {0, 2, 3, 4}, {0, 1, 0, 2}, {1, 1, 1, 1}};
        QCOMPARE(affinity(chosen, Side::Users, range(0, 2)), (std::vector<float>{1, 0.5, -1}));
        QCOMPARE(affinity(chosen, Side::Items, range(0, 1)), (std::vector<float>{0.5, 1, -0.5}));
    }

    void affinityIsTheDifferenceInRatings() {
        const auto ofItems = affinity(campFactors_, Side::Users, range(0, 100));
        QVERIFY(std::abs(ofItems[0] - 3) < 0.2 && std::abs(ofItems[10] + 3) < 0.2 && std::abs(ofItems[20]) < 0.2);
        const auto ofUsers = affinity(campFactors_, Side::Items, range(0, 10), range(10, 20));
        QVERIFY(std::abs(std::accumulate(ofUsers.begin(), ofUsers.begin() + 100, 0.0) / 100 - 3) < 0.1);
        for (Index user = 0; user < 200; ++user) {
            QVERIFY((user < 100 ? ofUsers[user] : -ofUsers[user]) > 2);
        }
        QCOMPARE(affinity(campFactors_, Side::Users, range(0, 200)), std::vector<float>(30));
        QCOMPARE(affinity(campFactors_, Side::Users, {}), std::vector<float>(30));
    }

    void favouritesAreWhatSetsACampApart() {
        const Favourites favourites(camps_.byUser, camps_.items, &campFactors_);
        const auto traits = favourites.of({range(100, 200)}, 20);
        QCOMPARE(traits.size(), 10U);
        QVERIFY(std::ranges::is_sorted(traits, std::greater(), &Trait::score));
        for (const Trait& trait : traits) {
            QVERIFY(trait.kind == Trait::Kind::Favourite && trait.index >= 10 && trait.index < 20);
            QCOMPARE(trait.name, std::to_string(trait.index + 1));
            QVERIFY(trait.inside > 0.5 && trait.outside == 0);
        }
        const auto spelledOut = favourites.of({range(100, 200), range(0, 100)}, 20);
        QVERIFY(std::ranges::equal(traits, spelledOut, {}, &Trait::score, &Trait::score));
        QVERIFY(favourites.of({range(0, 50), range(50, 100)}, 5).empty());
        QVERIFY(favourites.of({range(0, 200)}, 5).empty());
    }
};

QTEST_APPLESS_MAIN(RecommendTest)
#include "recommend_test.moc"
