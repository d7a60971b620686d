#include "core/settings/settings.h"
#include "tests/import/sqlite_file.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/import_dialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

using namespace hazemap;
using test::WindowDriver;

namespace {

/// Works an import dialog by mouse and keyboard, and waits for the reading after each step.
class DialogDriver {
public:
    explicit DialogDriver(QWidget* dialog) : dialog_(dialog) { settle(); }

    QPushButton* button(const QString& text) const {
        const auto buttons = dialog_->findChildren<QPushButton*>();
        const auto found =
            std::ranges::find_if(buttons, [&](auto* button) { return button->isVisible() && button->text() == text; });
        return found == buttons.end() ? nullptr : *found;
    }
    QString label(const char* name) const { return find<QLabel>(name)->text(); }
    QString loaded(int row) const { return find<QTableView>("result")->model()->index(row, 1).data().toString(); }

    void click(const QString& text) {
        QVERIFY2(button(text) != nullptr, qPrintable(text));
        QTest::mouseClick(button(text), Qt::LeftButton);
        settle();
    }
    void toggle(const char* name) {
        auto* box = find<QCheckBox>(name);
        QTest::mouseClick(box, Qt::LeftButton, {}, {6, box->height() / 2});
        settle();
    }
    void choose(const char* name, const QString& text) {
        auto* box = find<QComboBox>(name);
        QTest::mouseClick(box, Qt::LeftButton);
        const QModelIndex entry = box->model()->index(box->findText(text), 0);
        QVERIFY(entry.isValid());
        box->view()->setCurrentIndex(entry);
        QTest::keyClick(box->view(), Qt::Key_Return);
        settle();
    }
    void type(const char* name, const QString& text) {
        auto* field = find<QLineEdit>(name);
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }

private:
    template <typename Widget>
    Widget* find(const char* name) const {
        return dialog_->findChild<Widget*>(QLatin1String(name));
    }
    static void settle() {
        QVERIFY(QTest::qWaitFor([] { return !Job::anyIsBusy(); }, 30'000));
        QTest::qWait(1);
    }

    QWidget* dialog_;
};

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aDoubtIsSettledOnTheWayToAMap() {
        WindowDriver driver;
        QByteArray log = "session;order;page 1;page 2\n";
        for (int event = 0; event < 300; ++event) {
            log += QStringLiteral("s%1;%2;c%3;p%4\n")
                       .arg(event / 5)
                       .arg(5 - event % 5)
                       .arg(event % 2)
                       .arg(event % 7)
                       .toUtf8();
        }
        driver.drop(driver.write("clicks.csv", log));
        QTRY_VERIFY(driver.find<ImportDialog>() != nullptr);
        DialogDriver dialog(driver.find<ImportDialog>());
        QVERIFY(dialog.label("problem").startsWith("Several columns"));
        QVERIFY(!dialog.button("Load")->isEnabled());

        dialog.click("page 1");
        QCOMPARE(dialog.label("headline"), "60 sequences, 300 events, 2 symbols");
        dialog.choose("role4", "Item");
        QCOMPARE(dialog.loaded(0), "p4  →  p3  →  p2  →  p1  →  p0");
        dialog.click("Copy as command line");
        QVERIFY(QApplication::clipboard()->text().contains("--item-column 'page 2'"));

        dialog.click("Load");
        driver.settle();
        QVERIFY(driver.document().project().trained != nullptr);
        QCOMPARE(toSettings(driver.document().project().input->recipe).given().value("item-column"), "page 2");
    }

    void aLogFollowsItsFilters() {
        const WindowDriver driver;
        QByteArray log;
        for (const char* request : {"10:00:00 +0000] \"GET /a/1", "10:01:00 +0000] \"GET /a/2",
                                    "10:02:00 +0000] \"GET /x.png", "11:00:00 +0000] \"GET /b"}) {
            log += QByteArray("host - - [17/May/2021:") + request + " HTTP/1.1\" 200 1\n";
        }
        ImportDialog window(driver.write("access.log", log), {}, {}, nullptr);
        window.show();
        DialogDriver dialog(&window);
        QVERIFY(dialog.label("details").startsWith("4 rows read, 3 kept, 1 skipped."));
        QCOMPARE(window.findChild<QComboBox*>("ordered")->currentText(), "Automatic");
        dialog.toggle("drop-assets");
        dialog.choose("path-depth", "First folder");
        QCOMPARE(dialog.loaded(0), "/a  →  /a  →  /x.png");

        dialog.type("gap", "soon");
        QVERIFY(!dialog.button("Load")->isEnabled());
        dialog.type("gap", "2h");
        QCOMPARE(dialog.loaded(0), "/a  →  /a  →  /x.png  →  /b");
        dialog.click("Load");
        QCOMPARE(window.result(), QDialog::Accepted);
        QCOMPARE(rowsOf(window.imported()->data).size(), 1U);
    }

    void pairsAreSwappedOrViewedAsChoices() {
        const WindowDriver driver;
        ImportDialog window(driver.write("stars.csv", "tea,ann,4\ntea,bob,2\njam,ann,5\njam,eve,1\n"), {}, {}, nullptr);
        window.show();
        DialogDriver dialog(&window);
        QCOMPARE(dialog.label("examples"), "2 users such as tea · 3 items such as ann");
        dialog.click("Swap");
        QCOMPARE(dialog.label("examples"), "3 users such as ann · 2 items such as tea");
        dialog.click("Map users by items");
        QCOMPARE(dialog.label("headline"), "4 choices, 3 users, 2 items");
    }

    void aTableOfADatabaseIsChosen() {
        const WindowDriver driver;
        test::runSql(driver.path("shop.db"),
                     {"CREATE TABLE stars (user, item, rating)",
                      "INSERT INTO stars VALUES ('a', 'x', 1), ('b', 'x', 2)", "CREATE TABLE shops (name, size, zone)",
                      "INSERT INTO shops VALUES ('p', 1.5, 7), ('q', 2.5, 9)"});
        ImportDialog window(driver.path("shop.db"), {}, {}, nullptr);
        window.show();
        DialogDriver dialog(&window);
        dialog.click("stars");
        QCOMPARE(dialog.label("headline"), "2 ratings, 2 users, 1 items");
        dialog.choose("sheet", "shops");
        QCOMPARE(dialog.label("headline"), "2 rows of 2 numbers");
        dialog.choose("role3", "Category");
        QCOMPARE(rowsOf(window.imported()->data).attributes.at(0).levels, (StringList{"7", "9"}));
        dialog.type("query", "SELECT * FROM stars WHERE item = 'x'");
        QCOMPARE(dialog.loaded(1), "x: 2");
    }

    void anEncodingIsChosenOrTheImportCancelled() {
        WindowDriver driver;
        driver.open(driver.writeRatings());
        const auto before = driver.document().project().input;
        driver.document().markSaved(driver.path("p.hazemap"), driver.document().revision());
        driver.drop(driver.write("old.csv", "user,item,rating\na,<b>caf\xE9,1\nb,x,2\n"));
        QTRY_VERIFY(driver.find<ImportDialog>() != nullptr);
        DialogDriver dialog(driver.find<ImportDialog>());
        QVERIFY(dialog.label("problem").contains("line 2"));
        dialog.choose("encoding", "Western (Windows)");
        QVERIFY(dialog.loaded(0).startsWith("<b>café: 1"));
        dialog.click("Cancel");
        QCOMPARE(driver.document().project().input, before);
    }
};

QTEST_MAIN(ImportDialogTest)
#include "import_dialog_test.moc"
