#include "core/import/formula_guard.h"
#include "tests/import/files.h"

#include <QTest>

#include <map>
#include <random>

using namespace hazemap;
using test::outcome;
using test::spell;

/// Ids, order and values come out of a file as they went in.
class ExactReadingTest : public QObject {
    Q_OBJECT

    test::Files files_;

    /// Ratings of eight items by each of `count / 8` users.
    Imported readRatings(int count, const std::function<double(int)>& value) const {
        QByteArray text = "user,item,rating\n";
        for (int row = 0; row < count; ++row) {
            text += QStringLiteral("u%1,i%2,%3\n").arg(row / 8).arg(row % 8).arg(value(row), 0, 'f', 2).toUtf8();
        }
        return importData(files_.write(text), {.missing = "none"});
    }

private Q_SLOTS:
    void aStrayRatingIsNamedInEveryLayout_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("line");
        QByteArray rows = "user,item,rating\n";
        QByteArray wide = "user,a,b,c,d,e\n";
        QByteArray json;
        QByteArray market = "%%MatrixMarket matrix coordinate real general\n50 5 50\n";
        QByteArray netflix = "7:\n";
        for (int row = 0; row < 50; ++row) {
            const QByteArray user = QByteArray::number(row + 1);
            const QByteArray value = QByteArray::number(row == 20 ? 455 : 1 + row % 5);
            rows += user + ",x," + value + '\n';
            wide += (row % 5 == 0 ? 'u' + user : "") + ',' + value + (row % 5 == 4 ? "\n" : "");
            json += R"({"user": )" + user + R"(, "item": "x", "rating": )" + value + "}\n";
            market += user + " 1 " + value + '\n';
            netflix += user + ',' + value + ",2005-03-01\n";
        }
        QTest::newRow("long") << rows << 22;
        QTest::newRow("wide") << wide << 6;
        QTest::newRow("json") << json << 21;
        QTest::newRow("matrix market") << market << 23;
        QTest::newRow("netflix") << netflix << 22;
    }

    void aStrayRatingIsNamedInEveryLayout() {
        QFETCH(QByteArray, content);
        QFETCH(int, line);
        const QString place = QStringLiteral("data.csv, line %1: 455").arg(line);
        const Imported read = importData(files_.write(content), {.kind = DataKind::Ratings});
        const auto& values = std::get<Ratings>(read.data).byUser.values;
        QCOMPARE(values.size(), 49U);
        QCOMPARE(std::ranges::max(values), 5.0F);
        QCOMPARE(read.summary.notes.size(), 1U);
        QVERIFY2(read.summary.notes[0].contains(place), qPrintable(read.summary.notes[0]));
        QVERIFY_THROWS_EXCEPTION(UserError, importPairsLike(files_.path("data.csv"), read));
    }

    void straysOfAnySizeAndSignAreSkipped() {
        const std::map<int, double> strays{{3, 22}, {40, 44}, {90, -100}, {200, 1e9}};
        const Imported read =
            readRatings(400, [&](int row) { return strays.contains(row) ? strays.at(row) : 1 + row % 5; });
        QCOMPARE(read.summary.skipped.at(0).firstLines, std::vector<Offset>({5, 42, 92, 202}));
        QCOMPARE(spell(importLike(files_.write("user,item,rating\nnew,i1,4\nnew,i2,455\n"), read).data), "new: i1=4");
    }

    void wideAndLongTailedScalesLoseNothing() {
        std::mt19937 random(1);
        const auto uniform = [&random] { return (static_cast<double>(random()) + 1) / 4294967297.0; };
        const auto normal = [&] { return std::sqrt(-2 * std::log(uniform())) * std::cos(6.283185307 * uniform()); };
        const std::vector<std::function<double(int)>> scales{[&](int) { return 1000 * uniform(); },
                                                             [&](int) { return 20 * uniform() - 10; },
                                                             [&](int) { return normal(); },
                                                             [&](int) { return std::exp(normal() / 2); },
                                                             [&](int) { return std::exp(2 * normal()); },
                                                             [&](int) { return 1 / uniform(); },
                                                             [&](int) { return std::floor(std::pow(uniform(), -0.7)); },
                                                             [&](int row) { return row == 7 ? 1 : 4 + row % 2; }};
        for (const auto& scale : scales) {
            for (const int count : {40, 80, 200, 1000, 20'000}) {
                QCOMPARE(readRatings(count, scale).summary.rowsSkipped(), 0U);
            }
        }
    }

    void aColumnThatTheSampleMissesIsNotStray() {
        const auto value = [](int row) { return row % 8 == 1 ? 90 : 1 + row % 5; };
        QCOMPARE(readRatings(30'000, value).summary.rowsSkipped(), 0U);
    }

    void sessionsBelongToOneVisitor_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* rows, const char* expected) {
            QTest::newRow(name) << QByteArray(rows) << expected;
        };
        row("at one time", "u,s,a,1709283700\nv,s,b,1709283705\nu,s,c,1709283710\n", "u#s: a c; v#s: b");
        row("days apart", "u,s,a,1709283700\nv,s,b,1709583700\n", "u#s: a; v#s: b");
        row("start second", "u,1709283700,a,1709283700\nv,1709283700,b,1709283701\n",
            "u#1709283700: a; v#1709283700: b");
        row("login", "guest7,s,a,1709283700\nann,s,b,1709283760\nann,s,c,1709283790\n", "s: a b c");
        row("unknown at first", ",s,a,1709283700\nann,s,b,1709283760\n", "s: a b");
        row("unique id",
            "u,9f3c2a7be41d4c08,a,1709283700\nv,9f3c2a7be41d4c08,b,1709283705\nu,9f3c2a7be41d4c08,c,1709283710\n",
            "9f3c2a7be41d4c08: a b c");
    }

    void sessionsBelongToOneVisitor() {
        QFETCH(QByteArray, rows);
        QFETCH(QString, expected);
        for (int other = 0; other < 10; ++other) {
            rows += QStringLiteral("w%1,t%1,a,1709280000\n").arg(other).toUtf8();
            expected += QStringLiteral("; t%1: a").arg(other);
        }
        QCOMPARE(outcome(files_.write("user,session,page,time\n" + rows)), expected);
    }

    void loginsMayBeTheRule() {
        QCOMPARE(outcome(files_.write("user,session,page,time\ng1,s,a,1709283700\nann,s,b,1709283760\n"
                                      "g2,t,b,1709283700\nbob,t,a,1709283760\n")),
                 "s: a b; t: b a");
    }

    void largeRanksAndFineTimesKeepTheirOrder_data() {
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("cells");
        QTest::newRow("9 digits") << "time,step" << "2024-03-01 09:00,10000019%1";
        QTest::newRow("19 digits") << "time,step" << "2024-03-01 09:00,176353189902371226%1";
        QTest::newRow("rank alone") << "step" << "176353189902371226%1";
        QTest::newRow("nanoseconds") << "time" << "170928370012345678%1";
        QTest::newRow("fraction") << "time" << "1709283700.99999999%1";
        QTest::newRow("iso") << "time" << "2024-03-01T09:00:00.12345678%1Z";
    }

    void largeRanksAndFineTimesKeepTheirOrder() {
        QFETCH(QString, columns);
        QFETCH(QString, cells);
        const QString text = "session,page," + columns + "\ns,c," + cells.arg(3) + "\ns,a," + cells.arg(1) + "\ns,b," +
                             cells.arg(2) + '\n';
        QCOMPARE(outcome(files_.write(text.toUtf8())), "s: a b c");
    }

    void ratingsOutsideTheStoredYearsKeepTheirOrder() {
        const Imported read = importData(files_.write(
            "user,item,rating,time\nu,a,1,1969-05-01\nu,a,2,1950-05-01\nu,b,3,1931-05-01\nu,c,4,1970-01-01 00:00:01\n"
            "u,d,5,2024-03-01\nu,e,1,2300-01-01\nu,e,2,2200-01-01\nu,f,3,2150-01-01\nu,g,4,\n"));
        QCOMPARE(spell(read.data), "u: a=1 b=3 c=4 d=5 e=1 f=3 g=4");
        QCOMPARE(std::get<Ratings>(read.data).times,
                 std::vector<std::uint32_t>({3, 1, 4, 1'709'251'200, UINT32_MAX, UINT32_MAX - 2, 0}));
        QVERIFY(read.summary.notes.at(0).endsWith("not their dates: 6."));
    }

    void formulasAreGuardedWhereverACellCanStart() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"@ann", "'@ann"},   {"'@ann", "''@ann"},        {"'tis", "'tis"},  {"x;=1+1;", "x;'=1+1;"},
            {"＝1+1", "'＝1+1"}, {"a\n＠b", "a\n'＠b"},      {"-abc", "'-abc"}, {"-1.5", "-1.5"},
            {"a-b=c", "a-b=c"},  {"-1;\"=A1", "'-1;'\"=A1"}, {" +a", "' +a"},   {"\ta", "'\ta"}};
        for (const auto& [text, guarded] : cases) {
            QCOMPARE(guardFormulas(text), guarded);
        }
    }

    void unguardingGivesAnyTextBack() {
        const std::array pieces{"'", "'", "=", "-", "+", "＠", ";", "\t", "\r", "\n", " ", "\"", "1", "a"};
        std::mt19937 random(1);
        for (int trial = 0; trial < 50'000; ++trial) {
            std::string text;
            for (auto length = random() % 7; length > 0; --length) {
                text += pieces[random() % pieces.size()];
            }
            QCOMPARE(unguardFormulas(guardFormulas(text)), text);
        }
    }

    void exportedIdsReadBack() {
        const Imported first = importData(files_.write("user,item,rating\n@ann,-x,1\n'@ann,y,2\n'=bob,y,3\n"));
        const auto users = [&](const QByteArray& rows) {
            return spell(importPairsLike(files_.write("user,item\n" + rows, "pairs.csv"), first).users);
        };
        QCOMPARE(users("'@ann,y\n''@ann,y\n''=bob,y\n"), "@ann '@ann '=bob");
        QCOMPARE(users("@ann,y\n'@ann,y\n"), "@ann '@ann");
        QCOMPARE(users("'=bob,y\n"), "'=bob");
        QCOMPARE(spell(importLike(files_.write("user,item,rating\n'@ann,'-x,4\n"), first).data), "@ann: -x=4");

        const Imported log = importData(files_.write("session,page\n@s,=a\n@s,b\n"));
        QCOMPARE(spell(importLike(files_.write("session,page\n'@s,'=a\n"), log).data), "@s: =a");
        const Imported table = importData(files_.write("id,+a,b\n@p,1.5,2\nq,3.5,4\n"));
        const auto placed = std::get<Table>(importLike(files_.write("id,'+a,b\n'@p,1.5,2\nq,2.5,1\n"), table).data);
        QCOMPARE(spell(placed.rows.ids) + ' ' + spell(placed.columns), "@p q +a b");

        const ReadOptions labelled{.userLabels = files_.write("user,name\n'@ann,Ann\nbob,Bob\n", "names.csv")};
        const Imported named = importData(files_.write("user,item,rating\n@ann,x,1\nbob,x,2\n"), labelled);
        QCOMPARE(spell(rowsOf(named.data).labels), "Ann Bob");
    }

    void badBytesAreRefusedInAnyEncoding() {
        const ReadOptions japanese{.encoding = "shift_jis"};
        const QByteArray start = "user,item,rating\nann,\x93\xFA,4\n";
        if (outcome(files_.write(start), japanese).contains("not known")) {
            QSKIP("This Qt was built without ICU.");
        }
        QCOMPARE(outcome(files_.write(start + "bob,x,2\n"), japanese), "ann: 日=4; bob: x=2");
        for (const char* rest : {"bob,\x93 x,2\nann,\x94 x,3\n", "bob,x,2\x93"}) {
            const QString got = outcome(files_.write(start + rest), japanese);
            QVERIFY2(got.contains("line 3: the text is not valid shift_jis"), qPrintable(got));
        }
    }

    void everyFileThatWasReadIsListed() {
        const QString ratings = files_.write("userId,movieId,rating\n1,7,4\n2,7,3\n", "ml/ratings.csv");
        const QString movies = files_.write("movieId,title,genres\n7,Tea (1990),Drama\n", "ml/movies.csv");
        const QString names = files_.write("user,name\n1,Ann\n2,Bob\n", "names.csv");
        QCOMPARE(importData(QDir().relativeFilePath(ratings), {.userLabels = names}).files,
                 QStringList({ratings, movies, names}));
        QCOMPARE(importData(files_.path("ml")).files, QStringList({files_.path("ml"), ratings, movies}));

        const QByteArray numbers = "id,a,b\np,1.5,2\nq,3.5,4\n";
        QVERIFY(QDir().mkpath(files_.path("in")));
        const QString zip = files_.pack("in/t.zip", ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, {{"t.csv", numbers}});
        const QString variances = files_.write(numbers, "variances.csv");
        QCOMPARE(importData(files_.path("in"), {.variances = variances}).files,
                 QStringList({files_.path("in"), zip, variances}));
    }
};

QTEST_GUILESS_MAIN(ExactReadingTest)
#include "exact_reading_test.moc"
