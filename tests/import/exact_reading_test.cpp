#include "core/import/formula_guard.h"
#include "tests/import/files.h"

#include <QTest>

#include <random>

using namespace hazemap;
using test::outcome;
using test::spell;

/// Ids, order and values come out of a file as they went in.
class ExactReadingTest : public QObject {
    Q_OBJECT

    test::Files files_;

private Q_SLOTS:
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
