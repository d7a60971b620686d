#include "core/data/indices.h"
#include "tests/ui/window_driver.h"
#include "ui/figures/theme.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QMessageBox>

using namespace hazemap;
using test::WindowDriver;

namespace {

Index fullestCell(const MapView& view) {
    return static_cast<Index>(std::ranges::max_element(view.map().hits) - view.map().hits.begin());
}

void exportFigureAs(WindowDriver& driver, const QString& name) {
    driver.clickTool("export");
    driver.exportFigureTo(driver.path(name));
}

void answerWith(WindowDriver& driver, QMessageBox::StandardButton button) {
    driver.onNextDialog([button](QDialog& box) { static_cast<QMessageBox&>(box).button(button)->click(); });
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void goesFromAFileThroughANeuronToExports() {
        WindowDriver driver;
        driver.typeIntoNextDialog(driver.writeRatings());
        driver.clickButton("Open…");
        QCOMPARE(driver.window().board().views().size(), 2U);

        const Index neuron = fullestCell(driver.map(1));
        driver.clickCell(1, neuron);
        const Atlas& items = driver.scene().atlas({Side::Items, Method::Guided});
        const auto members = items.cells().members[neuron];
        QCOMPARE(driver.table().model()->rowCount(), static_cast<int>(members.size()));
        QCOMPARE(items.cells().cellOfRow[items.rows().ids.find(driver.cell(0, 0).toStdString())], neuron);
        QCOMPARE(driver.map(0).map().colouring.ramp, Ramp::Diverging);

        driver.typeIntoNextDialog(driver.path("members.csv"));
        driver.clickButton("Export selection…");
        QCOMPARE(driver.read("members.csv").count('\n'), static_cast<qsizetype>(members.size()) + 1);

        const QString item = driver.cell(0, 0);
        driver.clickRow(0);
        QCOMPARE(driver.label("heading"), "Item " + item);
        QCOMPARE(driver.map(1).map().colouring.ramp, Ramp::Glow);
        QCOMPARE(driver.cell(0, 0).front(), item.front());

        exportFigureAs(driver, "map.png");
        exportFigureAs(driver, "map.svg");
        QCOMPARE(QImage(driver.path("map.png")).size(), QSize(1920, 1080));
        QVERIFY(driver.read("map.svg").contains("Posterior probability</text>"));
    }

    void goesFromALogToAVisitorsProfile() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        driver.clickCell(1, fullestCell(driver.map(1)));
        driver.clickTab("Visits");
        const QString visit = driver.cell(0, 0);
        driver.clickRow(0);
        QCOMPARE(driver.label("heading"), "Visit " + visit);
        for (const std::size_t panel : {0U, 1U}) {
            const std::vector<float>& cloud = driver.map(panel).map().colouring.values;
            QVERIFY(std::abs(std::accumulate(cloud.begin(), cloud.end(), 0.0) - 1) < 1e-3);
        }
        const QStringList ownPages = visit.startsWith('r') ? QStringList{"news", "sport", "weather", "home", "(end)"}
                                                           : QStringList{"shop", "basket", "pay", "home", "(end)"};
        QVERIFY(ownPages.contains(driver.cell(0, 0)) && ownPages.contains(driver.cell(1, 0)));

        const QString visitor = visit.section('#', 0, 0);
        driver.clickButton("All visits of " + visitor);
        QCOMPARE(driver.label("heading"), "Visitor " + visitor);
        QCOMPARE(driver.table().model()->rowCount(), 2);
    }

    void selectsByClickKeyAndLasso() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        const auto selected = [&] { return driver.document().focus().selection.value_or(Selection()).cells; };
        MapView& map = driver.map(0);
        driver.clickCell(0, 0);
        driver.clickCell(0, 3, Qt::ControlModifier);
        QCOMPARE(selected(), (std::vector<Index>{0, 3}));
        driver.clickCell(0, 0, Qt::ControlModifier);
        QCOMPARE(selected(), std::vector<Index>{3});
        QTest::keyClick(&map, Qt::Key_Right);
        QCOMPARE(selected(), std::vector<Index>{1});
        QTest::keyClick(&map, Qt::Key_Escape);
        QVERIFY(selected().empty());

