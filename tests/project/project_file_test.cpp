#include "core/model/new_rows.h"
#include "core/scene/atlases.h"
#include "core/scene/summary.h"
#include "core/storage/zip.h"
#include "core/tables/recommendations.h"
#include "core/tables/tables.h"
#include "tests/project/sample_projects.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace hazemap;
using namespace hazemap::test;

namespace {

using Entries = std::vector<std::pair<std::string, std::string>>;

Entries entriesOf(const QByteArray& bytes) {
    const Scratch scratch;
    QFile file(scratch.write("p.zip", bytes));
    Entries entries;
    if (file.open(QIODevice::ReadOnly)) {
        ZipReader zip(file);
        while (const auto entry = zip.next()) {
            entries.emplace_back(entry->name, zip.read(entry->size));
        }
    }
    return entries;
}

QByteArray zipOf(const Entries& entries) {
    QByteArray bytes;
    ZipWriter zip([&bytes](std::string_view piece) { bytes.append(QByteArrayView(piece)); });
    for (const auto& [name, content] : entries) {
        zip.begin(name, content.size());
        zip.write(content);
    }
    zip.finish();
    return bytes;
}

/// Everything that can be read off a project, as text.
QByteArray contentsOf(const Project& project) {
    QByteArray text = QJsonDocument(project.trained ? trainingJson(project) : inputJson(*project.input)).toJson();
    for (const MapId map : project.maps()) {

        text += csvText([&](CsvWriter& csv) {
            writeMembers(csv, Scene(project), map);
            writeNeurons(csv, Scene(project), map);
            writeHistory(csv, project);
            project.can(Ability::Chains) ? writeAspects(csv, project) : void();
            project.can(Ability::Ranks) ? writeRecommendations(csv, Scene(project), 0, {}) : void();
        });
    }
    return text;
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

    Project open(const QByteArray& bytes) const { return openProject(scratch_.write("p.hazemap", bytes)); }

    /// Whether the file was refused as damaged. Otherwise it must be usable.
    bool isRefused(const QByteArray& bytes) const {
        const QString message = refusal([&] { contentsOf(open(bytes)); });
        if (!message.isEmpty() && !message.contains("damaged") && !message.contains("newer")) {
            QTest::qFail(qPrintable(message), __FILE__, __LINE__);
        }
        return !message.isEmpty();
    }

    Scratch scratch_;

private Q_SLOTS:
    void everythingComesBack_data() { addKinds(); }
    void everythingComesBack() {
        QFETCH(DataKind, kind);
        const Project untrained = sampleProject(kind);
        QVERIFY(!open(bytesOf(untrained)).trained);
        Project project = trained(untrained);

        MapNotes& notes = project.work.edit(project.chooseMap());
        notes.regionCount = 3;
        notes.names = {{Scene(project).regions(notes.map)->regions.cellsOf(1), "Bäcker <b>"}};
        notes.selectedCells = {0, 7};
        saveProject(project, scratch_.filePath("saved.hazemap"));
        const Project opened = openProject(scratch_.filePath("saved.hazemap"));
        QVERIFY(opened.work == project.work && opened.settings == project.settings);
        QVERIFY(opened.input->recipe == project.input->recipe);
        QCOMPARE(contentsOf(opened), contentsOf(project));
        QVERIFY(bytesOf(opened) == bytesOf(project));
    }

    /// The fixtures were saved by version 0.1.0 from `sampleText`, and must never be made anew. The names are those
    /// that it showed.
    void projectsOfFormatOneStillOpen_data() {
        QTest::addColumn<DataKind>("kind");
        QTest::addColumn<QString>("names");
        QTest::newRow("ratings") << DataKind::Ratings << "likes m11|Bakers|likes m9";
        QTest::newRow("sequences") << DataKind::Sequences << "oven, bread|Bakers|planet, comet";
        QTest::newRow("documents") << DataKind::Documents << "sail, boat|Bakers|rocket, comet";
        QTest::newRow("table") << DataKind::Table << "high width|Bakers|high height";
    }
    void projectsOfFormatOneStillOpen() {
        QFETCH(DataKind, kind);
        const Project project = openProject(QFINDTESTDATA("fixtures/format1-" + kindFor(kind).key() + ".hazemap"));
        QCOMPARE(project.kind().id, kind);
        QVERIFY(project.trained->isFinal());
        QCOMPARE(project.settings.given()["holdout"], "0.1");
        QFETCH(QString, names);
        const std::vector<QString> shown = Scene(project).regions(project.chooseMap())->names;
        QCOMPARE(QStringList(shown.begin(), shown.end()).join('|'), names);
        QCOMPARE(contentsOf(open(bytesOf(project))), contentsOf(project));
        QCOMPARE(project.options().goal, kind == DataKind::Sequences ? "bread" : "");

        const MapId map = project.chooseMap();
        QCOMPARE(project.work.of(map).selectedCells, std::vector<Index>({0, 7}));
        const std::vector<Index> stored = makeAtlas(project, map)->cells().cellOfRow;
        QCOMPARE(stored.size(), 60U);
        QCOMPARE(kind == DataKind::Ratings
                     ? project.map(map).som()->place(somRowsOf(project.data(), *project.trained, map).samples)
                     : makeAtlas(project, map)->place(project.data()).cells,
                 stored);
    }

    void aTruncatedFileIsRefused() {
        const QByteArray bytes = bytesOf(trained(sampleProject(DataKind::Ratings)));
        for (qsizetype size = 0; size < bytes.size(); size += 1 + bytes.size() / 200) {
            QVERIFY2(isRefused(bytes.first(size)), qPrintable(QString::number(size)));
        }
        QVERIFY(isRefused(bytes.chopped(1)));
    }

    void aFlippedBitIsRefusedOrHarmless() {
        const QByteArray bytes = bytesOf(trained(sampleProject(DataKind::Sequences)));
        for (std::uint64_t trial = 0; trial < 200; ++trial) {
            QByteArray flipped = bytes;
            char& byte = flipped[static_cast<qsizetype>(randomBits(1, trial) % bytes.size())];
            byte = static_cast<char>(byte ^ (1 << trial % 8));
            QVERIFY2(isRefused(flipped) || bytesOf(open(flipped)) == bytes, qPrintable(QString::number(trial)));
        }
    }

    /// Such files have good checksums, so only the checks of the structs stand between them and a crash.
    void partsThatDoNotFitAreRefused_data() { addKinds(); }
    void partsThatDoNotFitAreRefused() {
        QFETCH(DataKind, kind);
        const Entries entries = entriesOf(bytesOf(trained(sampleProject(kind))));
        const Settings other{{"size", "3x3"}, {"aspects", "2x2"}, {"points", "3x3"}, {"components", "2"}};
        const Entries foreign = entriesOf(bytesOf(trained(sampleProject(kind, other, 90))));
        QCOMPARE(foreign.size(), entries.size());
        int refused = 0;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            Entries mixed = entries;
            mixed[index] = foreign[index];
            refused += isRefused(zipOf(mixed)) ? 1 : 0;
            mixed.erase(mixed.begin() + static_cast<std::ptrdiff_t>(index));
            QVERIFY2(isRefused(zipOf(mixed)), entries[index].first.c_str());
        }
        QVERIFY(refused > 4);
    }

