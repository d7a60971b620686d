#include "core/output/text.h"
#include "core/settings/options.h"
#include "core/settings/setting_values.h"
#include "core/training/memory_limit.h"
#include "tests/project/sample_projects.h"

#include <QProcess>

using namespace hazemap;
using namespace hazemap::test;

class SettingsTest : public QObject {
    Q_OBJECT

    static QString valueOf(const Settings& settings, const QString& key, DataKind kind) {
        const Abilities abilities = kindFor(kind).abilities;
        const Setting* setting = findSetting(key, abilities);
        return setting != nullptr ? setting->textIn(settings.resolve(abilities)) : QString();
    }

private Q_SLOTS:
    void everyRowIsCompleteAndAcceptsItsOwnDefaults() {
        for (const Setting& setting : settingsTable()) {
            QVERIFY2(!setting.label.isEmpty() && setting.help.endsWith('.'), qPrintable(setting.key));
            for (const auto& kind : allKinds()) {
                if (!setting.appliesTo(kind->abilities)) {
                    continue;
                }
                QCOMPARE(findSetting(setting.key, kind->abilities), &setting);
                for (const Preset preset : {Preset::Default, Preset::Paper}) {
                    const QString value = setting.textIn(Options::defaults(kind->abilities, preset));
                    QVERIFY2(value.isEmpty() || setting.normalised(value) == value, qPrintable(setting.key));
                }
            }
        }
    }

    void valuesFollowTheUserThenThePresetThenTheKind() {
        const Settings paper{{"preset", "paper"}, {"size", " 8X9 "}, {"item-size", "5x5"}};
        QCOMPARE(valueOf(paper, "epochs", DataKind::Ratings), "1500");
        QCOMPARE(valueOf(paper, "user-size", DataKind::Ratings), "8x9");
        QCOMPARE(valueOf(paper, "item-size", DataKind::Ratings), "5x5");
        QCOMPARE(valueOf(paper, "size", DataKind::Sequences), "");
        QCOMPARE(paper.unusedFor(kindFor(DataKind::Table).abilities), QStringList{"item-size"});
        QCOMPARE(valueOf(Settings(), "holdout", DataKind::Table), "0");
        QCOMPARE(valueOf(Settings(), "holdout", DataKind::Ratings), "0.05");
        QCOMPARE(valueOf(Settings({{"test", "t.csv"}}), "holdout", DataKind::Ratings), "0");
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
        const Abilities ratings = kindFor(DataKind::Ratings).abilities;
        const Settings paper{{"preset", "paper"}};
        const SomOptions weighted = paper.resolve(ratings).somOptions(Method::Weighted, Side::Users, 60);
        const SomOptions psom =
            paper.with({{"radius", "auto:0.5"}}).resolve(ratings).somOptions(Method::Psom, Side::Users, 60);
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
        QVERIFY(refusal([] { requireMemory(1e15, "Try less."); }).endsWith("is available. Try less."));
    }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "settings_test.moc"
