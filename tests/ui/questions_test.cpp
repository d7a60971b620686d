#include "tests/support/sample_files.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/findings_view.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QRegularExpression>

using namespace hazemap;
using test::WindowDriver;

namespace {

/// The share of the cloud in `panel` that lies on cells whose members' ids start with `letter`, among all that have
/// members.
double cloudOn(WindowDriver& driver, std::size_t panel, char letter) {
    const Atlas& atlas = driver.scene().atlas(driver.window().board().board().slots[panel].map);
    double on = 0;
    double all = 0;
    for (Index cell = 0; cell < atlas.lattice().size(); ++cell) {
        if (const auto members = atlas.cells().members[cell]; !members.empty()) {
            const double mass = driver.map(panel).map().colouring.values[cell];
            on += atlas.rows().ids[members.front()].front() == letter ? mass : 0;
            all += mass;
        }
    }
    return on / all;
}

void twoRegions(WindowDriver& driver) {
    driver.find<QSlider>("regionCount")->setValue(2);
    driver.settle();
    QCOMPARE(driver.table().model()->rowCount(), 2);
}

/// The row of the overview whose region holds the row with this id.
int regionOf(WindowDriver& driver, std::string_view id) {
    const MapId map = driver.scene().project().maps().front();
    const Atlas& atlas = driver.scene().atlas(map);
    const Index cell = atlas.cells().cellOfRow[atlas.rows().ids.find(id)];
    return static_cast<int>(driver.scene().regions(map)->regions.regionOfCell[cell]);
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void regionsFindThePlantedCampsAndLinkToTheirItems() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        twoRegions(driver);
        QCOMPARE(driver.cell(0, 1), "50%");
        driver.clickRow(regionOf(driver, "a0"));
        QVERIFY(driver.label("heading").contains("a-item"));
        const Atlas& items = driver.scene().atlas({Side::Items, Method::Guided});
        for (Index item = 0; item < items.rows().size(); ++item) {
            const float more = driver.map(1).map().colouring.values[items.cells().cellOfRow[item]];
            QCOMPARE(more > 0, items.rows().ids[item].front() == 'a');
        }
    }