    void wildValuesInTheManifestNeverCrash_data() { addKinds(); }
    void wildValuesInTheManifestNeverCrash() {
        QFETCH(DataKind, kind);
        Entries entries = entriesOf(bytesOf(trained(sampleProject(kind))));
        const QString manifest = QString::fromStdString(entries[0].second);
        int refused = 0;
        for (const auto& match : QRegularExpression("(?<=\": )(-?[0-9][^,\n]*|true|false)").globalMatch(manifest)) {
            for (const char* wild : {"0", "-1", "7", "\"nan\""}) {
                entries[0].second =
                    QString(manifest).replace(match.capturedStart(), match.capturedLength(), wild).toStdString();
                refused += isRefused(zipOf(entries)) ? 1 : 0;
            }
        }
        QVERIFY(refused > 25);
    }

    void aLiveViewIsRefused() {
        Entries entries = entriesOf(bytesOf(trained(sampleProject(DataKind::Table))));
        entries[0].second =
            QByteArray::fromStdString(entries[0].second).replace(R"("exact": true)", R"("exact": false)").toStdString();
        QVERIFY(isRefused(zipOf(entries)));
    }

    void aPlaceOffTheMapIsRefused() {
        Entries entries = entriesOf(bytesOf(trained(sampleProject(DataKind::Documents))));
        std::string& spreads =
            std::ranges::find(entries, "trained/placement/spread.npy", [](auto& entry) { return entry.first; })->second;
        spreads.replace(spreads.size() - sizeof(float), sizeof(float), sizeof(float), '\xFF');
        QVERIFY(isRefused(zipOf(entries)));
    }

    void aProjectIsKnownUnderAnyName() {
        QVERIFY(isProjectFile(scratch_.write("saved", bytesOf(sampleProject(DataKind::Table)))));
        QVERIFY(!isProjectFile(scratch_.write("data.zip", zipOf({{"manifest.json", "{}"}, {"a.csv", "1,2"}}))));
    }

    void aNewerFormatSaysSo() {
        const Entries future{{"manifest.json", R"({"format": "hazemap", "version": 3, "input": 5})"}};
        QVERIFY(refusal([&] { open(zipOf(future)); }).contains("newer version"));
        QVERIFY(refusal([&] { open("user,item,rating\n"); }).contains("not a hazemap project"));
        QVERIFY(refusal([&] { openProject(scratch_.filePath("absent.hazemap")); }).contains("Cannot open"));
    }

    void theOrderOfEntriesIsFree() {
        const QByteArray bytes = bytesOf(trained(sampleProject(DataKind::Table)));
        Entries entries = entriesOf(bytes);
        entries.emplace_back("notes.txt", "mine");
        std::ranges::reverse(entries);
        QVERIFY(bytesOf(open(zipOf(entries))) == bytes);
    }

    void aFailedSaveLeavesTheOldFile() {
        const Scratch folder;
        const QString path = folder.write("p.hazemap", "old");
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveProject(sampleProject(DataKind::Table), path, source.get_token()));
        QCOMPARE(folder.read("p.hazemap"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"p.hazemap"});
        QVERIFY(refusal([&] { saveFile(folder.filePath("no/such/folder"), "text"); }).startsWith("Cannot write"));
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "project_file_test.moc"
