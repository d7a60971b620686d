#include "core/training/memory_limit.h"
#include "core/settings/options.h"
#include "core/settings/setting_values.h"
#include "core/output/text.h"
#include "tests/project/sample_projects.h"

#include <QProcess>

using namespace hazemap;
using namespace hazemap::test;

class SettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRowIsCompleteAndAcceptsItsOwnDefaults() {
        for (const Setting& setting : settingsTable()) {
            QVERIFY2(!setting.label.isEmpty() && setting.help.endsWith('.'), qPrintable(setting.key));
            for (const QString& value : {setting.byDefault, setting.inPaper}) {
                QVERIFY2(value.isEmpty() || setting.normalised(value) == value, qPrintable(setting.key));
            }
            for (const DataKind kind : allKinds) {
                QVERIFY2(!setting.appliesTo(kind) || findSetting(setting.key, kind) == &setting,
                         qPrintable(setting.key));
            }
        }
    }

    void valuesFollowTheUserThenThePresetThenTheKind() {
        const Settings paper{{"preset", "paper"}, {"size", " 8X9 "}, {"item-size", "5x5"}};
        QCOMPARE(paper.value("epochs", DataKind::Ratings), "1500");
        QCOMPARE(paper.value("user-size", DataKind::Ratings), "8x9");
        QCOMPARE(paper.value("item-size", DataKind::Ratings), "5x5");
        QCOMPARE(paper.value("size", DataKind::Sequences), "");
        QCOMPARE(paper.unusedFor(DataKind::Table), QStringList{"item-size"});
        QCOMPARE(Settings().value("holdout", DataKind::Table), "0");
        QCOMPARE(Settings().value("holdout", DataKind::Ratings), "0.05");
        QCOMPARE(Settings({{"test", "t.csv"}}).value("holdout", DataKind::Ratings), "0");
    }

    void malformedValuesAreNamed_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        for (const QString& pair : QString("size=20 size=0x5 size=-3x3 size=9999x9999 size=4294967297x2 seed=-1 "
                                           "seed=1.5 holdout=1 holdout=nan holdout=0,1 methods=som,tsne methods=, "
                                           "radius=3 radius=0:1 gap=30 gap=-1m from=yesterday threads=0 grid=square "
                                           "methods=auto,som aspects=0  end-state=maybe colour=red")
                                       .split(' ')) {
            QTest::newRow(qPrintable(pair)) << pair.section('=', 0, 0) << pair.section('=', 1);
        }
    }

    void malformedValuesAreNamed() {
        QFETCH(QString, key);
        QFETCH(QString, value);
        QVERIFY(refusal<UsageError>([&] { Settings().set(key, value); }).contains("--" + key));
    }

    void valuesThatDoNotSuitTheDataAreRefused() {
        const auto refused = [](DataKind kind, const Settings& settings) {
            return refusal<UsageError>([&] { const TrainingRun run(sampleProject(kind, settings)); });
        };
        QVERIFY(refused(DataKind::Ratings, {{"topology", "hub"}}).contains("--topology"));
        QVERIFY(refused(DataKind::Sequences, {{"topology", "cylinder"}}).contains("--topology"));
        QVERIFY(refused(DataKind::Ratings, {{"topology", "torus"}, {"size", "5x6"}}).contains("even"));
        QVERIFY(refused(DataKind::Ratings, {{"holdout-by", "time"}}).contains("times"));
        QVERIFY(refused(DataKind::Ratings, {{"test", "t.csv"}}).contains("not both"));
        QVERIFY(refused(DataKind::Table, {{"methods", "psom"}}).contains("--variances"));
        QCOMPARE(refused(DataKind::Sequences, {{"topology", "hub"}, {"holdout-by", "time"}}), "");
    }

    void theWeightedMethodKeepsItsScheduleUnderThePaperPreset() {
        const Dataset data = sampleProject(DataKind::Ratings).data();
        const Settings paper{{"preset", "paper"}};
        const SomOptions weighted = somOptions(paper, data, SomMethod::Weighted, Side::Users);
        const SomOptions psom = somOptions(paper.with({{"radius", "auto:0.5"}}), data, SomMethod::Psom, Side::Users);
        QCOMPARE(weighted.epochs, 40);
        QCOMPARE(weighted.lattice, paperLattice);
        QCOMPARE(psom.epochs, 1500);
        QCOMPARE(psom.training, SomTraining::Online);
        QVERIFY(!psom.radiusStart && psom.radiusEnd == 0.5);
    }

    void readOptionsSurviveAsSettings() {
        Settings all{{"kind", "sequences"}, {"layout", "wide"},     {"header", "off"},
                     {"delimiter", " "},    {"decimal", ","},       {"date-order", "month-first"},
                     {"gap", "none"},       {"min-length", "3"},    {"collapse-repeats", "on"},
                     {"path-depth", "2"},   {"from", "2024-03-01"}, {"until", "2024-03-31T18:30:00+02:00"}};
        for (const Setting& setting : settingsTable()) {
            if (setting.group == SettingGroup::Reading && !all.isSet(setting.key) && setting.key != "filters") {
                all.set(setting.key, setting.type == SettingType::Switch ? "off" : "A b\n" + setting.key);
            }
        }
        const ReadOptions options = toReadOptions(all);
        QCOMPARE(toSettings(options).given(), all.given());
        QCOMPARE(options.dateOrder, DateOrder::MonthFirst);
        QCOMPARE(options.until.toSecsSinceEpoch(), 1'711'902'600);
        QCOMPARE(options.pagePatterns.size(), 2);
        QVERIFY(!options.gapSeconds);
        QVERIFY(toSettings({}).given().empty());
        QCOMPARE(toReadOptions({{"gap", "1.5h"}}).gapSeconds, 5400.0);
        const ReadOptions filters = toReadOptions({{"filters", "off"}, {"drop-robots", "on"}});
        QVERIFY(!filters.dropAssets && filters.dropRobots);
    }

    void aShellReadsTheCommandBack() {
        const QStringList words{"it's", "two words", "$HOME", "", "a;b", "*", "é\t\"", "--size"};
        QProcess shell;
        shell.start("sh", {"-c", shellCommand(QStringList{"printf", "%s\\n"} + words)});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAll()), words.join('\n') + '\n');
    }

    void workBeyondTheMemoryIsRefused() {
        const Dataset data = sampleProject(DataKind::Ratings).data();
        QVERIFY(trainingBytes({{"size", "300x300"}, {"components", "256"}}, data) > 2 * 300 * 300 * 256 * 4);
        QCOMPARE(refusal([&] { requireMemory(trainingBytes({}, data), {}); }), "");
        QVERIFY(refusal([] { requireMemory(1e15, "Try less."); }).endsWith("GB. Try less."));
    }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "settings_test.moc"
