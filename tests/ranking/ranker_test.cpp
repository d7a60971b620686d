#include "core/data/indices.h"
#include "core/ranking/amounts.h"
#include "core/ranking/item_links.h"
#include "core/ranking/list_scores.h"
#include "core/ranking/ranker_trainer.h"
#include "tests/support/movielens.h"
#include "tests/support/planted_choices.h"

#include <QTest>

#include <map>
#include <thread>

#include <tbb/task_arena.h>

using namespace hazemap;
using test::PlantedChoices;

namespace {

std::shared_ptr<const SparseRows> shared(SparseRows rows) {
    return std::make_shared<const SparseRows>(std::move(rows));
}

SparseRows rowsOf(Index items, const std::vector<std::map<Index, float>>& users) {
    SparseRows rows{.columnCount = items};
    for (const auto& user : users) {
        for (const auto& [item, amount] : user) {
            rows.add(item, amount);
        }
        rows.endRow();
    }
    return rows;
}

SplitAmounts withoutAFifth(const SparseRows& amounts) {
    return splitAmounts(amounts, holdOutRatings(amounts, {}, {.fraction = 0.2}));
}

RankingScores scoresOf(const std::shared_ptr<const RankingModel>& model, const SplitAmounts& split) {
    const std::vector<Index> users = usersToScore(split.hidden);
    return scoreLists(Ranker(model).top(split.shown, users, 10), users, split.hidden)[0];
}

} // namespace

class RankerTest : public QObject {
    Q_OBJECT

    const PlantedChoices recipe_;
    const std::shared_ptr<const SparseRows> amounts_ = shared(recipe_.amounts());
    const std::shared_ptr<const RankingModel> model_ = trainRanker(amounts_);
    const Ranker ranker_{model_};

    std::ptrdiff_t countOfTaste(const std::vector<ScoredItem>& list, Index taste) const {
        return std::ranges::count(list, taste, [this](ScoredItem entry) { return entry.item % recipe_.tastes; });
    }

private Q_SLOTS:
    void listsComeNearThoseOfThePlantedTruth() {
        // In the second, all items of a taste are equally good, so the candidates teach the blend nothing.
        for (const PlantedChoices& recipe : {recipe_, {.users = 1500, .tastes = 4, .meanDraws = 25, .skew = 1}}) {
            const SplitAmounts split = withoutAFifth(recipe.amounts());
            const std::vector<Index> users = usersToScore(split.hidden);
            RankedLists truth(users.size());
            for (std::size_t u = 0; u < users.size(); ++u) {
                for (Index item = users[u] % recipe.tastes; item < recipe.items; item += recipe.tastes) {
                    if (!std::ranges::binary_search(split.shown.columnsOf(users[u]), item)) {
                        truth[u].push_back({item});
                    }
                }
            }
            const double ours = scoresOf(trainRanker(shared(split.shown)), split).ndcg;
            QCOMPARE_GT(ours, 0.88 * scoreLists(truth, users, split.hidden)[0].ndcg);
            QCOMPARE_GT(ours, 2 * scoreLists(popularLists(split.shown, users, 10), users, split.hidden)[0].ndcg);
        }
    }

    void linksFindPairsThatTheAxesAreTooFewFor() {
        constexpr Index pairs = 1000;
        std::vector<std::map<Index, float>> users(4 * pairs);
        for (Index user = 0; user < users.size(); ++user) {
            users[user] = {{user % pairs, 1}, {user % pairs + pairs, 1}};
        }
        const Ranker ranker(trainRanker(shared(rowsOf(2 * pairs, users))));
        for (Index item = 0; item < pairs; item += 7) {
            QCOMPARE(ranker.top(UserRow::of(rowsOf(2 * pairs, {{{item, 1}}}), 0), 1)[0].item, item + pairs);
        }
    }