    void searchLightsUpTheHits() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        QTest::keyClicks(driver.find<QLineEdit>("search"), "B-ITEM17");
        driver.settle();
        const Atlas& items = driver.scene().atlas({Side::Items, Method::Guided});
        const Board& board = driver.window().board().board();
        QCOMPARE(board.slots[1].found, std::vector{items.cells().cellOfRow[items.rows().ids.find("b-item17")]});
        QVERIFY(board.slots[0].found.empty());
        QCOMPARE(driver.cell(0, 0), "b-item17");
    }

    void aNewUserMovesToTheCampTheyAgreeWith() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.clickButton("What if: rate as a new user");
        for (const auto& [item, rating] : {std::pair("b-item11", "5"), {"b-item13", "5"}, {"a-item12", "1"}}) {
            QTest::keyClicks(driver.find<QLineEdit>("trialFind"), item);
            driver.settle();
            driver.clickButton(rating);
        }
        QCOMPARE(driver.label("subheading"), "Ratings so far: 3");
        QVERIFY(cloudOn(driver, 0, 'b') > 0.9);
        QVERIFY(driver.cell(0, 0).startsWith("b-item"));
    }

    void escapeLosesNoRatingOfANewUser() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.clickButton("What if: rate as a new user");
        driver.clickButton("5");
        QTest::keyClick(&driver.map(0), Qt::Key_Escape);
        driver.settle();
        driver.clickButton("What if: rate as a new user");
        QCOMPARE(driver.label("subheading"), "Ratings so far: 1");
    }

    void aRecommendationShowsItsReasons() {
        WindowDriver driver;
        driver.open(driver.write("plays.csv", test::sampleText(DataKind::Choices, 150)));
        driver.clickRow(0);
        driver.clickRow(0);
        const QString user = driver.label("heading");
        driver.clickRow(0);
        QCOMPARE(driver.label("heading"), user);
        QCOMPARE(driver.find<FindingsView>()->findings().size(), 3U);
        QCOMPARE(driver.map(1).map().pins.size(), 3);
        const QString first = driver.map(1).map().labels[0].text;
        QTest::keyClicks(driver.find<QLineEdit>("trialFind"), driver.cell(5, 0));
        driver.settle();
        QVERIFY(driver.map(1).map().labels[0].text != first);
    }

    void aNewListenerIsOfferedMoreOfTheirKind() {
        WindowDriver driver;
        driver.open(driver.write("plays.csv", test::sampleText(DataKind::Choices, 150)));
        driver.clickButton("What if: choose as a new user");
        QTest::keyClicks(driver.find<QLineEdit>("trialFind"), "m22");
        driver.settle();
        driver.clickButton("Yes");
        QCOMPARE(driver.cell(0, 0).mid(1).toInt() % 3, 1);
    }

    void regionsAreSplitMergedAndUndone() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        const int count = driver.table().model()->rowCount();
        driver.clickRow(0);
        driver.clickButton("Split region");
        QCOMPARE(driver.table().model()->rowCount(), count + 1);
        driver.clickRow(0);
        driver.clickButton("Compare with another selection");
        driver.clickRow(1);
        driver.clickButton("Merge these regions");
        QCOMPARE(driver.table().model()->rowCount(), count);
        driver.document().undoStack().undo();
        driver.settle();
        QCOMPARE(driver.table().model()->rowCount(), count + 1);
    }

    void aReplayTightensTheCloud() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.clickRow(0);
        driver.clickRow(0);
        driver.clickButton("Replay this history");
        const auto peak = [&] { return std::ranges::max(driver.map(0).map().colouring.values); };
        const float atFirst = peak();
        driver.document().changeFocus([](Focus& focus) { focus.trial->shown = focus.trial->entries.size(); });
        driver.settle();
        QVERIFY(peak() > atFirst);
    }

    void aNewVisitFollowsItsPages() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        driver.clickButton("What if: click through a visit");
        for (const char* page : {"shop", "home", "basket"}) {
            QTest::keyClicks(driver.find<QLineEdit>("trialFind"), page);
            driver.settle();
            driver.clickRow(0);
        }
        QVERIFY(cloudOn(driver, 1, 's') > 0.9);
    }

    void aPastedTextLandsAmongItsTopic() {
        WindowDriver driver;
        const QStringList words =
            QString("rocket orbit planet comet launch moon flour butter oven sugar dough baking").split(' ');
        for (int document = 0; document < 80; ++document) {
            const QString topic = document % 2 == 0 ? "space" : "kitchen";
            QStringList text;
            for (int word = 0; word < 4; ++word) {
                text << words[document % 2 * 6 + (document / 2 + word * (1 + document / 12)) % 6];
            }
            QDir().mkpath(driver.path("texts/" + topic));
            driver.write(QString("texts/%1/%2.txt").arg(topic).arg(document),
                         (text.join(' ') + ". ").repeated(3).toUtf8());
        }
        driver.open(driver.path("texts"));
        driver.clickButton("What if: paste a text");
        QTest::keyClicks(driver.find<QPlainTextEdit>("trialText"), "Rockets orbiting the planets");
        driver.settle();
        QCOMPARE(driver.label("subheading"), "Words that the model knows: 3");
        QVERIFY(cloudOn(driver, 1, 's') > 0.8);
    }

    void aGoalGivesConversionPerRegion() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        twoRegions(driver);
        QTest::keyClicks(driver.find<QComboBox>("goal"), "p");
        driver.settle();
        QCOMPARE(driver.document().latest()->settings.given()["goal"], "pay");
        twoRegions(driver);
        QCOMPARE(driver.cell(regionOf(driver, "r0#1"), 2), "0%");
        QVERIFY(driver.cell(regionOf(driver, "s1#1"), 2).chopped(1).toInt() > 60);
        QCOMPARE(driver.map(1).map().colouring.title, "Visits that reach pay");
        QCOMPARE(driver.map(1).map().regions[regionOf(driver, "r0#1")].figure, "0%");
    }

    void twoSelectionsAreComparedWithEachOther() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        twoRegions(driver);
        driver.clickRow(regionOf(driver, "r0#1"));
        driver.clickButton("Compare with another selection");
        driver.clickRow(regionOf(driver, "s1#1"));
        const Finding first = driver.find<FindingsView>()->findings().front();
        QVERIFY2(first.name.contains(QRegularExpression("shop|basket|pay")), qPrintable(first.name));
        QCOMPARE(first.outside, 0.0);
        QVERIFY(driver.document().focus().baseline.has_value());
    }

    void aSecondFileShowsWhereThePopulationGrew() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        twoRegions(driver);
        QByteArray shoppers = "user,time,page\n";
        for (int visitor = 0; visitor < 40; ++visitor) {
            shoppers +=
                QString("n%1,2024-06-01 10:00:00,shop\nn%1,2024-06-01 10:01:00,home\nn%1,2024-06-01 10:02:00,pay\n")
                    .arg(visitor)
                    .toUtf8();
        }
        driver.typeIntoNextDialog(driver.write("june.csv", shoppers));
        driver.clickButton("Place another file…");
        QCOMPARE(driver.cell(regionOf(driver, "s1#1"), 1), "100% ±8.8"); // 1.96² / (40 + 1.96²)
        QCOMPARE(driver.map(1).map().colouring.ramp, Ramp::Diverging);
    }

    void aRobotIsTheMostSurprising() {
        WindowDriver driver;
        driver.writeLog();
        QByteArray log = driver.read("log.csv");
        for (int step = 10; step < 40; ++step) {
            log += QString("robot,2024-05-12 10:00:%1,%2\n").arg(step).arg(step % 2 == 0 ? "pay" : "news").toUtf8();
        }
        driver.open(driver.write("log.csv", log));
        driver.clickButton("Rank by surprise");
        QCOMPARE(driver.cell(0, 0), "robot#1");
    }
};

QTEST_MAIN(QuestionsTest)
#include "questions_test.moc"
