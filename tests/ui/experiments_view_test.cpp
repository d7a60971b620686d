#include "tests/project/sample_projects.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/experiments_view.h"
#include "ui/plots/experiment_plots.h"

#include <QAbstractItemModelTester>
#include <QMessageBox>
#include <QPointer>

using namespace hazemap;
using namespace hazemap::test;

namespace {

void fill(ExperimentsView& view, const char* field, const QString& text) {
    auto* editor = view.findChild<QWidget*>(field);
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(editor, text);
}

void click(ExperimentsView& view, const char* button) {
    QTest::mouseClick(view.findChild<QAbstractButton*>(button), Qt::LeftButton);
}

} // namespace

class ExperimentsViewTest : public QObject {
    Q_OBJECT

    ExperimentsView* openOn(DataKind kind) {
        document_.open({sampleProject(kind).input});
        return ExperimentsView::open(document_, &window_);
    }

    Document document_;
    QWidget window_;

private Q_SLOTS:
    void aSweepSurvivesAStopAndGivesTheScoresOfTraining() {
        ExperimentsView& view = *openOn(DataKind::Ratings);
        QAbstractItemModel* table = view.findChild<QTableView*>()->model();
        const QAbstractItemModelTester tester(table);
        fill(view, "sizes", "2x2, 3x4");
        fill(view, "seeds", "2");
        click(view, "run");
        click(view, "stop");
        QVERIFY(!view.isRunning());
        QCOMPARE(table->rowCount(), 16);
        QCOMPARE(table->index(15, 4).data().toString(), "");
        click(view, "stop");
        QTRY_VERIFY_WITH_TIMEOUT(!view.isRunning(), 60'000);

        const Settings last{{"methods", "weighted"}, {"size", "3x4"}, {"seed", "2"}};
        const double rmse = train({document_.project().input, last})->maps.at(0).testError;
        QCOMPARE(table->index(15, 4).data().toString(), QLocale().toString(rmse, 'f', 4));
        QCOMPARE(view.findChild<FigureView*>()->figure()->numbers().rows.size(), 2U * 4 * 2); // charts, lines, sizes
    }

    void oneClickRunsTheSlides() {
        ExperimentsView& view = *openOn(DataKind::Sequences);
        fill(view, "seeds", "1");
        click(view, "readyMade");
        QTRY_VERIFY_WITH_TIMEOUT(!view.isRunning(), 60'000);
        QCOMPARE(view.results().rows.size(), 15U);
        for (const Choice& page : experimentPages(view.results().plan, kindFor(DataKind::Sequences).abilities)) {
            QVERIFY2(!experimentPage(view.results(), page.value)->numbers().rows.empty(), qPrintable(page.value));
        }
    }

    void exportsItsFigureAndItsRuns() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.trigger("experiments");
        ExperimentsView& view = *driver.find<ExperimentsView>();
        fill(view, "sizes", "2x2, 3x3");
        fill(view, "seeds", "1");
        driver.clickButton("Run");

        driver.clickButton("Export figure…");
        driver.exportFigureTo(driver.path("scores.svg"));
        QVERIFY(driver.read("scores.svg").contains("Weighted PSOM</text>"));
        driver.typeIntoNextDialog(driver.path("runs.csv"));
        driver.clickButton("Export runs…");
        QCOMPARE(driver.read("runs.csv").count('\n'), 1 + 4 * 2); // a header, then methods by sizes

        driver.clickButton("Export figure…");
        driver.exportFigureTo(driver.path("no/such/folder.png"));
        QVERIFY(view.findChild<QMessageBox*>()->text().contains("folder.png"));
    }

    void anExportOutlivesItsProject() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        driver.trigger("experiments");
        const QPointer view = driver.find<ExperimentsView>();
        fill(*view, "sizes", "2x2");
        driver.clickButton("Run");
        driver.onNextDialog([&driver](QDialog& dialog) {
            driver.document().close();
            driver.settle();
            dialog.findChild<QLineEdit*>()->setText(driver.path("runs.csv"));
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        driver.clickButton("Export runs…");
        QTRY_VERIFY(view.isNull());
        QVERIFY(driver.read("runs.csv").contains("2x2"));
    }

    void anotherProjectEndsARunningExperiment() {
        const QPointer<ExperimentsView> view = openOn(DataKind::Ratings);
        fill(*view, "seeds", "500");
        click(*view, "readyMade");
        QVERIFY(view->isRunning());
        document_.close();
        QTRY_VERIFY(view.isNull());
    }
};

QTEST_MAIN(ExperimentsViewTest)
#include "experiments_view_test.moc"
