#include "core/import/preview.h"
#include "tests/import/files.h"
#include "tests/import/postgres_server.h"
#include "tests/import/sqlite_file.h"
#include "tests/support/real_data.h"

#include <QTest>
#include <QThread>

#include <random>
#include <thread>

using namespace hazemap;
using test::outcome;
using test::spell;

namespace {

QByteArray textCell(const char* place, const char* text) {
    return QByteArray("<c r='") + place + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
}

test::Members workbook(const QByteArrayList& sheets, const QByteArray& settings = {}) {
    QByteArray list;
    QByteArray links = "<Relationship Id='a' Type='x/sharedStrings' Target='/xl/strings.xml'/><Relationship Id='b' "
                       "Type='x/styles' Target='styles.xml'/>";
    test::Members members{
        {"[Content_Types].xml", "<Types/>"},
        {"xl/strings.xml",
         "<sst><si><t>visitor</t></si><si><r><t>pa</t></r><r><t>ge</t></r><rPh><t>no</t></rPh></si></sst>"},
        {"xl/styles.xml", "<s><numFmts><numFmt numFmtId='164' formatCode='dd/mm/yy hh:mm'/><numFmt numFmtId='165' "
                          "formatCode='0.0 \"days\"'/></numFmts>"
                          "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf "
                          "numFmtId='164'/><xf numFmtId='165'/></cellXfs></s>"}};
    for (qsizetype sheet = 0; sheet < sheets.size(); ++sheet) {
        const QByteArray name = "S" + QByteArray::number(sheet + 1);
        list += "<sheet name='" + name + "' r:id='" + name + "'/>";
        links += "<Relationship Id='" + name + "' Target='" + name + ".xml'/>";
        members.emplace_back("xl/" + name + ".xml",
                             "<worksheet><sheetData>" + sheets[sheet] + "</sheetData></worksheet>");
    }
    members.emplace_back("xl/workbook.xml",
                         "<workbook xmlns:r='r'>" + settings + "<sheets>" + list + "</sheets></workbook>");
    members.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    return members;
}

QByteArray npy(const QByteArray& header, const std::vector<float>& values) {
    return QByteArray("\x93NUMPY\x01\0", 8) + static_cast<char>(header.size()) + '\0' + header +
           QByteArray(reinterpret_cast<const char*>(values.data()), std::ssize(values) * 4);
}

void expectCancelled(const QString& path, const QString& query) {
    std::stop_source source;
    const std::jthread stopper([&source] {
        QThread::msleep(150);
        source.request_stop();
    });
    QVERIFY_THROWS_EXCEPTION(Cancelled, importData(path, {.query = query}, {source.get_token()}));
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

    test::Files files_;
    const QByteArray visits_ = "<row r='1'>" + textCell("A1", "Visits") +
                               "</row><row r='3'><c r='B3' t='s'><v>0</v></c><c t='s'><v>1</v></c>" +
                               textCell("D3", "when") +
                               "</row><row><c r='B4'><v>9.780123456789E+12</v></c><c t='str'><f>X</f><v>b</v></c><c "
                               "s='1'><v>45352.38</v></c></row>"
                               "<row><c r='B5'><v>9780123456789</v></c>" +
                               textCell("C5", "a") + "<c s='1'><v>45352.375</v></c></row>";
    const QByteArray sizes_ = "<row>" + textCell("A1", "x") + textCell("B1", "y") +
                              "</row><row><c s='2'><v>2.5499999999999998</v></c><c t='e'><v>#DIV/0!</v></c></row>"
                              "<row><c r='B3'><v>4.5</v></c></row>";
    const QByteArray process_ =
        "<?xml version='1.0'?><log><global scope='event'><string key='concept:name' value='?'/></global>"
        "<trace><string key='concept:name' value='k'/><int key='fine' value='5'/>"
        "<event><string key='concept:name' value='pay'/><date key='time:timestamp' "
        "value='2024-03-02T00:00:00+01:00'/></event>"
        "<event><date key='time:timestamp' value='2024-03-01T00:00:00+01:00'/><string key='concept:name' "
        "value='send'><int key='concept:name' value='1'/></string></event></trace>"
        "<trace><event><string key='concept:name' value='send'/><date key='time:timestamp' "
        "value='2024-03-05T00:00:00Z'/></event></trace></log>";

    QString zip(const test::Members& members) const {
        return files_.pack("book", ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, members);
    }

    static test::Members ods() {
        const auto text = [](const char* cell) { return QByteArray("<table-cell><p>") + cell + "</p></table-cell>"; };
        return {
            {"content.xml",
             "<d><spreadsheet><table name='Empty'><table-row number-rows-repeated='1048576'><table-cell "
             "number-columns-repeated='1024'/></table-row></table>"
             "<table name='Plays'><table-header-rows><table-row>" +
                 text("user") + text("song") + text("plays") +
                 "</table-row></table-header-rows>"
                 "<table-row number-rows-repeated='3'><table-cell "
                 "number-columns-repeated='2'><annotation><p>no</p></annotation><p>a<s/><span>b</span></p></table-cell>"
                 "<table-cell value='0.5'><p>50 %</p></table-cell></table-row></table></spreadsheet></d>"},
            {"META-INF/manifest.xml", "<m/>"}};
    }

private Q_SLOTS:
    void xlsx() {
        QCOMPARE(outcome(zip(workbook({visits_, "", "<row>" + textCell("A1", "A note") + "</row>"}))),
                 "9780123456789#1: a b");
        QCOMPARE(std::get<Sequences>(importData(zip(workbook({visits_}))).data).startTimes[0], 1'709'283'600.0);
        QCOMPARE(
            std::get<Sequences>(importData(zip(workbook({visits_}, "<workbookPr date1904='1'/>"))).data).startTimes[0],
            1'709'283'600.0 + 1462 * 86'400);
        const QString both = zip(workbook({visits_, sizes_}));
        QCOMPARE(outcome(both), "ask sheet");
        QCOMPARE(previewData(both, {}).sheets, (QStringList{"S1", "S2"}));
        QCOMPARE(outcome(both, importData(both, {.sheet = "s2"}).recipe), "1: 2.55 nan; 2: nan 4.5");
    }

    void openDocument() { QCOMPARE(outcome(zip(ods())), "a b: a b=1.5"); }

    void xes() {
        QCOMPARE(outcome(files_.pack("log.xes.gz", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP, {{"x", process_}})),
                 "k: send pay; 2: send");
        QVERIFY(outcome(files_.write(process_.chopped(10))).contains("cut short"));
        QVERIFY(outcome(files_.write("<!DOCTYPE log [<!ENTITY a 'b'>]><log></log>")).contains("ENTITY"));
    }

    void numpy() {
        QCOMPARE(outcome(files_.write(npy("{'descr': '<f4', 'fortran_order': True, 'shape': (2, 2), }", {1, 2, 3, 4}))),
                 "1: 1 3; 2: 2 4");
        QVERIFY(outcome(files_.write(npy("{'descr': '<f4', 'shape': (3, 2), }", {1, 2, 3, 4}))).contains("cut short"));
        QVERIFY(outcome(files_.write(npy("{'descr': '|O', 'shape': (1,), }", {1}))).contains("a matrix"));
        const QString path =
            files_.write(npy("{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2), }", {1, 2, 3, 4}));
        const auto labelled = [&](const QByteArray& labels) {
            return spell(rowsOf(importData(path, {.userLabels = files_.write(labels, "labels.tsv")}).data), 1);
        };
        QCOMPARE(labelled("tea\n#jam, red\n"), "#jam, red");
        QCOMPARE(labelled("word\tcount\ntea\t5\njam\t7\n"), "jam [count=7]");
        QVERIFY_THROWS_EXCEPTION(UserError, labelled("tea\n"));
    }

    void damagedContainersAreReadOrRefused() {
        std::mt19937 random(1);
        const auto damage = [&random](QByteArray& bytes) {
            const QByteArray marks = "<>/' 019AZ.-(,";
            bytes.replace(random() % bytes.size(), random() % 4, marks.mid(random() % marks.size(), 1));
        };
        int read = 0;
        for (int trial = 0; trial < 600; ++trial) {
            test::Members members = trial % 4 == 0 ? ods() : workbook({visits_});
            QByteArray plain = trial % 4 == 2 ? process_ : npy("{'descr': '<f4', 'shape': (2, 2), }", {1, 2, 3, 4});
            damage(trial % 4 < 2 ? members[random() % members.size()].second : plain);
            try {
                const Dataset data = importData(trial % 4 < 2 ? zip(members) : files_.write(plain)).data;
                QVERIFY(std::visit([](const auto& kind) { return kind.consistent(); }, data));
                ++read;
            } catch (const UserError& error) {
                QVERIFY(!error.message().isEmpty());
            }
        }
        QVERIFY(read > 50 && read < 550);
    }

    void sqlite() {
        const QString path = files_.path("shop.db");
        test::runSql(
            path,
            {R"(CREATE TABLE "my ""stars" (user, item, rating))",
             R"(INSERT INTO "my ""stars" VALUES (x'0aff', 9007199254740993, 1.5), ('b', 'x', 2), ('b', NULL, 2))"});
        QCOMPARE(outcome(path), "0aff: 9007199254740993=1.5; b: x=2");
        QVERIFY(outcome({}, {.database = path, .query = R"(DELETE FROM "my ""stars")"}).contains("readonly"));
        QVERIFY(outcome("other.csv", {.database = path}).contains("either"));
        QVERIFY(outcome(path, {.query = "SELECT * FROM absent"}).contains("no such table"));
        const QString numbers = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n) ";
        // A stray rating calls for a second pass, beyond the blocks that are kept.
        const Imported many = importData(
            path, {.query = numbers +
                            "SELECT i / 9 user, i % 77 item, iif(i = 5, 455, 1 + i % 5) rating FROM n LIMIT 200000"});
        QCOMPARE(pairsOf(many.data)->byUser.entryCount(), 199'999U);
        expectCancelled(path, numbers + "SELECT count(*) FROM n");
    }

    void postgresql() {
        const test::PostgresServer server;
        if (!server.isInstalled()) {
            QSKIP("PostgreSQL is not installed");
        }
        QVERIFY(server.run(
            "CREATE TABLE \"Visits\" (visitor int8, page text, at timestamptz);"
            "INSERT INTO \"Visits\" VALUES (7, 'b', '2024-03-01 09:05+00'), (7, 'é', '2024-03-01 10:00+01')"));
        const QString address = server.address();
        QCOMPARE(outcome(address), "ask database");
        const QString refusal = outcome(QString(address).replace(u'@', ":opensesame@"));
        QVERIFY(refusal.contains("must not hold a password") && !refusal.contains("opensesame"));
        rememberPassword(address, test::PostgresServer::password);
        const Imported read = importData({}, {.database = address});
        QCOMPARE(spell(read.data), "7#1: é b");
        QCOMPARE(std::get<Sequences>(read.data).startTimes[0], 1'709'283'600.0);
        QVERIFY(outcome(address, {.query = "DELETE FROM \"Visits\" RETURNING *"}).contains("read-only"));
        QVERIFY(
            outcome(
                address,
                {.query = "SELECT i / 9 AS user, i AS item, 1 / (30000 - i) AS plays FROM generate_series(1, 30000) i"})
                .contains("division by zero"));
        QCOMPARE(previewData(address, {.query = "SELECT generate_series(1, 2000000000) AS x"}).rows.at(0).cells,
                 QStringList{"1"});
        expectCancelled(address, "SELECT pg_sleep(3600)");
    }

    void standardInput() {
        QVERIFY(std::freopen(QFile::encodeName(files_.write("a,x,1\nb,x,2\n")).constData(), "r", stdin) != nullptr);
        QCOMPARE(previewData("-", {}).rows.size(), 2U);
        QCOMPARE(outcome("-"), "a: x=1; b: x=2");
    }

    void publicData_data() {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("skipped");
        QTest::newRow("formats/retail.xlsx") << 62 << 10;
        QTest::newRow("formats/ratings.sqlite") << 40 << 0;
        QTest::newRow("formats/roadtraffic.xes") << 100 << 0;
    }

    void publicData() {
        const std::string path = test::realData(QTest::currentDataTag());
        if (path.empty()) {
            QSKIP("HAZEMAP_DATA is not set");
        }
        const Imported read = importData(QString::fromStdString(path));
        QTEST(static_cast<int>(rowsOf(read.data).size()), "rows");
        QTEST(static_cast<int>(read.summary.rowsSkipped()), "skipped");
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "sources_test.moc"
