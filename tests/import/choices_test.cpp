#include "tests/import/files.h"
#include "tests/support/real_data.h"

#include <QTest>

using namespace hazemap;
using test::outcome;
using test::spell;

class ChoicesTest : public QObject {
    Q_OBJECT

    test::Files files_;
    const QByteArray shop_ = "time,event_type,product_id,user_id,session,device\n"
                             "2024-03-01 09:00:00,view,tea,ann,s,phone\n2024-03-01 09:00:30,cart,tea,ann,s,phone\n"
                             "2024-03-01 09:00:10,view,tea,ann,s,phone\n2024-03-01 09:02:00,purchase,tea,ann,s,phone\n"
                             "2024-03-02 09:00:00,view,jam,,t,desk\n2024-03-03 09:00:00,view,jam,ann,u,phone\n"
                             "2024-03-03 09:00:05,remove_from_cart,jam,ann,u,phone\n";

private Q_SLOTS:
    void choicesAreRecognised_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& content, const QString& expected) {
            QTest::newRow(name) << content << expected;
        };
        row("pairs", "user,item\na,x\na,y\nb,x\n", "a: x=1 y=1; b: x=1");
        row("no header", "7 1\n7 2\n8 1\n", "7: 1=1 2=1; 8: 1=1");
        row("plays", "user,artist,plays\na,x,3\na,x,400\nb,x,0.5\nb,y,0\n", "a: x=403; b: x=0.5");
        row("constant rating", "user,item,rating\na,x,5\na,y,5\nb,x,5\n", "a: x=1 y=1; b: x=1");
    }

    void choicesAreRecognised() {
        QFETCH(QByteArray, content);
        const QString path = files_.write(content);
        QTEST(outcome(path), "expected");
        QCOMPARE(kindOf(importData(path).data), DataKind::Choices);
        QTEST(outcome(path, importData(path).recipe), "expected");
    }

    void aFewRepeatsMakeNoSequences() {
        QByteArray content = "user,item\nu0,i0\n";
        for (int n = 0; n < 200; ++n) {
            content += QString("u%1,i%2\n").arg(n / 10).arg(n % 13).toUtf8();
        }
        QVERIFY(outcome(files_.write(content)).startsWith("u0: i0=2 i1=1"));
    }

    void aLateRatingKeepsTheStars() {
        const QByteArray early = "user,item,rating\n" + QByteArray("a,x,1\n").repeated(3000);
        QCOMPARE(outcome(files_.write(early + "b,x,2\n")), "a: x=1; b: x=2");
        QVERIFY(outcome(files_.write(early), {.kind = DataKind::Ratings}).contains("every rating is 1"));
    }

    void otherKindsCanBeViewedAsChoices() {
        const auto viewed = [this](const QByteArray& content) {
            return outcome(files_.write(content), {.kind = DataKind::Choices});
        };
        QCOMPARE(viewed(shop_), "ann: tea=11 jam=1; #t: jam=1");
        QCOMPARE(viewed("invoice,product,quantity\n1,tea,2\n1,jam,-1\n2,tea,3\n"), "1: tea=2; 2: tea=3");
        QCOMPARE(viewed("tea,jam,tea\njam\nrye,tea\n"), "1: tea=2 jam=1; 2: jam=1; 3: tea=1 rye=1");
        QCOMPARE(viewed("user,item,rating\na,x,4\nb,x,2\n"), "a: x=1; b: x=1");
        QCOMPARE(viewed("1\t7\t4\t881250949\n1\t8\t2\t881250950\n"), "1: 7=1 8=1");
        QCOMPARE(viewed("9:\n1,4,2005-09-06\n7:\n1,2,2005-09-07\n"), "1: 9=1 7=1");
        QCOMPARE(viewed("user,tea,jam,rye,oats\nann,2,0,0,1\nbob,0,1,1,0\n"), "ann: tea=2 oats=1; bob: jam=1 rye=1");
        const Imported read = importData(files_.write(shop_), {.kind = DataKind::Choices});
        QCOMPARE(pairsOf(read.data)->times[0], 1'709'283'600U);
    }

    void secondFilesAreChoicesToo() {
        const Imported first = importData(files_.write("user,item,plays\na,x,3\nb,y,4\na,y,1\n"));
        QCOMPARE(spell(importLike(files_.write("user,item\nnew,x\nnew,x\n"), first).data), "new: x=2");
        const RatingPairs pairs = importPairsLike(files_.write("item,user,plays\nx,a,2\nx,a,900\ny,b,0\n"), first);
        QCOMPARE(spell(pairs.users) + u'/' + spell(pairs.items), "a a/x x");
        QCOMPARE(pairs.values, (std::vector{2.0F, 900.0F}));
    }

    void eventsKeepTheirTimesAndTypes() {
        const auto read =
            std::get<Sequences>(importData(files_.write(shop_), {.minimumLength = 2, .collapseRepeats = true}).data);
        QVERIFY(read.consistent());
        QCOMPARE(spell(read), "s: tea tea tea; u: jam jam");
        QCOMPARE(read.eventSeconds, (std::vector<std::uint32_t>{0, 30, 120, 0, 5}));
        QCOMPARE(spell(read.types), "view cart purchase remove_from_cart");
        QCOMPARE(read.typeOfEvent, (std::vector<std::uint16_t>{0, 1, 2, 0, 3}));
    }

    void visitsCutAtPausesKeepTheirAttributes() {
        const Imported read = importData(files_.write(
            "visitor,page,time,device\nu,a,1700000000,phone\nu,b,1700000009,phone\nu,a,1700090000,desk\n"));
        QCOMPARE(spell(rowsOf(read.data), 1), "u#2 [device=desk]");
    }

    void publicData() {
        const QString folder = QString::fromStdString(test::realData("lastfm"));
        if (folder.isEmpty()) {
            QSKIP("HAZEMAP_DATA is not set");
        }
        const auto plays = std::get<Choices>(importData(folder + "/user_artists.dat").data);
        QCOMPARE(plays.users.size(), 1892U);
        QCOMPARE(plays.items.size(), 17'632U);
        QCOMPARE(plays.items.label(0), "Duran Duran");
        QCOMPARE(plays.byUser.values[0], 13'883.0F);
        const auto shop = std::get<Sequences>(importData(folder + "/../formats/rees46.csv").data);
        QVERIFY(shop.types.find("purchase") != noIndex && !shop.eventSeconds.empty());
        const Imported clicks = importData(folder + "/../formats/eshop.csv.gz", {.itemColumn = "8"});
        QVERIFY(spell(rowsOf(clicks.data), 0).contains("[country=29]"));
        QVERIFY(spell(rowsOf(importData(folder + "/../formats/access.log").data), 0).contains("[agent="));
    }
};

QTEST_GUILESS_MAIN(ChoicesTest)
#include "choices_test.moc"