        const QPoint reach(8, 8);
        const QRect around(map.centreOf(1) - reach, map.centreOf(2) + reach);
        QTest::mousePress(&map, Qt::LeftButton, {}, around.topLeft());
        for (const QPoint corner : {around.topRight(), around.bottomRight(), around.bottomLeft()}) {
            QTest::mouseMove(&map, corner);
        }
        QTest::mouseRelease(&map, Qt::LeftButton, {}, around.bottomLeft());
        QCOMPARE(selected(), (std::vector<Index>{1, 2}));
    }

    void aColourOfAnotherProjectGivesTheUsualOne() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.document().changeView([](ViewOptions& view) { view.colour = {Colour::Attribute, Side::Users, 5}; });
        driver.settle();
        QCOMPARE(driver.map(0).map().colouring.title, "Region");
    }

    void aPeriodIsComparedWithTheRest() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        driver.onNextDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        driver.clickButton("Compare a period…");
        QTRY_VERIFY(driver.document().focus().population);
        const std::vector<float>& hits = driver.document().focus().population->maps.begin()->second.subject.hits();
        QCOMPARE(std::accumulate(hits.begin(), hits.end(), 0.0), 300.0); // everyone's second visit
        QCOMPARE(driver.document().focus().population->maps.begin()->second.baseline.size(), 300.0);
    }

    void aTransitionTileNamesItsCommonestSteps() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        driver.document().changeView([](ViewOptions& view) { view.arrangement = Arrangement::Transitions; });
        driver.settle();
        for (const Tile& tile : driver.map(0).map().tiles) {
            QVERIFY2(tileText(tile).contains("home") || tileText(tile).contains("(start)"), qPrintable(tileText(tile)));
        }
        QVERIFY(driver.map(0).map().numbers().rows.front()[5].toString().contains(" › "));
    }

    void sortsMembersByAHeader() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.clickRow(0);
        QHeaderView* header = driver.table().horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 12, 8});
        driver.settle();
        const double sign = header->sortIndicatorOrder() == Qt::AscendingOrder ? 1 : -1;
        QVERIFY(driver.table().model()->rowCount() > 5);
        for (int row = 1; row < driver.table().model()->rowCount(); ++row) {
            QVERIFY(sign * driver.cell(row - 1, 2).toDouble() <= sign * driver.cell(row, 2).toDouble());
        }
    }

    void aLongListSortsWholeAndScrollsToItsEnd() {
        ListingView view;
        view.setListing({"Numbers", {numberColumn("n", [](Index row) { return row; })}, firstIndices(120'000)});
        view.show();
        QVERIFY(view.model()->rowCount() < 120'000);
        view.sortByColumn(0, Qt::DescendingOrder);
        QTRY_COMPARE(view.listing().rows.front(), 119'999U);
        QVERIFY(QTest::qWaitFor([&view] {
            QTest::keyClick(&view, Qt::Key_End, Qt::ControlModifier);
            return view.currentIndex().data().toString() == u"0";
        }));
    }

    void aLargeMapIsPaintedInTheBackground() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.document().setSettings({{"size", "40x40"}, {"epochs", "3"}});
        driver.document().train(false);
        driver.settle();
        MapView& view = driver.map(0);
        QImage blank = view.grab().toImage();
        blank.fill(Theme::current().canvas);
        QTRY_VERIFY(view.grab().toImage() != blank);
        driver.settle();
        const QImage whole = view.grab().toImage();
        view.zoomBy(2);
        QCOMPARE(view.grab().toImage(), whole);
        driver.settle();
        QVERIFY(view.grab().toImage() != whole);
    }

    void aClickOnATitleSelectsItsNeuron() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        QByteArray titles = "item,title\n";
        for (int item = 0; item < 60; ++item) {
            titles += QString("%1-item%2,A rather long title %2\n").arg("ab"[item % 2]).arg(item).toUtf8();
        }
        const ReadOptions options{.itemLabels = driver.write("titles.csv", titles)};
        driver.document().open(
            {std::make_shared<Imported>(importData(driver.path("ratings.csv"), options)), {{"size", "16x16"}}});
        driver.document().train(false);
        driver.settle();
        MapView& view = driver.map(1);
        const PlacedLabel label = view.map().placeLabels(view.mapLayout()).front();
        QTest::mouseClick(&view, Qt::LeftButton, {}, QPointF(label.box.left() + 2, label.box.center().y()).toPoint());
        QCOMPARE(driver.document().focus().selection->cells, std::vector{label.home});
    }

    void zoomStaysWithItsMap() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.document().setSettings({{"size", "8x8"}});
        driver.document().train(false);
        driver.settle();
        const QTransform whole = driver.map(0).mapLayout().toScreen;
        driver.document().changeView([](ViewOptions& view) { view.arrangement = Arrangement::Items; });
        driver.settle();
        driver.map(0).zoomBy(2);
        driver.document().changeView([](ViewOptions& view) { view.arrangement = Arrangement::Overview; });
        driver.settle();
        QCOMPARE(driver.map(0).mapLayout().toScreen, whole);
    }

    void stepsResumesStopsAndScrubs() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        Document& document = driver.document();
        document.setSettings({{"model", "gtm"}});
        document.train();
        driver.settle();
        const Matrix<float> whole = document.project().gtm().aspects;
        const auto stepTo = [&](int iteration) {
            while (!document.live() || document.live()->maps.empty() || document.live()->progress.done < iteration) {
                const ModelPointer before = document.live();
                driver.clickTool("step");
                QTRY_VERIFY(document.live() != before);
            }
        };
        stepTo(3);
        QVERIFY(driver.label("status").contains("paused"));
        driver.clickTool("train");
        driver.settle();
        QVERIFY(document.project().gtm().aspects == whole);

        QVERIFY(document.timeline().size() > 20);
        QTest::keyClick(driver.find<CurvesPanel>()->findChild<QSlider*>(), Qt::Key_Home);
        QCOMPARE(driver.scene().project().trained, document.timeline()[0]);

        stepTo(2);
        const int shown = document.live()->progress.done;
        driver.clickTool("stop");
        driver.settle();
        QVERIFY(document.latest()->exact && !document.latest()->isFinal());
        QCOMPARE(document.latest()->maps[0].steps, shown);
    }

    void comparesMethodsOnOneScaleAndKeepsTheFirst() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        const MapId first{Side::Users, Method::Guided};
        const Matrix<float> before = driver.document().project().map(first).som()->codebook;
        driver.document().changeView([](ViewOptions& view) { view.colour = {Colour::UMatrix}; });
        driver.clickTool("compare");
        driver.settle();
        QCOMPARE(driver.window().board().views().size(), 8U);
        QVERIFY(driver.document().project().map(first).som()->codebook == before);
        QCOMPARE(driver.map(1).map().colouring.scale.high, driver.map(3).map().colouring.scale.high);
    }

    void trainsWithEditedSettingsAndRefusesBadOnes() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        auto* size = driver.find<QLineEdit>("size");
        QTest::keyClicks(size, "huge\r");
        QVERIFY(!driver.document().project().settings.isSet("size"));
        size->selectAll();
        QTest::keyClicks(size, "4x7\r");
        driver.settle();
        driver.clickButton("Train with these settings");
        QCOMPARE(driver.map(0).map().shape->lattice(), (Lattice{4, 7, Grid::Hex}));
    }

    void savesAndReopensTheUsersWork() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.clickRow(1);
        const QString automatic = driver.label("heading");
        const std::vector<Index> cells = driver.document().focus().selection->cells;
        driver.typeIntoNextDialog("<b>Fans</b> & co");
        driver.clickButton("Rename region…");
        QCOMPARE(driver.label("heading"), "<b>Fans</b> & co");
        driver.document().undoStack().undo();
        driver.settle();
        QCOMPARE(driver.label("heading"), automatic);
        driver.document().undoStack().redo();

        answerWith(driver, QMessageBox::Cancel);
        QVERIFY(!driver.window().close());
        driver.typeIntoNextDialog(driver.path("work"));
        driver.trigger("save");
        QVERIFY(!driver.window().isWindowModified());
        driver.trigger("closeProject");
        QVERIFY(!driver.document().isOpen());

        QFile::remove(driver.path("ratings.csv"));
        driver.open(driver.path("work.hazemap"));
        QCOMPARE(driver.document().focus().selection->cells, cells);
        QCOMPARE(driver.map(0).map().regions[1].name, "<b>Fans</b> & co");
    }

    void aBadFileLeavesTheProjectOpen() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        const ModelPointer trained = driver.document().latest();
        answerWith(driver, QMessageBox::Discard);
        driver.drop(driver.write("broken.hazemap", "not a project"));
        driver.settle();
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(box != nullptr && box->text().contains("broken.hazemap"));
        QCOMPARE(driver.document().latest(), trained);
    }

    void aProjectMayOpenBehindASettingsFileDialog() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.clickButton("Advanced");
        const Project project = driver.document().project();
        driver.onNextDialog([&](QDialog&) { driver.document().open({project.input}); });
        QTest::mouseClick(driver.find<QLineEdit>("test")->findChild<QToolButton*>(), Qt::LeftButton);
        QTRY_VERIFY(!driver.document().latest());
        QVERIFY(QApplication::activeModalWidget() == nullptr);
    }

    void everyControlHasAnAccessibleName() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        driver.clickButton("Advanced");
        for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
                QVERIFY2(!widget->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()),
                         widget->metaObject()->className());
            }
        }
        QVERIFY(driver.window().minimumSizeHint().width() <= 1280 && driver.window().minimumSizeHint().height() <= 680);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
