#include "core/data/indices.h"
#include "core/data/subset.h"
#include "core/examples/examples.h"
#include "core/scene/quality.h"
#include "core/scene/update.h"
#include "core/tables/answers.h"
#include "tests/project/sample_projects.h"

#include <set>

using namespace hazemap;
using namespace hazemap::test;

namespace {

std::vector<Index> regionOfEachRow(const Project& project) {
    const Scene scene(project);
    std::vector<Index> regions = scene.atlas(project.chooseMap()).cells().cellOfRow;
    for (Index& cell : regions) {
        cell = scene.regions(project.chooseMap())->regions.regionOfCell[cell];
    }
    return regions;
}

Project trainedOn(const QByteArray& text, DataKind kind, const Settings& settings = {}) {
    return trained({std::make_shared<const Imported>(importText(text, kind)), settings});
}

std::vector<QString> sortedNames(const Project& project) {
    std::vector<QString> names = Scene(project).regions(project.chooseMap())->names;
    std::ranges::sort(names);
    return names;
}

/// A visit for each number below `rows`.
QByteArray logOf(int rows, const std::function<QStringList(int)>& pagesOf) {
    QString text = "session,page,step\n";
    for (int row = 0; row < rows; ++row) {
        int step = 0;
        for (const QString& page : pagesOf(row)) {
            text += QString("s%1,%2,%3\n").arg(row).arg(page).arg(++step);
        }
    }
    return text.toUtf8();
}

int draw(int row, int stream, int count) {
    return static_cast<int>(randomBits(stream, row) % count);
}

} // namespace

class GuidedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void regionsAreTheSegments_data() { addKinds(); }
    void regionsAreTheSegments() {
        QFETCH(DataKind, kind);
        const Project project = trained(sampleProject(kind, {{"segments", "3"}}, 150));
        const std::vector<Index> regions = regionOfEachRow(project);
        QCOMPARE(regions, project.part<Segmentation>()->of(Side::Users).membership.segments);
        for (std::size_t row = 0; row < regions.size(); ++row) {
            QCOMPARE(regions[row], regions[row % 3]);
        }
        const Scene scene(project);
        QVERIFY(std::ranges::min(scene.regions(project.chooseMap())->stabilities) > 0.9F);
        QVERIFY(qualityOf(project).verdict.startsWith("These segments repeat on"));
    }

    void continuingKeepsNumbersAndNames_data() { addKinds(); }
    void continuingKeepsNumbersAndNames() {
        QFETCH(DataKind, kind);
        Project old = trained(sampleProject(kind, {{"segments", "3"}}, 150));
        const MapId map = old.chooseMap();
        const std::vector<Index> before = regionOfEachRow(old);
        renameRegion(old.work.edit(map), Scene(old).regions(map)->regions.cellsOf(before[1]), "Bakers");

        Project next{std::make_shared<const Imported>(importText(sampleText(kind, 210), kind)),
                     old.settings.with({{"seed", "9"}})};
        next.trained = train(next, &old);
        const Succession result = succeed(old, next);
        const std::vector<Index> after = regionOfEachRow(result.project);
        const int same =
            std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(), std::equal_to());
        QVERIFY(same >= 147);
        const Scene scene(result.project);
        QCOMPARE(scene.regions(map)->names[before[1]], "Bakers");
        QVERIFY(result.lostNames.empty());
        QVERIFY(std::ssize(updateOf(scene, map).moved) == 150 - same &&
                std::ranges::all_of(updateOf(scene, map).segments, &Update::Segment::holds));
    }

    void continuingDoesNotMakeWeakSegmentsRepeat() {
        QString text = "id,a,b,c,d,e\n";
        for (int row = 0; row < 400; ++row) {
            text += QString("r%1").arg(row);
            for (int column = 0; column < 5; ++column) {
                text += QString(",%1.5").arg(draw(row, column, 1000));
            }
            text += u'\n';
        }
        const Project old = trainedOn(text.toUtf8(), DataKind::Table, {{"segments", "8"}});
        const auto agreementOf = [](const Shared<Model>& model) {
            return model->part<Segmentation>()->of(Side::Users).segments.agreement;
        };
        const Project next{std::make_shared<const Imported>(*old.input), old.settings};
        QVERIFY(std::abs(agreementOf(train(next, &old)) - agreementOf(old.trained)) < 0.03F);
    }

    void shortVisitsWithAPatternAreNotNoise() {
        const Project project = trained({std::make_shared<const Imported>(makeExample("shop")),
                                         {{"goal", "confirmation"}, {"first-steps", "2"}, {"iterations", "2"}}});
        QVERIFY(!project.part<Segmentation>()->resemblesNoise);
    }

    void thoseWhoSeeOnlyThePageThatAllSeeAreNamedSo() {
        const QStringList second{"home", "news", "shop"};
        const QByteArray log =
            logOf(300, [&](int row) { return QStringList{"home", second[row % 3], second[row % 3]}; });
        QCOMPARE(sortedNames(trainedOn(log, DataKind::Sequences, {{"segments", "3"}})),
                 (std::vector<QString>{"home only", "news", "shop"}));
    }

    void aNameStaysWithTheLargerPartOfASplit() {
        Project project = trained(sampleProject(DataKind::Table, {{"segments", "3"}, {"size", "8x8"}}, 300));
        const MapId map = project.chooseMap();
        const Scene scene(project);
        const Regions segments = scene.regions(map)->regions;
        const Regions parts = scene.atlas(map).regionTree().split(segments, 1);
        renameRegion(project.work.edit(map), segments.cellsOf(1), "Mine");
        redrawRegions(project.work.edit(map), scene.atlas(map), parts);
        const std::vector<QString> names = Scene(project).regions(map)->names;
        QCOMPARE(std::ranges::count(names, "Mine"), 1);
        QVERIFY(2 * parts.weights[std::ranges::find(names, "Mine") - names.begin()] >= segments.weights[1]);
    }

    void subMapsThatAnUpdateLeavesBehindAreReported() {
        Project old = trained(sampleProject(DataKind::Table, {{"segments", "3"}}, 90));
        old.subMaps.push_back({"Phones", std::make_shared<const Project>(old)});
        QVERIFY(succeed(old, old).losses().isEmpty());
        QVERIFY(succeed(old, {std::make_shared<const Imported>(*old.input), old.settings, old.trained})
                    .losses()
                    .contains("Phones"));
    }

    void whoMovedIsListed() {
        const Project old = trained(sampleProject(DataKind::Table, {{"segments", "3"}}, 90));
        Imported input = *old.input;
        Matrix<double>& values = std::get<Table>(input.data).values;
        std::ranges::copy(values.row(1), values.row(0).begin());
        Project next{std::make_shared<const Imported>(input), old.settings};
        next.trained = train(next, &old);
        const auto moved = csvRows(csvText([&](CsvWriter& csv) { writeMoved(csv, Scene(next), next.chooseMap()); }));
        QCOMPARE(moved.size(), 1);
        QCOMPARE(moved[0]["id"], "u0");
        QCOMPARE(moved[0]["to"].toUInt(), regionOfEachRow(old)[1] + 1);
    }

    void aNameThatFitsNoRegionIsReported() {
        Project old = trained(sampleProject(DataKind::Table, {{"segments", "3"}}, 90));
        renameRegion(old.work.edit(old.chooseMap()), Scene(old).regions(old.chooseMap())->regions.cellsOf(0), "Tall");
        Project next{old.input, old.settings.with({{"size", "1x2"}, {"methods", "som"}})};
        next.trained = train(next);
        old.work.edit(old.chooseMap())
            .names.push_back({{Scene(old).atlas(old.chooseMap()).cells().cellOfRow[1]}, "One cell"});
        QVERIFY(succeed(old, next).lostNames.contains("One cell"));
    }

    void regionsMergeAndSplitWithinTheirBorders() {
        const Project project = trained(sampleProject(DataKind::Table, {{"segments", "3"}, {"size", "8x8"}}, 300));
        const Scene scene(project);
        const RegionTree& tree = scene.atlas(project.chooseMap()).regionTree();
        const Regions segments = tree.cut(0);
        for (const Regions& finer : {tree.cut(5), tree.split(segments, 1)}) {
            for (Index region = 0; region < finer.size(); ++region) {
                std::set<Index> within;
                for (const Index cell : finer.cellsOf(region)) {
                    within.insert(segments.regionOfCell[cell]);
                }
                QVERIFY(within.size() == 1 && (region >= 3 || within.contains(region)));
            }
        }
        const Regions merged = tree.merged(segments, std::array{0U, 2U});
        QCOMPARE(merged.weights, (std::vector{200.0, 100.0}));
        QCOMPARE(tree.split(merged, 0).weights, (std::vector{100.0, 100.0, 100.0}));
        QCOMPARE(tree.merged(tree.split(segments, 1), std::array{1U, 3U}).regionOfCell, segments.regionOfCell);
    }

    void aNameHoldsForHalfOfTheMembers() {
        const auto pages = [](int row) {
            return row % 2 == 0 ? QStringList{"home", "news"} : QStringList{"help", QString("abc")[row / 2 % 3]};
        };
        const Dataset data = importText(logOf(600, pages), DataKind::Sequences).data;
        const NameSource source = *kindFor(data).nameSource(data);
        const ClaimFinder finder(source.marks, [&](Index mark, double) { return source.name(mark) != "help"; });
        std::vector<Index> odd = firstIndices(600);
        std::erase_if(odd, [](Index row) { return row % 2 == 0; });
        const Description found = finder.describe(odd);
        QCOMPARE(found.claims.size(), 1U);
        QVERIFY(found.claims[0].marks.size() > 1 && found.claims[0].inside > 0.6);
        QVERIFY(finder.describe(firstIndices(300)).claims.empty());
    }

    void manyAddressesAreNamedByTheirSections() {
        const auto pages = [](int row) {
            const QString section = QStringList{"/blog/", "/docs/", "/shop/"}[row % 3];
            return QStringList{section + QString::number(draw(row, 1, 150)),
                               section + QString::number(draw(row, 2, 150))};
        };
        QCOMPARE(sortedNames(trainedOn(logOf(900, pages), DataKind::Sequences, {{"segments", "3"}})),
                 (std::vector<QString>{"/blog/…", "/docs/…", "/shop/…"}));
    }

    void anEmbeddingIsNamedByItsLabels() {
        QString text = "name,f0,f1,f2,f3,f4,f5,f6,f7\n";
        for (int row = 0; row < 120; ++row) {
            text += QString(row % 2 == 0 ? "cat " : "ship ") + QChar('a' + row % 26) + QChar('a' + row / 26);
            for (int column = 0; column < 8; ++column) {
                text += ',' + QString::number((1 + row % 7) *
                                              ((column % 2 == row % 2 ? 1 : 0) + 0.001 * draw(row, column, 100)));
            }
            text += '\n';
        }
        const std::vector<QString> names =
            sortedNames(trainedOn(text.toUtf8(), DataKind::Table, {{"scale", "cosine"}, {"segments", "2"}}));
        QVERIFY2(names.at(0).startsWith("Like cat") && names.at(1).startsWith("Like ship"),
                 qPrintable(names[0] + names[1]));
    }

    void noiseGetsAWarningAndNoNames() {
        QString text = "a,b,c\n";
        for (int row = 0; row < 600; ++row) {
            text += QString("%1,%2,%3\n")
                        .arg(std::exp(0.004 * draw(row, 1, 1000)))
                        .arg(0.01 * draw(row, 2, 1000))
                        .arg(0.01 * draw(row, 3, 1000));
        }
        const Project project = trainedOn(text.toUtf8(), DataKind::Table);
        QVERIFY(qualityOf(project).doubtful);
        QCOMPARE(sortedNames(project).front(), "Unnamed 1");
    }

    void aStrayCellIsNamedAndSpoilsNoName() {
        const QByteArray clean = sampleText(DataKind::Table, 300);
        const Project project = trainedOn(clean + "odd,999999,0.5,0.5\n", DataKind::Table, {{"segments", "3"}});
        QVERIFY(project.trained->warnings.at(0).shown().endsWith("such as 999999 in column height of row odd."));
        QCOMPARE(sortedNames(project), sortedNames(trainedOn(clean, DataKind::Table, {{"segments", "3"}})));
    }

    void aGoalByCoinTossConvertsAlikeEverywhere_data() {
        QTest::addColumn<bool>("trainedWithIt");
        QTest::newRow("frozen") << false;
        QTest::newRow("trained") << true;
    }
    void aGoalByCoinTossConvertsAlikeEverywhere() {
        QFETCH(bool, trainedWithIt);
        const auto pages = [](int row) {
            const QStringList own{QString("p%1").arg(row % 4),
                                  QString("p%1").arg(draw(row, 1, 5) == 0 ? draw(row, 2, 4) : row % 4)};
            return row < 10 ? QStringList("thanks") : own + QStringList(draw(row, 3, 5) == 0 ? 3 : 0, "thanks");
        };
        Project project = trainedOn(logOf(4010, pages), DataKind::Sequences, {{"goal", trainedWithIt ? "thanks" : ""}});
        project.settings.set("goal", "thanks");
        const Scene scene(project);
        const Regions& regions = scene.regions(project.chooseMap())->regions;
        double judged = 0;
        for (Index region = 0; region < regions.size(); ++region) {
            const Share share = sumOver(scene.conversionPerCell(), regions.cellsOf(region));
            QVERIFY(std::abs(share.hits - 0.2 * share.total) <= 4 * std::sqrt(0.16 * share.total));
            judged += share.total;
        }
        QCOMPARE(judged, 4000.0);
        QCOMPARE(scene.conversionPerCell().back().hits, 10.0);
    }

    void aSubsetKeepsWhatIsKnownOfItsRows_data() { addKinds(); }
    void aSubsetKeepsWhatIsKnownOfItsRows() {
        QFETCH(DataKind, kind);
        const Dataset all = sampleProject(kind).data();
        const std::vector<Index> rows{1, 7, 40};
        const Dataset some = subsetOf(all, rows);
        QVERIFY(kindOf(some) == kind && hasTimes(some) == hasTimes(all) &&
                std::visit([](const auto& data) { return data.consistent(); }, some));
        for (std::size_t at = 0; at < rows.size(); ++at) {
            QCOMPARE(rowsOf(some).ids[at], rowsOf(all).ids[rows[at]]);
            QCOMPARE(kindFor(kind).activity(some, Side::Users)[at], kindFor(kind).activity(all, Side::Users)[rows[at]]);
        }
    }

    void storedTextIsFilledInOnce() { QCOMPARE(StoredText({"%1 of %L2"}).arg(QString("%2"), 12).shown(), "%2 of 12"); }
};

QTEST_GUILESS_MAIN(GuidedTest)
#include "guided_test.moc"
