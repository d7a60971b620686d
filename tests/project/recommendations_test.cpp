#include "core/output/text.h"
#include "core/scene/list_scores.h"
#include "core/tables/recommendations.h"
#include "tests/project/sample_projects.h"

using namespace hazemap;
using namespace hazemap::test;

class RecommendationsTest : public QObject {
    Q_OBJECT

    const Scene plays_{trained(sampleProject(DataKind::Choices, {{"segments", "3"}}, 300))};
    const Scene stars_{trained(sampleProject(DataKind::Ratings, {}, 300))};

private Q_SLOTS:
    void listsAreOfTheUsersOwnGroupAndSortedByTheirScore() {
        for (const Scene* scene : {&plays_, &stars_}) {
            const auto lines =
                csvRows(csvText([&](CsvWriter& csv) { writeRecommendations(csv, *scene, std::nullopt, {.top = 2}); }));
            int own = 0;
            for (qsizetype line = 0; line < lines.size(); line += 2) {
                own += lines[line]["item"].mid(1).toInt() % 3 == lines[line]["user"].mid(1).toInt() % 3 ? 1 : 0;
                QVERIFY(lines[line]["score"].toDouble() >= lines[line + 1]["score"].toDouble());
            }
            QVERIFY2(own > 270, qPrintable(QString::number(own)));
            QCOMPARE(lines[0].contains("mean"), scene == &stars_);
        }
    }

    void withoutTheTopReasonTheScoreFallsAsStated() {
        for (const Scene* scene : {&plays_, &stars_}) {
            const SparseRows& pairs = pairsOf(scene->data())->byUser;
            const Index item = scene->recommender().top(pairs, std::array{4U}, 3)[0][2].item;
            const Recommender::Explanation why = scene->recommender().explain(pairs, 4, item);
            QCOMPARE(why.rank, 3U);
            SparseRows without{.columnCount = pairs.columnCount};
            for (Offset entry = pairs.offsets[4]; entry < pairs.offsets[5]; ++entry) {
                if (pairs.columns[entry] != why.reasons[0].item) {
                    without.add(pairs.columns[entry], pairs.values[entry]);
                }
            }
            without.endRow();
            QVERIFY(why.reasons[0].score > 0);
            QVERIFY(std::abs(scene->recommender().scores(without, 0)[item] - (why.score - why.reasons[0].score)) <
                    1e-3 * why.reasons[0].score);
        }
    }

    void whatAUserHatesIsNotOfferedMoreOf() {
        const Dataset critic =
            importText("user,item,rating\nme,m0,1\nme,m3,1\nme,m6,1\nme,m9,1\nme,m1,4\n", DataKind::Ratings).data;
        for (const auto& line :
             csvRows(csvText([&](CsvWriter& csv) { writeNewRecommendations(csv, stars_, critic, {.top = 8}); }))) {
            QVERIFY(line["item"].mid(1).toInt() % 3 != 0);
        }
    }

    void theModelThatServesKnowsTheHeldOutPairsToo() {
        const std::vector<float>& popularity = plays_.project().part<RankingModel>()->popularity;
        QCOMPARE(popularity,
                 trained(sampleProject(DataKind::Choices, {{"holdout", "0"}}, 300)).part<RankingModel>()->popularity);
    }

    void otherListsAreScoredBesideOurs() {
        const RankingTrial& trial = *plays_.project().part<RankingTrial>();
        const Ratings& data = *pairsOf(plays_.data());
        QByteArray perfect = "user,rank,item\n";
        for (const Index user : trial.users) {
            int rank = 0;
            for (const Index item : trial.hidden.columnsOf(user)) {
                perfect += QString("%1,%2,%3\n")
                               .arg(fromUtf8(data.users.ids[user]))
                               .arg(++rank)
                               .arg(fromUtf8(data.items.ids[item]))
                               .toUtf8();
            }
        }
        const Scratch scratch;
        const RatingPairs theirs = importLists(scratch.write("lists.csv", perfect));
        const std::vector<ListScores> scores = scoreListsPerRegion(plays_, plays_.project().chooseMap(), &theirs);
        QCOMPARE(scores[0].scores.size(), 4U);
        for (std::size_t line = 0; line < 4; ++line) {
            QVERIFY(scores[0].scores[line].ndcg > scores[1].scores[line].ndcg);
            QCOMPARE(scores[2].scores[line].ndcg, 1.0);
        }
        QCOMPARE(scores[0].scores[1].users + scores[0].scores[2].users + scores[0].scores[3].users,
                 scores[0].scores[0].users);
    }

    void eachUsersLatestCanBeHeldOut() {
        const SparseRows pairs{3, {0, 3, 6}, {0, 1, 2, 0, 1, 2}, std::vector<float>(6, 1)};
        const std::vector<std::uint32_t> times{1, 9, 2, 30, 4, 20};
        QCOMPARE(holdOutRatings(pairs, times, {.fraction = 0.2, .by = HoldoutBy::Latest}), (std::vector<Offset>{1, 3}));
    }
};

QTEST_GUILESS_MAIN(RecommendationsTest)
#include "recommendations_test.moc"
