#include "core/import/input_limits.h"
#include "core/import/text/dates.h"
#include "tests/import/files.h"

#include <tbb/task_arena.h>

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

#include <map>
#include <random>

using namespace hazemap;
using test::outcome;
using test::spell;

namespace {

/// Writes rows as some program or person might, with every choice drawn from one seed.
class RandomDialect {
public:
    explicit RandomDialect(unsigned seed) : random_(seed) {
        delimiter_ = pick({",", ";", "\t", "|", "::"});
        lineEnd_ = pick({"\n", "\r\n", "\r"});
        padding_ = pick({"", "", " "});
        trailer_ = below(4) == 0 ? delimiter_ : "";
        quotesAll_ = below(3) == 0;
        decimalComma_ = below(2) == 0;
        text = pick({"", "\xEF\xBB\xBF"}) +
               pick({"", "Exported ratings" + lineEnd_ + lineEnd_, "# a comment, with a comma" + lineEnd_});
    }

    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    QByteArray pick(const QByteArrayList& options) { return options[below(static_cast<int>(options.size()))]; }
    QByteArray number(double value) const { return QByteArray::number(value).replace('.', decimalComma_ ? ',' : '.'); }

    void addRow(QByteArrayList cells) {
        for (QByteArray& cell : cells) {
            if (quotesAll_ || cell.contains(delimiter_) || cell.contains('"') || cell.contains('\n')) {
                cell = '"' + cell.replace("\"", "\"\"").replace("\n", lineEnd_) + '"';
            }
        }
        text += cells.join(delimiter_ + padding_) + trailer_ + lineEnd_;
        text += below(20) > 0 ? "" : pick({"", delimiter_.repeated(cells.size() - 1), "  "}) + lineEnd_;
    }

    QByteArray text;

private:
    std::mt19937 random_;
    QByteArray delimiter_;
    QByteArray lineEnd_;
    QByteArray padding_;
    QByteArray trailer_;
    bool quotesAll_ = false;
    bool decimalComma_ = false;
};

using RatingMap = std::map<std::pair<std::string, std::string>, float>;

RatingMap writeRandomRatings(RandomDialect& dialect, int rows) {
    std::map<RatingMap::key_type, std::pair<int, float>> latest;
    dialect.addRow(
        {dialect.pick({"user", "User ID", "USER_ID"}), "item", dialect.pick({"rating", "Stars"}), "timestamp"});
    for (int row = 0; row < rows; ++row) {
        const QByteArray user = dialect.pick({"", "00", "Zoë ", "a-rather-long-prefix-"}) +
                                QByteArray::number(dialect.below(rows / 20 + 2));
        const QByteArray item = dialect.pick({"i", "i", "i", "a, b", "say \"hi\"", "two\nlines", "x;y|z", "电影"}) +
                                QByteArray::number(dialect.below(rows / 100 + 2));
        const float value = row < 2 ? 1.5F + static_cast<float>(row) : static_cast<float>(1 + dialect.below(10)) / 2;
        const int time = 1'600'000'000 + dialect.below(5);
        dialect.addRow({user, item, dialect.number(value), QByteArray::number(time)});
        if (auto& kept = latest[{user.toStdString(), item.toStdString()}]; time >= kept.first) {
            kept = {time, value};
        }
    }
    RatingMap expected;
    for (const auto& [pair, kept] : latest) {
        expected[pair] = kept.second;
    }
    return expected;
}

RatingMap toMap(const Ratings& ratings) {
    RatingMap map;
    for (std::size_t user = 0; user < ratings.users.size(); ++user) {
        for (Offset at = ratings.byUser.offsets[user]; at < ratings.byUser.offsets[user + 1]; ++at) {
            map[{std::string(ratings.users.ids[user]), std::string(ratings.items.ids[ratings.byUser.columns[at]])}] =
                ratings.byUser.values[at];
        }
    }
    return map;
}

QByteArray numberedRows(int count, const std::function<QByteArray(int)>& row) {
    QByteArray text;
    for (int number = 0; number < count; ++number) {
        text += row(number) + '\n';
    }
    return text;
}

QByteArray withDoubleQuotes(QByteArray json) {
    return json.replace('\'', '"');
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

    test::Files files_;

private Q_SLOTS:
    void savedFilesReadLikeCleanOnes_data() {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* name, const QByteArray& content) { QTest::newRow(name) << content; };
        row("padded title", "Ratings,,\nExported:,2024-01-01,\n,,\nuser,item,rating\na,x,1.5\nb,y,2\n");
        row("sep line", "sep=;\nuser;item;rating\na;x;1,5\nb;y;2");
        row("commented header", "# user,item,rating\na,x,1.5\n# a note\nb,y,2\n");
        row("header twice", "user,item,rating\na,x,1.5\nuser,item,rating\nb,y,2\n");
        row("no-break spaces", "user,item,rating\na\xC2\xA0,x,1.5\n\xC2\xA0"
                               "b,y,2\n");
        row("only rows end in a comma", "user,item,rating\na,x,1.5,\nb,y,2,\n");
        row("full-width digits", "user,item,rating\na,x,１．５\nb,y,２\n");
        row("German", "Kunde;Artikel;Bewertung;Datum\r\na;x;1,5;01.02.2024\r\nb;y;2,0;02.02.2024\r\n");
    }

