#include "core/import/preview.h"
#include "tests/import/files.h"
#include "tests/support/real_data.h"

#include <QTest>

using namespace hazemap;
using test::outcome;
using test::spell;

namespace {

QByteArray request(const char* host, const char* time, const char* url, int status = 200,
                   const char* agent = "Mozilla/5.0") {
    return QByteArray(host) + " - - [17/May/2021:" + time + "] \"GET " + url + " HTTP/1.1\" " +
           QByteArray::number(status) + " 12 \"-\" \"" + agent + "\"\n";
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

    test::Files files_;

private Q_SLOTS:
    void layoutsAreRecognised_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& content, const QString& expected) {
            QTest::newRow(name) << content << expected;
        };
        const QString ratings = "1: 007=4 7=2; 2: 7=3.5";
        row("header", "userId,movieId,rating\n1,007,4\n1,7,2\n2,7,3.5\n", ratings);
        row("reordered", "Stars;Product ID;Customer\n4;007;1\n2;7;1\n3,5;7;2\n", ratings);
        row("no header", "1\t007\t4\t881250949\n1\t7\t2\t881250950\n2\t7\t3.5\t881250951\n", ratings);
        row("colons", "1::007::4\n1::7::2\n2::7::3.5\n", ratings);
        row("spaces", " 1  007 4\n 1    7 2\n 2    7 3.5\n", ratings);
        row("pandas index", ",user,item,rating\n0,1,007,4\n1,1,7,2\n2,2,7,3.5\n", ratings);
        row("R row names", "user item rating\n\"1\" 1 007 4\n\"2\" 1 7 2\n\"3\" 2 7 3.5\n", ratings);
        row("json",
            "{\"user\": 1234567890123456789012, \"item\": \"caf\\u00e9\", \"review\": {\"rating\": 4}}\n"
            "{\"review\": {\"rating\": 2, \"tags\": [{\"a\": \"]\"}]}, \"item\": \"b\", \"user\": 7}\n",
            "1234567890123456789012: café=4; 7: b=2");
        row("json list",
            "[\n {\"user\": 1, \"item\": \"}, {\\\"\",\n  \"rating\": 4, \"tags\": [1, [2]]}, {\"user\": 2,\n"
            "  \"item\": \"a b\", \"rating\": 2}\n]\n",
            "1: }, {\"=4; 2: a b=2");
        row("matrix market", "%%MatrixMarket matrix coordinate real general\n% a note\n2 9 3\n1 9 4\n1 7 2\n2 7 3.5\n",
            "1: 9=4 7=2; 2: 7=3.5");
        row("netflix", "9:\n1,4,2005-09-06\n7:\n1,2,2005-09-07\n2,3,2005-09-08\n", "1: 9=4 7=2; 2: 7=3");
        row("latest by time",
            "user,item,rating,date\na,x,1,2020-02-01\na,x,2,2020-01-01\nb,x,3,2020-01-01\nb,x,4,2020-01-01\n",
            "a: x=1; b: x=4");
        row("sessions", "session,step,page\ns,2,b\nt,1,c\ns,1,a\ns,2,c\n", "s: a b c; t: c");
        row("dotted visitor ids",
            "event_timestamp,event_name,user_pseudo_id,page_location\n1700000000000000,view,123456789.1700000000,/a\n"
            "1700000009000000,view,123456789.1700000000,/b\n1700000005000000,view,123456789.17,/b\n",
            "123456789.1700000000#1: /a /b; 123456789.17#1: /b");
        row("time before item", "7,2014-04-07T10:51:09Z,21,0\n7,2014-04-07T10:50:00Z,22,0\n", "7#1: 22 21");
        row("gaps and zones",
            "user,page,time\nu,b,2024-01-02T00:10:00.2Z\nu,a,2024-01-02T01:10:00.1+01:00\nv,c,2024-01-01T12:00:00Z\n"
            "u,z,2024-01-01T23:40:00.1Z\nu,c,2024-01-02T00:40:01Z\n",
            "u#1: z a b; v#1: c; u#2: c");
        row("date and clock", "date,time,visitor,page\n2024-01-02,10:05,u,b\n2024-01-02,9:55,u,a\n", "u#1: a b");
        row("W3C log",
            "#Software: a server\n#Version: 1.0\n#Fields: date time s-ip cs-uri-stem c-ip sc-status\n"
            "2024-01-02 10:00:00 192.0.2.1 /a 192.0.2.7 200\n2024-01-02 10:00:09 192.0.2.1 /b 192.0.2.8 200\n"
            "2024-01-02 10:01:00 192.0.2.1 /c 192.0.2.7 200\n",
            "192.0.2.7#1: /a /c; 192.0.2.8#1: /b");
        row("W3C log with filters",
            "#Fields: date time cs-uri-stem c-ip cs(User-Agent) sc-status\n"
            "2024-01-02 10:00:00 /a 192.0.2.7 Mozilla/5.0+(X11) 200\n"
            "2024-01-02 10:00:01 /a.css 192.0.2.7 Mozilla/5.0+(X11) 200\n"
            "2024-01-02 10:00:02 /gone 192.0.2.7 Mozilla/5.0+(X11) 404\n"
            "2024-01-02 10:00:03 /b 192.0.2.8 Examplebot/2.1 200\n"
            "2024-01-02 10:00:04 /c 192.0.2.7 Mozilla/5.0+(X11) 304\n",
            "192.0.2.7#1: /a /c");
        row("W3C log with commas and tabs",
            "#Version: 1.0\n#Fields: date time c-ip cs-uri-stem cs(User-Agent)\n"
            "2024-01-02\t10:00:00\t192.0.2.7\t/a\tMozilla/5.0+(NT;+x64;+like,+Gecko)\n"
            "2024-01-02\t10:00:09\t192.0.2.7\t/b\tMozilla/5.0+(NT;+x64;+like,+Gecko)\n",
            "192.0.2.7#1: /a /b");
        row("keys of events", "app,event_id,user_id,event_name\nweb,e1,u,a\nweb,e2,u,b\nweb,e3,v,a\n", "u: a b; v: a");
        row("counters of events", "event_id,session_id,event_type\n1,u,a\n2,u,b\n1,v,b\n", "u: a b; v: b");
        row("a long name without words", "user,item,rating," + QByteArray(90, '_') + "x\na,p,1,7\nb,p,2,7\n",
            "a: p=1; b: p=2");
        row("steps within a minute",
            "session,step,time,product\ns,3,2024-01-02 10:01,c\ns,2,2024-01-02 10:00,b\ns,1,2024-01-02 10:00,a\n",
            "s: a b c");
        row("compact minutes", "user,page,time\nu,a,202401021055\nu,b,202401021105\nu,c,202401021150\n",
            "u#1: a b; u#2: c");
        row("compact hours", "user,page,time\nu,a,2024010210\nu,b,2024010210\nu,c,2024010211\n", "u#1: a b; u#2: c");
        row("users who mostly sign in", "user_id,device_id,event\n,k,a\nann,k,b\nann,k,c\nbob,l,a\n", "k: a b c; l: a");
        row("columns that pandas numbered", "0,1,2\n1.5,2,3\n4.5,5,6\n", "1: 1.5 2 3; 2: 4.5 5 6");
        row("users who sign in late", "anonymousId,userId,event\nk,,a\nk,,b\nk,ann,c\nl,,a\n", "k: a b c; l: a");
        row("sessions per visitor", "user,session,page\nu,1,a\nv,1,b\nu,2,c\nv,2,a\nu,1,b\n",
            "u#1: a b; v#1: b; u#2: c; v#2: a");
        row("tokens", "a b c\nb\n\nc a\na a a a\n", "1: a b c; 2: b; 3: c a; 4: a a a a");
        row("baskets", "whole milk,rye bread,tea\ntea\nrye bread,tea\ntea,jam,rye bread,salt\n",
            "1: whole milk rye bread tea; 2: tea; 3: rye bread tea; 4: tea jam rye bread salt");
        row("msnbc", "% Different categories found in input file:\n\nfront news sport\n\n% Sequences:\n\n1 3 \n2 \n",
            "1: front sport; 2: news");
        row("spmf", "@CONVERTED_FROM_TEXT\n@ITEM=1=red tea\n1 -1 2 -1 -2\n2 -1 -2\n", "1: red tea 2; 2: 2");
        row("steps", "id,path\nk,a;b\nl,b;c;a\nm,c\n", "k: a b; l: b c a; m: c");
        row("steps alone", "path\na > b\nb > c > a\nc\n", "1: a b; 2: b c a; 3: c");
        row("steps in json", "{\"id\": 5, \"events\": [\"a\", \"b\"]}\n{\"id\": 6, \"events\": [\"b\"]}\n",
            "5: a b; 6: b");
        row("states", "id,t1,t2,t3\n1,a,a,b\n2,b,b,\n3,a,b,a\n", "1: a a b; 2: b b; 3: a b a");
        row("table", "name,x,y,team\np,1.5,NA,red\nq,(2),\"1,200.5\",blue\nr,3e2,7%,red\nTotal,1,1,\n",
            "p: 1.5 nan; q: -2 1200.5; r: 300 7");
        row("rows below the totals", "shop,x,y\np,1.5,#DIV/0!\nq,2.5,4\nTotal,4,4\nAverage,2,4\n,,\nSource: us,,\n,,\n",
            "p: 1.5 nan; q: 2.5 4");
        row("years in the header", "Land,Unit,2019,2020,2021\np,t,1.5,2,3\nq,kg,4.5,5,6\n", "p: 1.5 2 3; q: 4.5 5 6");
        row("classes with a sign", "39, 1.5, >50K\n50, 2.5, <=50K\n38, 3.5, >50K\n", "1: 39 1.5; 2: 50 2.5; 3: 38 3.5");
        row("aligned numbers", "18.0   8   307.5\t\"a b\"\n15.0   6   ?\t\"a b\"\n", "1: 18 8 307.5; 2: 15 6 nan");
        row("table with a first gap", ",2.5,3.5\n1.5,2,3\n4.5,5,6\n", "1: nan 2.5 3.5; 2: 1.5 2 3; 3: 4.5 5 6");
        row("texts", "text,id\n\"# Cats ran, a cat\nruns.\",a\nRunning dogs’ 42 runs,b\n",
            "a: cats=2 ran=1 runs=1; b: runs=2 dogs=1");
    }

    void layoutsAreRecognised() {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        const QString path = files_.write(content);
        QCOMPARE(outcome(path), expected);
        QCOMPARE(outcome(path, importData(path).recipe), expected);
    }

    void optionsLeaveTheRestToBeGuessed() {
        QCOMPARE(outcome(files_.write("x,ann,4,1487455328\ny,ann,2,1487455329\nx,bob,3,1487455330\n"),
                         {.userColumn = "2", .itemColumn = "1"}),
                 "ann: x=4 y=2; bob: x=3");
        QCOMPARE(outcome(files_.write(",0,1,2\n0,7,5,4\n1,7,6,2\n2,8,5,3\n"), {.kind = DataKind::Ratings}),
                 "7: 5=4 6=2; 8: 5=3");
        QCOMPARE(
            outcome(files_.write("1,20,3,view,1511544070\n1,21,3,buy,1511544090\n"), {.kind = DataKind::Sequences}),
            "1#1: 20 21");
    }

    void anItemsAverageIsNotTheRating() {
        for (QByteArray content : {"user,item,score,my_score\n", "user,item,rating_y,rating_x\n"}) {
            for (int n = 0; n < 20; ++n) {
                content += QString("u%1,i%2,%3,%4\n").arg(n / 2).arg(n % 2).arg(3.25 + n % 2).arg(1 + n % 5).toUtf8();
            }
            QVERIFY(outcome(files_.write(content)).startsWith("u0: i0=1 i1=2; u1: i0=3 i1=4;"));
        }
    }

    void namesThatHardlyRepeatLabelTheRows() {
        QByteArray content;
        for (int n = 0; n < 60; ++n) {
            content += QString("%1.5,%2.5,car %1\n").arg(n).arg(n % 7).toUtf8();
        }
        QCOMPARE(rowsOf(importData(files_.write(content)).data).label(3), "car 3");
    }

    void wideRatings() {
        const QString path = files_.write("user,10,20,30,40\nann,4,,99,\nbob,,2,1,\neve,,,,\n");
        QCOMPARE(outcome(path, {.kind = DataKind::Ratings, .missing = "99"}), "ann: 10=4; bob: 20=2 30=1");
        const ReadOptions options{.kind = DataKind::Ratings, .layout = Layout::Wide, .valueColumns = "2:3"};
        QCOMPARE(outcome(files_.write("2,1,5\n1,,3\n2,2,2\n"), options), "1: 1=1 2=5; 2: 2=3; 3: 1=2 2=2");
    }

    void statesMayBeNumbers() {
        const QString path = files_.write("id,born,a15,a16,a17,a18\np,1950,0,0,1,1\nq,1961,0,1,1,2\nr,1950,1,1,2,2\n");
        QCOMPARE(outcome(path, {.kind = DataKind::Sequences}), "p: 0 0 1 1; q: 0 1 1 2; r: 1 1 2 2");
    }

    void accessLogsAreFiltered() {
        const QString path = files_.write(
            request("a", "10:00:09 +0000", "/shop/tea?x=1") + request("a", "12:00:00 +0200", "/") +
                request("a", "10:00:01 +0000", "/logo.PNG?v=2") + request("a", "10:00:02 +0000", "/gone", 404) +
                request("b", "10:00:03 +0000", "/", 200, "Examplebot/2.1") +
                request("a", "10:01:00 +0000", "/shop/jam") + request("a", "11:00:00 +0000", "/"),
            "access.log");
        QCOMPARE(outcome(path), "a#1: / /shop/tea /shop/jam; a#2: /");
        QCOMPARE(importData(path).summary.skipped.size(), 3U);
        QCOMPARE(outcome(path, {.gapSeconds = {},
                                .dropAssets = false,
                                .dropFailed = false,
                                .dropRobots = false,
                                .stripQueries = false}),
                 "a: / /logo.PNG?v=2 /gone /shop/tea?x=1 /shop/jam /; b: /");
        QCOMPARE(outcome(path, {.collapseRepeats = true, .pathDepth = 1}), "a#1: / /shop; a#2: /");
        QCOMPARE(outcome(path, {.minimumLength = 2, .pagePatterns = {"*/tea=Tea", "/shop/*"}}), "a#1: / Tea /shop/*");
        QCOMPARE(importData(path, {.minimumLength = 2}).summary.rowsKept(), 3U);
        QCOMPARE(outcome(path, {.from = QDateTime::fromString("2021-05-17T10:01:00Z", Qt::ISODate),
                                .until = QDateTime::fromString("2021-05-17T11:00:00Z", Qt::ISODate)}),
                 "a#1: /shop/jam");
    }

    void otherColumnsDescribeRows() {
        const QString log =
            files_.write("order_id,customer,product,country,price\n1,u,tea,7,2\n1,u,jam,7,4\n2,v,tea,9,2\n");
        const auto baskets = std::get<Sequences>(importData(log).data);
        QCOMPARE(spell(baskets.rows, 0), "1 [country=7] [price=3]");
        QCOMPARE(test::text(baskets.visitors[baskets.visitorOf[1]]), "v");
        QVERIFY(!baskets.ordered);
        QCOMPARE(outcome(log, {.groupBy = "country"}), "1: 7 7; 2: 9");
        const QString aisles = files_.write("product,aisle\ntea,drinks\njam,spreads\n", "aisles.csv");
        QCOMPARE(outcome(log, {.groupBy = "aisle", .itemLabels = aisles}), "1: drinks spreads; 2: drinks");

        const auto merged = std::get<Ratings>(
            importData(files_.write("user,movieId,rating,title,genres,age\n1,5,4,Heat,Crime|Drama,30\n"
                                    "1,6,2,Up,Family,30\n2,5,3,Heat,Crime|Drama,41\n"))
                .data);
        QCOMPARE(spell(merged.items, 0), "Heat [genres=Crime+Drama]");
        QCOMPARE(spell(merged.users, 1), "2 [age=41]");
    }

    void labelsAreJoinedById() {
        const Imported read =
            importData(files_.write("user,item,rating\na,07,1\na,7,2\nb,8,3\n"),
                       {.itemLabels = files_.write("Title;Item;Year\nSeven;7;1995\nEight;8;2001\n", "titles.csv")});
        const Entities& items = rowsOf(read.data, Side::Items);
        QCOMPARE(spell(items, 0), "07 [Year=nan]");
        QCOMPARE(spell(items, 1), "Seven [Year=1995]");
        QCOMPARE(read.summary.notes, std::vector<QString>{"1 of 3 ids have no match in titles.csv, such as 07."});

        const QString books = files_.write("id,book_id,title\n1,3,One\n2,41,Two\n3,42,Three\n", "books.csv");
        const Imported rated =
            importData(files_.write("user,book_id,rating\na,3,1\na,1,2\nb,2,3\n"), {.itemLabels = books});
        QCOMPARE(rowsOf(rated.data, Side::Items).label(0), "Three");
    }

    void variancesAreMatchedByName() {
        const QString path = files_.write("id,x,y\np,1.5,2\nq,3,\n");
        const Imported read = importData(path, {.variances = files_.write("id,y,x\nq,,0.3\np,0.2,0.1\n", "v.csv")});
        QVERIFY(std::ranges::equal(std::get<Table>(read.data).variances.values(), std::vector{0.1, 0.2, 0.3, 0.0}));
        QVERIFY(outcome(path, {.variances = files_.write("id,x,y\np,-1,2\nq,3,\n", "v.csv")}).contains("negative"));
    }

    void movieLensOpensWhole() {
        const test::Members members{{"m/README", "text"},
                                    {"m/movies.dat", "5::\"Caf\xE9\" Noir (1995)::Crime|Drama\n6::Up (2009)::Family\n"},
                                    {"m/ratings.dat", "1::5::4::978300760\n2::6::3::978300761\n"},
                                    {"m/users.dat", "1::F::1::10::48067\n2::M::56::16::70072\n"},
                                    {"__MACOSX/m/._ratings.dat", "x"}};
        for (const auto& [name, content] : members) {
            files_.write(content, name);
        }
        for (const QString& path : {files_.pack("m.zip", ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, members),
                                    files_.path("m"), files_.path("m/ratings.dat")}) {
            const auto ratings = std::get<Ratings>(importData(path).data);
            QVERIFY(ratings.itemsAreMovies);
            QCOMPARE(spell(ratings.items, 0), "\"Café\" Noir (1995) [Genre=Crime+Drama] [Year=1995]");
            QCOMPARE(spell(ratings.users, 0), "1 [Age=Under 18] [Gender=Female] [Occupation=K-12 student]");
        }
    }

    void netflixFolder() {
        files_.write("9:\n1,4,2005-09-06\n", "n/training_set/mv_0000009.txt");
        files_.write("7:\n2,3,2005-09-08\n", "n/training_set/mv_0000007.txt");
        files_.write("7,1999,Yes, No\n9,NULL,Caf\xE9\n", "n/movie_titles.txt");
        for (const char* folder : {"n", "n/training_set"}) {
            QCOMPARE(spell(rowsOf(importData(files_.path(folder)).data, Side::Items).labels), "Yes, No (1999) Café");
        }
        const RatingPairs probe = importPairs(files_.write("7:\n2\n1\n9:\n1\n", "n/probe.txt"), {});
        QCOMPARE(spell(probe.users) + u'/' + spell(probe.items), "2 1 1/7 7 9");
        QVERIFY(probe.values.empty());
    }

    void documentsInFoldersAndArchives() {
        const test::Members members{{"d/2019/a.txt", "Green teas"},
                                    {"d/2019/b.png", QByteArray("\x89PNG\0", 5)},
                                    {"d/2020/b", "tea, tea!"},
                                    {"d/2020/c.txt", "42"},
                                    {"d/.DS_Store", "x"}};
        for (const auto& [name, content] : members) {
            files_.write(content, "docs/" + name);
        }
        for (const QString& path :
             {files_.path("docs"), files_.pack("d.tgz", ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP, members)}) {
            const Imported read = importData(path);
            QCOMPARE(spell(read.data), "d/2019/a.txt: green=1 tea=1; d/2020/b: tea=2");
            QCOMPARE(spell(rowsOf(read.data), 1), "d/2020/b [Folder=2020]");
            QCOMPARE(read.summary.rowsSkipped(), 2U);
        }
    }

    void compressionsAndParts() {
        for (const int filter : {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ, ARCHIVE_FILTER_ZSTD}) {
            QCOMPARE(outcome(files_.pack("packed", ARCHIVE_FORMAT_RAW, filter, {{"x", "a,x,1\nb,x,2\n"}})),
                     "a: x=1; b: x=2");
        }
        files_.write("user,item,rating\na,x,1\n", "parts/january.csv");
        files_.write("user,item,rating\nb,x,2\n", "parts/march.csv");
        QCOMPARE(outcome(files_.path("parts")), "a: x=1; b: x=2");
        files_.write("item,title\nx,Ex\n", "parts/titles.csv");
        QVERIFY(outcome(files_.path("parts")).contains("Open one of them"));
    }

    void secondFilesAreExaminedAfresh() {
        const Imported ratings = importData(files_.write("1\t5\t4\t881250949\n2\t5\t3\t881250949\n"));
        for (const char* content : {"user,item\n1,5\n1,5\n", "item;user\n5;1\n5;1\n", "1 5\n1 5\n",
                                    "user,rank,item,low,high\n1,1,5,2,4\n1,2,5,2,4\n"}) {
            const RatingPairs pairs = importPairs(files_.write(content), ratings.recipe);
            QCOMPARE(spell(pairs.users) + u'/' + spell(pairs.items), "1 1/5 5");
            QVERIFY(pairs.values.empty());
        }
        QCOMPARE(spell(importLike(files_.write("user,item,rating\nnew,5,5\n"), ratings).data), "new: 5=5");

        const Imported lines = importData(files_.write("1 2 3\n2\n3 1\n"));
        QCOMPARE(spell(importLike(files_.write("basket\n2\n"), lines).data), "1: basket; 2: 2");
        QCOMPARE(spell(importLike(files_.write("1 2 3\n1 2 1\n"), lines).data), "1: 1 2 3; 2: 1 2 1");
        QCOMPARE(spell(importLike(files_.write("session,page\ns,1\ns,2\n"), lines).data), "s: 1 2");
    }

    void secondFilesTakeTheFirstOnesNames() {
        const auto like = [this](const char* first, const char* second) {
            const Imported known = importData(files_.write(first));
            return importLike(files_.write(second), known).data;
        };
        const char* const described = "session,sku,description\ns,1,Tea\ns,2,Jam\nt,1,Tea\n";
        const char* const bare = "session,sku\ns,1\ns,2\nt,1\n";
        QCOMPARE(spell(like(described, bare)), "s: Tea Jam; t: Tea");
        QCOMPARE(spell(like(bare, described)), "s: 1 2; t: 1");
        QCOMPARE(spell(like(described, "session,sku,description\nu,3,Tea\nu,1,Green tea\nv,3,Tea\n")),
                 "u: Tea (3) Tea; v: Tea (3)");
        QCOMPARE(spell(like("session,page\ns,home\ns,search\ns,product\n", "home,search,product\nhome,home,search\n")),
                 "1: home search product; 2: home home search");

        const auto columns = [](const Dataset& table) { return spell(std::get<Table>(table).columns); };
        QCOMPARE(columns(like("A,1.5,2.5\nA,3.5,4.5\nB,0.5,1.5\n", "1.5,2.5\n3.5,4.5\n")), "Column 2 Column 3");
        QCOMPARE(columns(like("Größe,Age\n1.5,2.5\n3.5,4.5\n", "AGE,größe\n1.5,2.5\n")), "Age Größe");
    }

    void previewSurvivesDoubt() {
        const QString path = files_.write("A title\nsession;page 1;page 2;note\ns;a;x;n\ns;b\ns;b;y;m\nt;a;x;n\n");
        QCOMPARE(outcome(path), "ask item-column");
        const Preview preview = previewData(path, {});
        QCOMPARE(preview.columns[0].role, ColumnRole::Session);
        QCOMPARE(preview.rows[0].cells, (QStringList{"s", "a", "x", "n"}));
        QCOMPARE(preview.rows[1].line, 4U);
        QVERIFY(!preview.rows[1].fits);

        ReadOptions options = withRole({}, preview, 2, ColumnRole::Item);
        QCOMPARE(outcome(path, options), "s: x y; t: x");
        options = withRole(options, previewData(path, options), 3, ColumnRole::Ignored);
        QCOMPARE(spell(rowsOf(importData(path, options).data), 0), "s [page 1=a+b]");
        QVERIFY(previewData(files_.path("absent"), {}).rows.empty());
    }

    void publicData_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("kept");
        QTest::newRow("100k") << "ml-100k" << 943 << 100'000;
        QTest::newRow("1m") << "ml-1m" << 6040 << 1'000'209;
        QTest::newRow("tweets") << "movietweetings" << 16'554 << 100'000;
        QTest::newRow("msnbc") << "msnbc" << 989'818 << 989'818;
        QTest::newRow("amazon") << "formats/amazon.jsonl.gz" << 406 << 3042;
        QTest::newRow("diginetica") << "formats/diginetica.csv" << 2986 << 12'391;
        QTest::newRow("mvad") << "formats/mvad-wide.csv" << 712 << 712;
    }

    void publicData() {
        QFETCH(QString, name);
        const std::string path = test::realData(name.toStdString());
        if (path.empty()) {
            QSKIP("HAZEMAP_DATA is not set");
        }
        const Imported read = importData(QString::fromStdString(path));
        QTEST(static_cast<int>(rowsOf(read.data).size()), "rows");
        QTEST(static_cast<int>(read.summary.rowsKept()), "kept");
    }
};

QTEST_GUILESS_MAIN(LayoutsTest)
#include "layouts_test.moc"
