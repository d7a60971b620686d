#include "core/storage/project_file.h"
#include "tests/support/sample_files.h"
#include "tests/ui/window_driver.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTest>

#include <QStandardPaths>
#include <filesystem>

using namespace hazemap;
using test::WindowDriver;

namespace {

void answerWith(WindowDriver& driver, QMessageBox::StandardButton button) {
    driver.onNextDialog([button](QDialog& box) { static_cast<QMessageBox&>(box).button(button)->click(); });
}

void nameFirstRegion(WindowDriver& driver, const QString& name) {
    driver.clickRow(0);
    driver.typeIntoNextDialog(name);
    driver.clickButton("Rename region…");
}

bool shows(WindowDriver& driver, const QString& name) {
    return std::ranges::count(driver.map(0).map().regions, name, &RegionLabel::name) == 1;
}

} // namespace

class LostWorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileChangedElsewhereIsSavedAsACopy() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.typeIntoNextDialog(driver.path("work"));
        driver.trigger("save");
        nameFirstRegion(driver, "Mine");
        saveProject({driver.document().project().input}, driver.path("work.hazemap"));
        const QByteArray theirs = driver.read("work.hazemap");
        driver.onNextDialog([&](QDialog& box) {
            static_cast<QMessageBox&>(box).button(QMessageBox::Yes)->click();
            driver.typeIntoNextDialog(driver.path("copy"));
        });
        driver.trigger("save");
        QCOMPARE(driver.read("work.hazemap"), theirs);
        QVERIFY(driver.read("copy.hazemap").contains("Mine"));
    }

    void aNameGivenWhileAFileLoadsIsAskedAbout() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.typeIntoNextDialog(driver.path("work"));
        driver.trigger("save");
        const MapId map = driver.document().project().chooseMap();
        driver.window().files().openPath(driver.writeLog());
        driver.document().editWork("Rename", [map](Annotations& work) { renameRegion(work.edit(map), {0}, "Late"); });
        answerWith(driver, QMessageBox::Save);
        driver.settle();
        QVERIFY(driver.read("work.hazemap").contains("Late"));
        QCOMPARE(driver.document().project().input->name, "log.csv");
    }

    void anUndoneNameDoesNotLandOnANewMap() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        nameFirstRegion(driver, "Mine");
        driver.document().undoStack().undo();
        driver.document().setSettings({{"size", "5x5"}});
        driver.document().train();
        driver.settle();
        QVERIFY(!driver.document().undoStack().canRedo());
    }

    void namesSurviveAnUpdateWithNewData() {
        WindowDriver driver;
        driver.open(driver.write("march.csv", test::sampleText(DataKind::Choices, 150)));
        nameFirstRegion(driver, "Mine");
        driver.onNextDialog([&](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            field->setText(driver.write("april.csv", test::sampleText(DataKind::Choices, 180, 2)));
            QTest::keyClick(field, Qt::Key_Return);
            answerWith(driver, QMessageBox::Discard);
        });
        driver.trigger("update");
        QCOMPARE(rowsOf(driver.scene().data()).size(), 180U);
        QVERIFY(shows(driver, "Mine"));
        driver.clickButton("What changed since the last training");
        QCOMPARE(driver.cell(0, 0), "Mine");
    }

    void unsavedWorkIsOfferedAfterACrash() {
        const test::Scratch survivor;
        {
            WindowDriver driver;
            driver.open(driver.writeRatings());
            nameFirstRegion(driver, "Mine");
            const QDir unsaved(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
            const auto folder = [&] {
                return unsaved.filePath(unsaved.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0));
            };
            QTRY_VERIFY(driver.read(QDir(driver.path({})).relativeFilePath(folder() + "/notes")).contains("Mine"));
            QVERIFY(!Recovery::findRemains()); // its window is still open
            std::filesystem::copy(folder().toStdString(), survivor.filePath("left").toStdString());
        }
        WindowDriver driver;
        const QString unsaved = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
        QVERIFY(QDir().mkpath(unsaved) && QDir().rename(survivor.filePath("left"), unsaved + "/left"));
        answerWith(driver, QMessageBox::Open);
        QVERIFY(driver.window().files().offerRecovery());
        driver.settle();
        QVERIFY(shows(driver, "Mine") && driver.document().focus().selection && driver.document().isModified());
    }

    void aScrubbedFrameSurvivesTheThinningOfTheTimeline() {
        WindowDriver driver;
        driver.open(driver.writeLog());
        Document& document = driver.document();
        document.setSettings({{"model", "gtm"}, {"iterations", "400"}, {"aspects", "2x2"}, {"points", "3x3"}});
        document.train(true);
        const auto step = [&] {
            const ModelPointer before = document.live();
            document.step();
            while (document.live() == before) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        };
        while (document.timeline().size() < static_cast<int>(Timeline::mostFrames)) {
            step();
        }
        document.showFrame(document.timeline().size() - 2);
        const ModelPointer shown = driver.scene().project().trained;
        while (document.timeline().size() == static_cast<int>(Timeline::mostFrames)) {
            step();
        }
        QVERIFY(document.frame() < document.timeline().size());
        QCOMPARE(driver.scene().project().trained, shown);
    }
};

QTEST_MAIN(LostWorkTest)
#include "lost_work_test.moc"
