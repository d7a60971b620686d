// The window's frame: its size, its panels, and the way through it by keyboard.

#include "tests/ui/window_driver.h"

#include <QDockWidget>
#include <QSettings>

using namespace hazemap;
using test::WindowDriver;

namespace {

void press(WindowDriver& driver, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(driver.window().focusWidget(), key, modifiers);
    driver.settle();
}

} // namespace

class FrameTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void openingAProjectKeepsTheWindowOnASmallScreen() {
        WindowDriver driver;
        QStringList recent;
        for (const QChar name : QString("abcdef")) {
            recent << driver.write(name, {});
        }
        QSettings().setValue("recent", recent);
        Q_EMIT driver.window().files().recentFilesChanged();
        driver.window().resize(1272, 660);
        driver.settle();
        driver.open(driver.writeRatings());
        QCOMPARE(driver.window().size(), QSize(1272, 660));
    }

    void closedPanelsHaveAWayBack() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        auto* bar = driver.find<QToolBar>();
        QVERIFY(!bar->toggleViewAction()->isVisible());
        for (QDockWidget* dock : driver.window().findChildren<QDockWidget*>()) {
            dock->close();
            QTest::mouseClick(bar->widgetForAction(dock->toggleViewAction()), Qt::LeftButton);
            QVERIFY(dock->isVisible());
        }
        auto* inspector = driver.find<QDockWidget>("inspectorDock");
        driver.window().addDockWidget(Qt::TopDockWidgetArea, inspector);
        press(driver, Qt::Key_3, Qt::ControlModifier);
        QVERIFY(!inspector->isVisible());
        driver.trigger("resetLayout");
        QVERIFY(inspector->isVisible());
        QCOMPARE(driver.window().dockWidgetArea(inspector), Qt::RightDockWidgetArea);
    }

    void tabGoesThroughThePanelsInTurn() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        QStringList stops;
        do {
            stops << driver.window().focusWidget()->accessibleName();
            press(driver, Qt::Key_Tab);
        } while (!driver.map(0).hasFocus() && stops.size() < 100);
        const QStringList landmarks{"Number of regions", "Timeline", "Colour", "Search", "Preset", "Map size", "Views"};
        stops.removeIf([&landmarks](const QString& stop) { return !landmarks.contains(stop); });
        QCOMPARE(stops, landmarks);
    }

    void theKeyboardAloneSelectsARegionAndSortsIt() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        QVERIFY(driver.map(0).hasFocus());
        press(driver, Qt::Key_Right);
        press(driver, Qt::Key_Return);
        QVERIFY(driver.document().focus().selection->region != noIndex);

        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QCoreApplication::sendEvent(&driver.table(), &menuKey);
        auto* menu = driver.table().findChild<QMenu*>();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return}) {
            QTest::keyClick(menu, key);
        }
        driver.settle();
        QVERIFY(driver.table().model()->rowCount() > 5);
        for (int row = 1; row < driver.table().model()->rowCount(); ++row) {
            QVERIFY(driver.cell(row - 1, 0) < driver.cell(row, 0));
        }
    }

    void aLinkHandsTheKeyboardToWhatItOpens() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.clickButton("What if: rate as a new user");
        QVERIFY(driver.find<QLineEdit>("trialFind")->hasFocus());
    }

    void theWheelChangesNoSetting() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        auto* preset = driver.find<QComboBox>("preset");
        QWheelEvent down({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(preset, &down);
        QCOMPARE(preset->currentIndex(), 0);
    }
};

QTEST_MAIN(FrameTest)
#include "frame_test.moc"
