#include "core/model/new_rows.h"
#include "core/tables/predictions.h"
#include "core/tables/recommendations.h"
#include "core/tables/tables.h"
#include "tests/project/sample_projects.h"

using namespace hazemap;
using namespace hazemap::test;

class TablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textStaysText() {
        QCOMPARE(csvText([](CsvWriter& csv) {
                     csv.row("=1+1", "+x", "-inf", "@a", " =b", "\tc", "-2+3");
                     csv.row("-5", "+1.5e3", "007", "a=b", "", "é");
                     csv.row("a,b", "say \"hi\"", "two\nlines", "=\"x\"");
                 }),
                 "'=1+1,'+x,'-inf,'@a,' =b,'\tc,'-2+3\n"
                 "-5,+1.5e3,007,a=b,,é\n"
                 "\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\",\"'=\"\"x\"\"\"\n");
    }

    void numbersReadBackTheSame() {
        QCOMPARE(csvText([](CsvWriter& csv) { csv.row(0.1F, unmeasured, -3, 1.0 / 3); }),
                 "0.1,,-3,0.3333333333333333\n");
        for (std::uint64_t trial = 0; trial < 1000; ++trial) {
            const double number = std::ldexp(double{randomSigned(1, trial)} / 3, static_cast<int>(trial) - 500);
            QVERIFY(csvText([number](CsvWriter& csv) { csv.cell(number); }).toDouble() == number);
        }
    }

    void neuronsCountTheirMembers_data() { addKinds(); }
    void neuronsCountTheirMembers() {
        QFETCH(DataKind, kind);
        const Project project = trained(sampleProject(kind));
        const MapId map = project.chooseMap();
        const auto members = csvRows(csvText([&](CsvWriter& csv) { writeMembers(csv, Scene(project), map); }));
        QCOMPARE(members.size(), 60);
        for (const auto& neuron : csvRows(csvText([&](CsvWriter& csv) { writeNeurons(csv, Scene(project), map); }))) {
            QCOMPARE(neuron["hits"].toInt(), std::ranges::count_if(members, [&](const auto& member) {
                         return member["row"] == neuron["row"] && member["col"] == neuron["col"];
                     }));
        }
        const std::vector<Index> some{41, 2};
        QCOMPARE(csvRows(csvText([&](CsvWriter& csv) { writeMembers(csv, Scene(project), map, some); })),
                 QList({members[41], members[2]}));
    }

    void newRowsLandAmongTheirGroup_data() { addKinds(); }
    void newRowsLandAmongTheirGroup() {
        QFETCH(DataKind, kind);
        const Project project = trained(sampleProject(kind, {}, 150));
        const MapId map = project.chooseMap();
        const auto members = csvRows(csvText([&](CsvWriter& csv) { writeMembers(csv, Scene(project), map); }));
        const Imported other = importText(sampleText(kind, 30, 2), kind);
        const auto placed =
            csvRows(csvText([&](CsvWriter& csv) { writePlacement(csv, Scene(project), map, other.data); }));
        int right = 0;
        for (qsizetype row = 0; row < placed.size(); ++row) {
            const auto nearest = std::ranges::min_element(members, {}, [&](const auto& member) {
                return std::hypot(member["x"].toDouble() - placed[row]["x"].toDouble(),
                                  member["y"].toDouble() - placed[row]["y"].toDouble());
            });
            right += (nearest - members.begin()) % 3 == row % 3 ? 1 : 0;
        }
        QVERIFY2(right >= 28, qPrintable(QString::number(right)));
    }

    void columnsThatShareANameAreMatchedInOrder() {
        Project project = sampleProject(DataKind::Table, {{"holdout", "0"}});
        project.input = std::make_shared<const Imported>(
            importText(sampleText(DataKind::Table).replace("width", "height"), DataKind::Table));
        project = trained(project);
        QCOMPARE(makeAtlas(project, project.chooseMap())->place(project.data()).cells,
                 project.map(project.chooseMap()).som()->cellOfRow);
    }

    void newDataThatDoesNotFitIsPointedOut() {
        const auto doubts = [](DataKind kind, const QByteArray& text) {
            return unknownParts(sampleProject(kind).data(), importText(text, kind).data);
        };
        QCOMPARE(doubts(DataKind::Ratings, "user,item,rating\nme,m0,5\nme,m1,80\n"),
                 "Ratings outside the project's scale of 1 to 5: 1 of 2.");
        QVERIFY(doubts(DataKind::Sequences, "home,me\nhome,you\n").contains("“home” was read as an id"));
        QVERIFY(doubts(DataKind::Documents, "id,text\na,совсем другие слова\n").endsWith("words: 1 of 1."));
        QCOMPARE(doubts(DataKind::Sequences, "me,river\nme,boat\n"), "");
    }

    void predictionsEchoEveryPair() {
        const Project project = trained(sampleProject(DataKind::Ratings));
        const RatingPairs pairs{{"u0", "u0", "u0", "x", "x", "u0"}, {"m3", "m4", "y", "m3", "y", "m3"}};
        const auto rows = csvRows(csvText([&](CsvWriter& csv) { writePredictions(csv, project, pairs); }));
        QStringList known;
        for (const auto& row : rows) {
            known << row["known"];
        }
        QCOMPARE(known.join(' '), "both both user item neither both");
        QCOMPARE(rows[0], rows[5]);
        QVERIFY(rows[0]["low"].toDouble() > rows[1]["high"].toDouble());
        QVERIFY(refusal([&] {
                    csvText([&](CsvWriter& csv) { writePredictions(csv, project, pairs, Method::Psom); });
                }).contains("psom"));
    }

    void heldOutRatingsAreNeverRecommended() {
        const Project project = trained(sampleProject(DataKind::Ratings, {{"holdout", "0.3"}}));
        const QByteArray rated = sampleText(DataKind::Ratings);
        const auto rows = csvRows(
            csvText([&](CsvWriter& csv) { writeRecommendations(csv, Scene(project), std::nullopt, {.top = 0}); }));
        QCOMPARE(rows.size(), 60 * 30 - (rated.count('\n') - 1));
        for (const auto& row : rows) {
            QVERIFY(!rated.contains(('\n' + row["user"] + ',' + row["item"] + ',').toUtf8()));
        }
    }

    void forecastsAndAspectsSumToOne() {
        const Project project = trained(sampleProject(DataKind::Sequences));
        QMap<QString, double> sums;
        for (const auto& row :
             csvRows(csvText([&](CsvWriter& csv) { writeForecasts(csv, project, project.data(), 0); }))) {
            sums[row["id"]] += row["probability"].toDouble();
        }
        for (const auto& row : csvRows(csvText([&](CsvWriter& csv) { writeAspects(csv, project); }))) {
            sums[row["aspect"] + row["context"]] += row["probability"].toDouble();
        }
        QCOMPARE(sums.size(), 60 + 9 * (12 + 3)); // the words, home, (other) and (start)
        QVERIFY(std::ranges::all_of(sums, [](double sum) { return std::abs(sum - 1) < 1e-4; }));
    }

    void historyEndsAtTheScores() {
        const Project project = trained(sampleProject(DataKind::Ratings, {{"methods", "psom,som"}}));
        const auto rows = csvRows(csvText([&](CsvWriter& csv) { writeHistory(csv, project); }));
        QCOMPARE(rows.size(), 25 + 12);
        QCOMPARE(rows[24]["stage"], "factors");
        QVERIFY(std::abs(rows[24]["test_rmse"].toDouble() - project.trained->part<FactorSummary>()->testRmse) < 1e-4);
        QCOMPARE(rows.back()["som_test_rmse"].toFloat(), static_cast<float>(project.trained->maps[2].testError));
        QCOMPARE(rows.back()["psom_items_prior_variance2"].toFloat(), project.trained->maps[1].som()->priorVariance[1]);
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
