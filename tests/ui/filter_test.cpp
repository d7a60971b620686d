#include "tests/ui/window_driver.h"
#include "ui/figures/funnel_figure.h"
#include "ui/panels/findings_view.h"

#include <QLineEdit>
#include <QTest>

using namespace hazemap;
using test::WindowDriver;

namespace {

void enter(WindowDriver& driver, const char* field, const QString& text) {
    driver.find<QLineEdit>(field)->setText(text);
    QTest::keyClick(driver.find<QLineEdit>(field), Qt::Key_Return);
    driver.settle();
}

double membersShown(WindowDriver& driver) {
    const std::vector<float>& hits = driver.map(1).map().hits;
    return std::accumulate(hits.begin(), hits.end(), 0.0);
}

void clickPart(WindowDriver& driver, int part) {
    FigureView& chart = driver.window().board().chartView();
    QPoint point(20, 0);
    while (point.y() < chart.height() &&
           chart.figure()->partAt(point, QRectF(chart.rect()).adjusted(10, 6, -10, -4)) != part) {
        ++point.ry();
    }
    QTest::mouseClick(&chart, Qt::LeftButton, {}, point);
    driver.settle();
}

} // namespace

class FilterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedFilterIsObeyedAndRemovedByItsChip() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        enter(driver, "filter", "start>2024-05-15");
        QCOMPARE(membersShown(driver), 300.0);
        enter(driver, "filter", "has:shpo");
        QVERIFY(driver.label("filterProblem").contains("“shop”"));
        enter(driver, "filter", "length>50");
        QVERIFY(driver.label("filterCount").contains("length>50"));
        driver.clickButton("length>50  ×");
        QCOMPARE(driver.label("filterCount"), "300 visits");
    }

    void aSearchIsExcludedAndTheExclusionUndone() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        enter(driver, "search", "pay");
        const int paying = driver.table().model()->rowCount();
        QVERIFY(!driver.find<FindingsView>()->findings().empty());
        driver.typeIntoNextDialog(driver.path("found.csv"));
        driver.clickButton("Export selection…");
        QCOMPARE(driver.read("found.csv").count('\n'), paying + 1);
        driver.clickButton("Exclude");
        QCOMPARE(membersShown(driver), 600.0 - paying);
        driver.document().undoStack().undo();
        driver.settle();
        QCOMPARE(membersShown(driver), 600.0);
    }

    void aRegionShowsItsPathsAndAFindingFilters() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        driver.clickRow(0);
        clickPart(driver, 0);
        QVERIFY(driver.window().board().chartView().figure()->title.startsWith("Paths around"));
        const QString condition = driver.find<FindingsView>()->findings().front().condition;
        QTest::mouseClick(driver.find<FindingsView>(), Qt::LeftButton, {}, {20, 5});
        QCOMPARE(driver.document().work().filter.at(0).label, condition);
    }

    void aDropInTheFunnelLightsUpItsVisits() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        driver.document().changeView([](ViewOptions& view) { view.arrangement = Arrangement::Funnel; });
        enter(driver, "steps", "shop, pay");
        const auto figure = std::static_pointer_cast<const FunnelFigure>(driver.window().board().chartView().figure());
        clickPart(driver, 1);
        QCOMPARE(driver.label("heading"), "Reached shop, but not pay");
        QCOMPARE(driver.label("subheading"),
                 QString("%1 visits").arg(figure->groups[0].reached[0] - figure->groups[0].reached[1]));
        QVERIFY(!driver.window().board().board().slots[1].found.empty());
    }

    void twoFiltersAreCompared() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        enter(driver, "filter", "has:shop");
        driver.typeIntoNextDialog("has:news");
        driver.clickButton("Compare with…");
        QVERIFY(driver.label("subheading").startsWith("A is has:shop, and B is has:news."));
        QCOMPARE(driver.map(1).map().colouring.ramp, Ramp::Diverging);
    }

    void aSubMapIsNamedLeftAndSaved() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        enter(driver, "filter", "start>2024-05-15");
        driver.clickButton("Map only these");
        QCOMPARE(rowsOf(driver.scene().data()).size(), 300U);
        driver.clickRow(0);
        driver.typeIntoNextDialog("Late");
        driver.clickButton("Rename region…");
        driver.clickButton("Map the visitors");
        QCOMPARE(driver.map(1).map().title, "Visitors");
        driver.typeIntoNextDialog(driver.path("work"));
        driver.trigger("save");
        driver.clickButton("‹ log.csv");
        QCOMPARE(rowsOf(driver.scene().data()).size(), 600U);

        driver.open(driver.path("work.hazemap"));
        driver.document().enter(driver.document().project().subMaps.at(0));
        driver.settle();
        QCOMPARE(driver.map(1).map().regions[0].name, "Late");
        QCOMPARE(driver.document().project().subMaps.size(), 1U);
    }
};

QTEST_MAIN(FilterTest)
#include "filter_test.moc"