    void linksEqualTheNaiveProduct() {
        const ranking::DampedChoices choices{*amounts_, amounts_->transposed()};
        const std::vector<float> squares(model_->strengths.size(), 3);
        const ranking::ItemLinks links = ranking::linkItems(choices, model_->axes, squares, 2, {});
        for (const Index item : {0, 77, 399}) {
            std::vector<float> naive(recipe_.items);
            for (std::size_t i = 0; i < choices.byItem.sizeOf(item); ++i) {
                const UserRow user = UserRow::of(*amounts_, choices.byItem.columnsOf(item)[i]);
                for (std::size_t j = 0; j < user.items.size(); ++j) {
                    naive[user.items[j]] +=
                        user.items[j] == item ? 0 : choices.byItem.valuesOf(item)[i] * user.amounts[j] / 2;
                }
            }
            for (Offset link = links.together.offsets[item]; link < links.together.offsets[item + 1]; ++link) {
                const Index other = links.together.columns[link];
                float residual = naive[other];
                for (std::size_t k = 0; k < squares.size(); ++k) {
                    residual -= 1.5F * model_->axes(item, k) * model_->axes(other, k);
                }
                QCOMPARE(links.together.values[link], std::exchange(naive[other], 0.0F));
                QCOMPARE_LT(std::abs(links.residual.values[link] - residual), 1e-3F);
            }
            QCOMPARE_LE(std::ranges::max(naive), std::ranges::min(links.together.valuesOf(item)));
        }
    }