    void savedFilesReadLikeCleanOnes() {
        QFETCH(QByteArray, content);
        QCOMPARE(outcome(files_.write(content)), "a: x=1.5; b: y=2");
    }

    void causesAreNamed_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& content, const QString& expected) {
            QTest::newRow(name) << content << expected;
        };
        const auto rated = [](const std::function<int(int)>& value) {
            return "user,item,rating\n" + numberedRows(40, [&](int n) {
                       return "u,i" + QByteArray::number(n) + ',' + QByteArray::number(value(n));
                   });
        };
        row("empty", "", "the file is empty");
        row("header only", "user,item,rating\n", "no rows");
        row("latin1", "user,item,rating\na,x,1\nb,caf\xE9,2\n",
            "data.csv, line 3: the text is not valid UTF-8. Name its encoding with --encoding");
        row("binary", QByteArray("a\nb\0c", 5), "line 2: a zero byte");
        row("words for ratings", "user,item,rating\na,x,good\nb,y,bad\n",
            "line 2: text where a number was expected (“good”)");
        row("bad dates", "user,page,time\na,x,soon\nb,y,later\n", "line 2: text where a date or time was expected");
        row("ids as ratings", rated([](int n) { return 1000 + n; }), "look like ids");
        row("mostly zero", rated([](int n) { return n % 4 > 0 ? 0 : 1 + n / 4; }), "ask missing");
        row("99", rated([](int n) { return n % 4 > 0 ? n % 5 : 99; }), "ask missing");
        row("date order", "user,page,time\na,x,01/02/2024 10:00\na,y,02/02/2024 10:00\n", "ask date-order");
        row("thousands or decimals", "x;y\n1,234;5\n2,345;6\n", "ask decimal");
        row("rating or event", "user,item,level\na,x,1\na,y,2\n", "ask kind");
        row("rival ratings", "user,item,food_rating,room_rating\na,x,1,2\na,y,2,5\n", "ask rating-column");
        row("one product, many events",
            "user,product,event\n" + numberedRows(40, [](int n) { return "u,p,e" + QByteArray::number(n % 3); }),
            "ask item-column");
        row("no events", "anonymous_id,user_id,event,time\nk,,,2024-01-02 10:00\nk,ann,,2024-01-02 10:01\n",
            "ask item-column");
        row("unnamed log", "1,20,3,view,1511544070\n1,21,3,buy,1511544090\n", "ask kind");
        row("prose", "It rained all day.\nThe match was called off at noon.\nWe went home.\n", "ask kind");
        row("json columns", R"({"user": {"0": 1, "1": 2}, "rating": {"0": 4, "1": 5}})", "an object for each row");
        row("short json list", R"([{"user": 1, "item": 1, "rating": 4},)", "cut short");
        row("web page", "<!DOCTYPE html>\n<html><body>Sign in</body></html>\n", "a web page");
        row("measurements below a count", "3\n1.5 2.5 3.5\n2.5 1.5 0.5\n4.5 1.5 0.5\n", "ask kind");
        row("long cell", "user,item,rating\na,x,a" + QByteArray("é").repeated(40) + '\n', "éé…”");
        row("short matrix", "%%MatrixMarket matrix coordinate real general\n2 2 3\n1 1 4\n2 1 3\n", "cut short");
        const QByteArray keys =
            numberedRows(input::mostKeys, [](int n) { return '"' + QByteArray::number(n) + "\": 1,"; });
        row("too many keys", ('{' + keys.simplified() + "\"last\": 1}\n").repeated(2), "columns, which is the limit");
        row("too many columns", QByteArray("1,").repeated(input::mostColumns).append("1\n").repeated(2),
            "columns, which is the limit");
    }

    void causesAreNamed() {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        const QString got = outcome(files_.write(content));
        QVERIFY2(got.contains(expected), qPrintable(got.left(300)));
    }

    void fewBadRowsAreReported() {
        const ReadSummary summary =
            importData(files_.write("user,item,rating\n\"a\nb\",x,1\nc,x,oops\n" +
                                    numberedRows(30, [](int n) { return "u,i" + QByteArray::number(n) + ",2"; }) +
                                    "c,x\nu,i0,5\n"))
                .summary;
        QCOMPARE(summary.rowsRead, 34U);
        QCOMPARE(summary.duplicates, 1U);
        QCOMPARE(summary.rowsKept(), 31U);
        QCOMPARE(summary.skipped.at(0).firstLines, std::vector<Offset>{35});
        QCOMPARE(summary.skipped.at(1).firstLines, std::vector<Offset>{4});
    }

    void doubtfulIdsAreNoted() {
        const auto note = [this](const QByteArray& content) {
            return importData(files_.write(content)).summary.notes.at(0);
        };
        QVERIFY(note("Home cart\nhome\n").contains("“Home” and “home”"));
        QVERIFY(note("user,item,rating\na,x,1\na,\"Al,2\nb,x,3\nb,12\",4\n").contains("runs over 3 lines"));
        QVERIFY(note("user,isbn,rating\na,12,1\na,9.78E+12,2\n").contains("rounded ids such as “9.78E+12”"));
    }

    void aLongJsonListKeepsItsLineNumbers() {
        const QByteArray objects = numberedRows(20'000, [](int n) {
            return "{\"user\": " + QByteArray::number(n) +
                   ",\n \"item\": \"a \\\\\", \"rating\": " + QByteArray::number(1 + n % 5) + "},";
        });
        const Imported read =
            importData(files_.write("[\n" + objects + R"({"user": 1, "item": "b", "rating": "?!"}])"));
        QCOMPARE(read.summary.rowsKept(), 20'000U);
        QCOMPARE(spell(std::get<Ratings>(read.data).items.ids), "a \\");
        QCOMPARE(read.summary.skipped.at(0).firstLines, std::vector<Offset>{40'002});
    }

    void jsonAsProgramsWriteIt() {
        const QByteArray lines =
            withDoubleQuotes("{'user': 007, 'item': 'caf\\u00e9\\ud83d', 'rating': 4, 'x': NaN}\n"
                             "{'user': 'b', 'item': ['p\\'', null, {'a': 1}, 2], 'rating': 1e0}\n");
        QCOMPARE(outcome(files_.write(lines)).remove(QChar::ReplacementCharacter).remove('?'),
                 "007: café=4; b: p\";;;2=1");
    }

    /// Every line is read or counted, and no more are called malformed than Qt refuses.
    void damagedJsonLinesSpareTheirNeighbours() {
        const QByteArray line =
            withDoubleQuotes("{'user':'u','item':'i\\n','rating':3,'o':{'k':[1,{'z':[]},'s'],'e':{}}}");
        const QByteArray marks = "{}[],:\"\\ 1";
        const QByteArray sound =
            withDoubleQuotes("{'user':'v','item':'j','rating':1}\n{'user':'v','item':'k','rating':2}\n");
        std::mt19937 random(1);
        QByteArray text;
        constexpr Offset trials = 5000;
        Offset invalid = 0;
        for (Offset trial = 0; trial < trials; ++trial) {
            QByteArray damaged = line;
            for (auto edits = 1 + random() % 3; edits > 0; --edits) {
                damaged.replace(random() % damaged.size(), random() % 3,
                                marks.mid(random() % marks.size(), random() % 2));
            }
            invalid += QJsonDocument::fromJson(damaged).isObject() ? 0 : 1;
            text += sound.repeated(5) + damaged + '\n';
        }
        const ReadSummary summary = importData(files_.write(text)).summary;
        QCOMPARE(summary.rowsRead, 11 * trials);
        QVERIFY(summary.rowsKept() + summary.duplicates >= 10 * trials);
        QVERIFY(summary.skipped.at(0).count <= invalid && summary.skipped.at(0).count > invalid / 2);
    }

    void codesThatAreMostlyNumbersDoNotShapeTheMap() {
        const QByteArray rows = numberedRows(40, [](int n) {
            return QByteArray::number(n) + (n % 4 == 0 ? ".5,PC " : ".5,") + QByteArray::number(1000 + n) + ",1.5";
        });
        QCOMPARE(spell(std::get<Table>(importData(files_.write("age,ticket,fare\n" + rows)).data).columns), "age fare");
    }

    void classNumbersDoNotShapeTheMap() {
        const QByteArray rows = numberedRows(40, [](int n) {
            return QByteArray::number(n % 3) + ',' + QByteArray::number(20 + n % 7) + ",0." + QByteArray::number(n);
        });
        for (const QByteArray name : {"label", "Target", "class"}) {
            const Imported read =
                importData(files_.write(name + ",class_size,score\n" + rows), {.kind = DataKind::Table});
            QCOMPARE(spell(std::get<Table>(read.data).columns), "class_size score");
        }
    }

    void standInsForUnknownSessionsAreNoSessions() {
        const QByteArray rows =
            numberedRows(400, [](int n) { return QByteArray::number(n / 4) + ",p" + QByteArray::number(n % 5); });
        for (const QByteArray standIn : {"-1", "undefined", "(not set)"}) {
            const Imported read =
                importData(files_.write("session,page\n" + standIn + ",a\n" + standIn + ",b\n" + rows));
            QCOMPARE(rowsOf(read.data).size(), 100U);
            QCOMPARE(read.summary.rowsKept(), 400U);
        }
    }

    void aLateNumberSettlesTheDecimalMark() {
        const QByteArray early = "user;item;rating\n" + numberedRows(50'000, [](int) { return "a;x;1"; });
        QCOMPARE(outcome(files_.write(early + "b;y;2,5\n")), "a: x=1; b: y=2.5");
        QCOMPARE(outcome(files_.write(early + "b;y;2,125\n")), "ask decimal");
    }

    /// Only the start of the file is written, and only the start may be read.
    void tooManyRowsAreRefusedFromTheFirstOnes() {
        const QString path = files_.write(QByteArray("a\n").repeated(4 * input::megabyte), "many.txt");
        QVERIFY(QFile::resize(path, 3 * input::mostRows));
        const QString got = tbb::task_arena(1).execute([&path] { return outcome(path); });
        QVERIFY2(got.contains("rows, which is the limit"), qPrintable(got.left(300)));
    }

    void encodingsAreNamed() {
        QCOMPARE(outcome(files_.write("a,caf\xE9,1\nb,x,2\n"), {.encoding = "latin1"}), "a: café=1; b: x=2");
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString("a\tcafé\t1\r\nb\tx\t2"));
        QCOMPARE(outcome(files_.write(wide), {.encoding = "utf-16"}), "a: café=1; b: x=2");
        QVERIFY(outcome(files_.write("a"), {.encoding = "runes"}).contains("not known"));
    }

    void dateSpellings() {
        constexpr double noon = 1'709'382'600; // 2 March 2024, 12:30 UTC
        for (const char* date : {"2024-03-02T12:30:00Z", "2024/3/2 12:30", "02.03.2024 12:30:00", "3/2/24 12:30 PM",
                                 "2 March 2024 12:30", "Mar 2nd, 2024 at 12:30pm", "Sat, 02 Mar 2024 07:30:00 EST",
                                 "Sat Mar  2 12:30:00 +0000 2024", "02/Mar/2024:18:00:00 +0530", "20240302T123000Z",
                                 "2. März 2024 13:30 +01", "2024-03-02 12:30:00.000 UTC", "2024年3月2日 12:30"}) {
            QVERIFY2(input::parseDate(date, DateOrder::MonthFirst) == noon, date);
        }
        for (const char* other : {"2023-02-29", "2024-13-01", "1.2.3", "12:30", "March", "2024-03-02 25:00",
                                  "2024-03-02 or so", "1 2 3 4"}) {
            QVERIFY2(!input::parseDate(other, DateOrder::DayFirst), other);
        }
    }

    void aLateDateSettlesTheOrder() {
        const QByteArray early = numberedRows(20'000, [](int) { return "a,x,01/01/2024 10:00"; });
        const Imported read =
            importData(files_.write("user,page,time\n" + early + "b,y,02/01/2024 00:00\nc,y,02/13/2024 00:00\n"));
        QCOMPARE(std::get<Sequences>(read.data).startTimes.at(1), 1'706'745'600.0);
    }

    void damageAndLimits() {
        const QByteArray rows = numberedRows(
            50'000, [](int n) { return QByteArray::number(n * 7919) + ",x," + QByteArray::number(n % 5); });
        const QString packed = files_.pack("cut.gz", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP, {{"x", rows}});
        QVERIFY(QFile::resize(packed, QFileInfo(packed).size() - 100));
        QVERIFY(outcome(packed).contains("cut short"));
        QVERIFY(outcome(files_.pack("b.xlsx", ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, {{"[Content_Types].xml", "x"}}))
                    .contains("Save it as CSV"));
        const QByteArray endless(input::longestLine + input::megabyte, 'x');
        QVERIFY(outcome(files_.pack("line.zst", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_ZSTD, {{"x", endless}}))
                    .contains("limit of 64 MB"));
        const QByteArray lines = QByteArray(1023, ' ').append('\n').repeated(input::longestDocument / 1024 + 1);
        QVERIFY(outcome(files_.pack("long.zip", ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE,
                                    {{"a.txt", lines}, {"b.txt", "b"}}))
                    .contains("a document is longer"));
        const test::Members bomb(input::freeExpansion / lines.size() + 2, {"a.txt", lines});
        QVERIFY(outcome(files_.pack("bomb.tar.zst", ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_ZSTD, bomb))
                    .contains("300 times its size"));
    }

    void gzipChecksumsAreTested() {
        const auto packed = [this](int format, const QByteArray& rows) {
            QFile file(files_.pack("packed.gz", format, ARCHIVE_FILTER_GZIP, {{"x.csv", rows}}));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const QByteArray first = "user,item,rating\na,x,1\n";
        QCOMPARE(outcome(files_.write(packed(ARCHIVE_FORMAT_RAW, first) + packed(ARCHIVE_FORMAT_RAW, "b,x,2\n") +
                                      QByteArray(9, 0))),
                 "a: x=1; b: x=2");
        for (const int format : {ARCHIVE_FORMAT_RAW, ARCHIVE_FORMAT_TAR_USTAR}) {
            QByteArray bytes = packed(format, first + "b,x,2\n" + QByteArray(200'000, '\n'));
            QCOMPARE(outcome(files_.write(bytes)), "a: x=1; b: x=2");
            bytes[bytes.size() - 6] = static_cast<char>(~bytes[bytes.size() - 6]);
            QVERIFY2(outcome(files_.write(bytes)).contains("damaged"), qPrintable(outcome(files_.write(bytes))));
        }
    }

    void readingStopsOnRequest() {
        std::stop_source source;
        const ReadControl control{source.get_token(), [&source](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, importData(files_.write("a,x,1\nb,x,2\n"), {}, control));
    }

    void randomRatingsInRandomDialects() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            RandomDialect dialect(seed);
            const RatingMap expected = writeRandomRatings(dialect, 6 + dialect.below(80));
            const Imported read = importData(files_.write(dialect.text));
            QVERIFY2(toMap(std::get<Ratings>(read.data)) == expected && read.summary.skipped.empty(),
                     dialect.text.constData());
        }
    }

    void randomTablesInRandomDialects() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            RandomDialect dialect(seed);
            dialect.addRow({"name", "width", "height", "depth"});
            QStringList expected;
            for (int row = 0, rows = 5 + dialect.below(30); row < rows; ++row) {
                const double first = (dialect.below(2000) - 1000) / 4.0 + (row == 0 ? 0.1 : 0);
                const bool gap = row > 0 && dialect.below(5) == 0;
                dialect.addRow({"r" + QByteArray::number(row), dialect.number(first),
                                gap ? dialect.pick({"", "NA"}) : "1", dialect.number(row * 0.5)});
                expected += QString("r%1: %2 %3 %4").arg(row).arg(first).arg(gap ? "nan" : "1").arg(row * 0.5);
            }
            QVERIFY2(outcome(files_.write(dialect.text)) == expected.join("; "), dialect.text.constData());
        }
    }

    void manyBlocksOnAnyThreads() {
        for (unsigned seed = 0; seed < 3; ++seed) {
            RandomDialect dialect(seed);
            const RatingMap expected = writeRandomRatings(dialect, 120'000);
            const QString path = files_.write(dialect.text);
            const auto readOn = [&path](int threads) {
                return tbb::task_arena(threads).execute([&path] { return std::get<Ratings>(importData(path).data); });
            };
            const Ratings one = readOn(1);
            const Ratings many = readOn(4);
            QVERIFY(toMap(one) == expected && one.byUser.entryCount() == expected.size());
            QVERIFY(one.byUser == many.byUser && one.users.ids == many.users.ids && one.items.ids == many.items.ids &&
                    one.times == many.times);
            for (std::size_t user = 0; user < one.users.size(); ++user) {
                QVERIFY(std::ranges::is_sorted(one.byUser.columnsOf(user)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(BadInputTest)
#include "bad_input_test.moc"
