#include "tests/support/sample_files.h"
#include "tests/ui/window_driver.h"

#include <QMessageBox>
#include <QTabBar>

#include <random>

using namespace hazemap;
using test::WindowDriver;

namespace {

/// Does what a restless user might, without waiting for anything.
class Walker {
public:
    Walker(WindowDriver& driver, unsigned seed) : driver_(driver), random_(seed) {
        QByteArray table = "name,x,y,z,group\n";
        for (int row = 0; row < 30; ++row) {
            table += QString("r%1,%2,%3,%4,g%5\n")
                         .arg(row)
                         .arg(row * 0.5)
                         .arg(row % 7 == 0 ? QString() : QString::number(row % 5 * 0.3))
                         .arg(row * row % 11 * 0.1)
                         .arg(row % 2)
                         .toUtf8();
        }
        files_ = {driver.writeRatings(), driver.writeLog(), driver.write("table.csv", table),
                  driver.write("plays.csv", test::sampleText(DataKind::Choices))};
    }

    void act() {
        switch (random_() % 16) {
        case 0:
            if (random_() % 4 == 0 || !driver_.document().isOpen()) {
                driver_.drop(files_[below(files_.size())]);
            }
            break;
        case 1:
        case 2:
            triggerAction();
            break;
        case 3:
            changeSetting();
            break;
        case 4:
            chooseColour();
            break;
        case 5:
            driver_.settle();
            break;
        case 7:
            if (driver_.document().isOpen() && random_() % 3 == 0) {
                const QStringList conditions{"id~1", "not:id~2", "not:id~0"};
                driver_.find<QLineEdit>("filter")->setText(conditions[below(conditions.size())]);
                QTest::keyClick(driver_.find<QLineEdit>("filter"), Qt::Key_Return);
            }
            break;
        case 6:
            if (driver_.document().isOpen()) {
                driver_.document().showFrame(below(driver_.document().timeline().size() + 1));
            }
            break;
        default:
            useWidget();
        }
        QTest::qWait(below(3));
    }

private:
    int below(qsizetype limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

    void triggerOneOf(const QList<QAction*>& actions) {
        QVERIFY(!actions.isEmpty());
        actions[below(actions.size())]->trigger();
    }

    void triggerAction() {
        QList<QAction*> actions = driver_.window().findChildren<QAction*>();
        actions.removeIf([](const QAction* action) {
            return !action->isEnabled() || action->menu() != nullptr || action->objectName() == u"quit" ||
                   action->actionGroup() != nullptr || action->parent()->objectName() == u"examples";
        });
        triggerOneOf(actions);
    }

    void changeSetting() {
        const std::vector<Settings> choices{
            {{"size", "3x4"}, {"points", "6x5"}, {"aspects", "3x3"}},
            {{"topology", "torus"}, {"size", "2x2"}, {"points", "4x4"}},
            {{"methods", "none"}, {"model", "global"}},
            {{"grid", "rect"}, {"model", "simplicial"}, {"aspects", "4"}, {"components", "1"}},
            {{"model", "gtm"},
             {"iterations", "300"},
             {"epochs", "300"},
             {"size", "3x3"},
             {"points", "3x3"},
             {"aspects", "2x2"}},
            {{"max-symbols", "2"}, {"holdout", "0"}, {"iterations", "12"}}};
        if (driver_.document().isOpen()) {
            Settings settings = choices[below(std::ssize(choices))];
            if (driver_.document().project().kind().id == DataKind::Table) {
                settings.unset("methods"); // a table without a map is refused
            }
            driver_.document().setSettings(settings);
            driver_.document().train(random_() % 3 == 0);
        }
    }

    void chooseColour() {
        if (driver_.document().isOpen()) {
            QMenu* menu = driver_.find<QPushButton>("colour")->menu();
            Q_EMIT menu->aboutToShow();
            triggerOneOf(menu->findChildren<QAction*>());
        }
    }

    void useWidget() {
        QWidgetList widgets = driver_.window().findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            const auto* button = qobject_cast<const QPushButton*>(widget);
            const bool plainButton =
                button != nullptr && button->menu() == nullptr && button->property("role") != "card";
            return !widget->isVisible() || widget->size().isEmpty() ||
                   !(plainButton || widget->inherits("hazemap::FigureView") ||
                     widget->inherits("hazemap::FindingsView") || widget->inherits("QTabBar") ||
                     widget->inherits("QSlider") || widget->parent()->inherits("hazemap::ListingView") ||
                     widget->objectName() == u"search" || widget->objectName() == u"trialFind");
        });
        // There may be nothing to click: the panels can be hidden while no map has appeared yet.
        if (widgets.isEmpty()) {
            QVERIFY(driver_.window().isVisible());
            return;
        }
        QWidget* widget = widgets[below(widgets.size())];
        if (widget->inherits("QLineEdit")) {
            QTest::keyClick(widget, "as1\b\b"[below(5)]);
        } else if (random_() % 5 == 0) {
            QTest::keyClick(widget, static_cast<Qt::Key>(Qt::Key_Left + below(4)));
        } else {
            QTest::mouseClick(widget, Qt::LeftButton, random_() % 4 == 0 ? Qt::ControlModifier : Qt::NoModifier,
                              {below(widget->width()), below(std::min(widget->height(), 300))});
        }
    }

    WindowDriver& driver_;
    std::mt19937 random_;
    QStringList files_;
};

} // namespace

class RandomWalkTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// HAZEMAP_WALKS asks for more walks, for a run under the sanitizers.
    void survivesARestlessUser_data() {
        QTest::addColumn<unsigned>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("HAZEMAP_WALKS"), 3); ++seed) {
            QTest::addRow("seed %d", seed) << static_cast<unsigned>(seed);
        }
    }

    void survivesARestlessUser() {
        QFETCH(unsigned, seed);
        WindowDriver driver;
        QStringList problems;
        connect(&driver.document(), &Document::failed, this,
                [&problems](const QString& message) { problems << message; });
        QTimer dismisser;
        connect(&dismisser, &QTimer::timeout, this, [] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (box != nullptr && box->button(QMessageBox::Discard) != nullptr) {
                box->button(QMessageBox::Discard)->click();
            } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
        });
        dismisser.start(2);

        Walker walker(driver, seed);
        for (int step = 0; step < 300; ++step) {
            walker.act();
        }
        driver.document().stop();
        driver.settle();
        QCOMPARE(problems.join('\n'), "");
        const bool hasMaps = driver.document().isOpen() && driver.scene().hasMaps();
        QCOMPARE(!driver.window().board().views().empty(), hasMaps);
    }
};

QTEST_MAIN(RandomWalkTest)
#include "random_walk_test.moc"