    void listsAreTheSortedScoresOfOtherItems() {
        const RankedLists lists = ranker_.top(*amounts_, firstIndices(70), 10);
        for (Index user = 0; user < lists.size(); ++user) {
            const UserRow row = UserRow::of(*amounts_, user);
            const std::vector<float> scores = ranker_.scores(row);
            std::vector<ScoredItem> naive;
            for (const Index item : otherRows(scores.size(), row.items)) {
                naive.push_back({item, scores[item]});
            }
            std::ranges::stable_sort(naive, std::greater(), &ScoredItem::score);
            QVERIFY(ranker_.top(row, 100'000) == naive);
            naive.resize(10);
            QVERIFY(lists[user] == naive);
        }
    }

    void removingAReasonLowersTheScoreAsStated() {
        const std::map<Index, float> own{{0, 1}, {8, 40}, {16, 0.2F}, {3, -0.5F}, {5, 0}};
        const SparseRows user = rowsOf(recipe_.items, {own});
        const ScoredItem best = ranker_.top(UserRow::of(user, 0), 1)[0];
        const std::vector<ScoredItem> reasons = ranker_.reasons(UserRow::of(user, 0), best.item);
        QCOMPARE(reasons.size(), own.size());
        QCOMPARE_GT(reasons[0].score, 0.2F * best.score);
        for (const ScoredItem reason : reasons) {
            auto fewer = own;
            fewer.erase(reason.item);
            const float without = ranker_.scores(UserRow::of(rowsOf(recipe_.items, {fewer}), 0))[best.item];
            QCOMPARE_LT(std::abs(best.score - without - reason.score), 1e-5F * best.score);
        }
    }

    void aNewUserGetsWhatIsPopularAndNothingLikeTheirDislikes() {
        QCOMPARE(model_->popularity[ranker_.top({}, 1)[0].item], std::ranges::max(model_->popularity));
        for (const float stars : {1.0F, 5.0F}) {
            const SparseRows user =
                StarScale{}.amountsOf(rowsOf(recipe_.items, {{{2, stars}, {10, stars}, {18, stars}}}));
            QCOMPARE(countOfTaste(ranker_.top(UserRow::of(user, 0), 10), 2), stars == 5 ? 10 : 0);
        }
    }

    void similarItemsShareATaste() {
        const std::vector<ScoredItem> similar = ranker_.similar(11, 8);
        QCOMPARE(countOfTaste(similar, 3), 8);
        QVERIFY(similar[0].score < 1 && similar.back().score > 0);
        QCOMPARE(std::ranges::count(similar, 11U, &ScoredItem::item), 0);
    }

    void starsAndAmountsBecomeConfidence() {
        const StarScale scale = StarScale::of(std::array{4.0F, 5.0F});
        QVERIFY(scale.amountOf(1) < 0 && scale.amountOf(2) == 0 && scale.amountOf(4) > scale.amountOf(3));
        QCOMPARE_GT(StarScale::of(std::array{1.0F, 1.0F}).amountOf(1), 0.0F);
        QCOMPARE_LT(StarScale::of(std::array{0.0F, 1.0F, 1.0F}).amountOf(0), 0.0F);
        QCOMPARE(typicalAmount(std::array{-1.0F, 0.0F, 2.0F, 3.0F, 1e30F}), 3.0F);
        QCOMPARE(confidenceOf(45, 3), std::sqrt(2.0F));
        QCOMPARE_LT(confidenceOf(1e38F, 1e-5F), 3.0F);
    }

    void threadsAndStopsChangeNothing() {
        QVERIFY(model_->consistent() && model_->blend != RankerBlend::untuned());
        QVERIFY(*tbb::task_arena(1).execute([this] { return trainRanker(amounts_); }) == *model_);
        RankerTrainer trainer(amounts_);
        while (!trainer.progress().finished()) {
            std::stop_source racing;
            const std::jthread stopper([&racing] {
                std::this_thread::sleep_for(std::chrono::microseconds(300));
                racing.request_stop();
            });
            QVERIFY(trainer.step(racing.get_token()) || trainer.step({}));
        }
        QVERIFY(*trainer.model() == *model_);
    }

    void aGivenBlendIsNotTunedAgain() {
        QCOMPARE(RankerTrainer(amounts_, {.blend = model_->blend}).progress().total, 2);
        QVERIFY(*trainRanker(amounts_, {.blend = model_->blend}) == *model_);
        QVERIFY(trainRanker(amounts_, {.refit = false})->popularity != model_->popularity);
    }

    void degenerateDataGivesWholeLists() {
        for (const SparseRows& rows :
             {rowsOf(0, {}), rowsOf(3, {{}, {}}), rowsOf(1, {{{0, 1}}}), rowsOf(4, {{{0, -1}, {2, 0}}}),
              rowsOf(5, std::vector(300, std::map<Index, float>{{0, 1}, {1, 1}, {2, 1}}))}) {
            const auto model = trainRanker(shared(rows));
            QVERIFY(model->consistent());
            const RankedLists lists = Ranker(model).top(rows, firstIndices(rows.rowCount()), 10);
            for (std::size_t user = 0; user < lists.size(); ++user) {
                QCOMPARE(lists[user].size(), rows.columnCount - rows.sizeOf(user));
            }
        }
    }

    void listScoresMatchAHandCount() {
        const SparseRows hidden = rowsOf(20, {{{1, 1}, {2, 5}, {3, -1}}, {{4, 0}}, {{7, 1}}});
        const std::vector<Index> users = usersToScore(hidden);
        QCOMPARE(users, (std::vector<Index>{0, 2}));
        const RankedLists lists{{{3}, {noIndex}, {2}, {2}}, {{7}, {3}}};
        const double ndcg = 0.5 / (1 + 1 / std::log2(3));
        const RankingScores all = scoreLists(lists, users, hidden)[0];
        QCOMPARE(all.ndcg, (ndcg + 1) / 2);
        QCOMPARE(all.recall, 0.75);
        QCOMPARE(all.coverage, 0.15);
        const auto segments = scoreLists(lists, users, hidden, std::array{1U, 0U, noIndex}, 2);
        QVERIFY(segments[0].users == 0 && segments[0].consistent());
        QCOMPARE(segments[1].ndcg, ndcg);

        const SparseRows amounts = rowsOf(3, {{{1, 1}}, {{0, 99}, {1, 1}, {2, 1}}, {{1, 1}, {2, 1}}});
        QVERIFY((popularLists(amounts, std::array{0U}, 5)[0] == std::vector<ScoredItem>{{2, 2}, {0, 1}}));
    }

    void movieLensFindsLikedFilmsAndHeedsDislikes() {
        const std::vector<Rating> lines = test::movieLensLines("u.data");
        if (lines.empty()) {
            QSKIP("HAZEMAP_DATA is not set.");
        }
        const auto split = test::MovieLensSplit::every(lines, 10);
        std::vector<std::map<Index, float>> liked(split.byUser.rowCount());
        for (const Rating& rating : split.test) {
            liked[rating.user][rating.item] = rating.value >= 4 ? 1 : 0;
        }
        const SplitAmounts amounts{StarScale{}.amountsOf(split.byUser), rowsOf(1682, liked)};
        const auto model = trainRanker(shared(amounts.shown));
        QCOMPARE_GT(scoresOf(model, amounts).recall, 0.32);

        // The Shining, A Nightmare on Elm Street, The Omen, Carrie, The Birds and An American Werewolf in London.
        constexpr std::array<Index, 6> horror{199, 218, 447, 446, 442, 435};
        constexpr std::array<Index, 2> psychoAndJaws{184, 233};
        for (const float stars : {1.0F, 5.0F}) {
            std::vector<float> given(horror.size(), StarScale{}.amountOf(stars));
            const auto list = Ranker(model).top({horror, given}, stars == 5 ? 20 : 200);
            for (const Index film : psychoAndJaws) {
                QCOMPARE(std::ranges::count(list, film, &ScoredItem::item), stars == 5 ? 1 : 0);
            }
        }
    }
};

QTEST_APPLESS_MAIN(RankerTest)
#include "ranker_test.moc"
