// Renews the pictures of the manual by walking through its tutorials. Usage: screenshots FOLDER

#include "core/explore/recommend.h"
#include "core/factors/fold_in.h"
#include "tests/support/real_data.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/experiments_view.h"
#include "ui/panels/card_view.h"
#include "ui/plots/focus_rows.h"

#include <QDir>
#include <QSpinBox>

using namespace hazemap;
using test::WindowDriver;

namespace {

class Tour {
public:
    explicit Tour(const QString& folder) : folder_(folder) { driver_.window().resize(1440, 860); }

    void ratings() {
        openExample("movies");
        QTest::keyClick(driver_.find<CardView>()->findChild<QTabBar*>(), Qt::Key_Right);
        driver_.clickRow(2);
        shoot(driver_.window(), "ratings");

        driver_.clickButton("‹ Back");
        driver_.clickButton("What if: rate as a new user");
        // The answers are those of a known user, so that they show one taste.
        const Factors& factors = driver_.scene().project().factors();
        for (int answers = 0; answers < 10; ++answers) {
            const Trial trial = *driver_.document().focus().trial;
            const SparseRows rated = trialPairs(driver_.scene(), trial);
            const Index item = nextQuestions(factors, foldIn(factors, rated.columns, rated.values), rated.columns,
                                             driver_.scene().recommender().scores(rated, 0), 1)
                                   .front()
                                   .item;
            driver_.clickButton(QString::number(std::lround(predict(factors, 0, item).mean)));
        }
        shoot(driver_.window(), "new-user");
    }

    void segments() {
        openExample("shop");
        shoot(driver_.window(), "sequences");

        auto* goal = driver_.find<QComboBox>("goal");
        goal->setCurrentText("confirmation");
        Q_EMIT goal->activated(goal->currentIndex());
        driver_.settle();
        shoot(driver_.window(), "segments-goal");

        const Listing& regions = driver_.table().listing();
        driver_.clickRow(static_cast<int>(std::ranges::max(regions.rows, {}, regions.columns[2].number)));
        driver_.typeIntoNextDialog("Buyers");
        driver_.clickButton("Rename region…");
        shoot(driver_.window(), "segments-region");

        driver_.document().addCondition("Device=phone");
        driver_.find<MapBoard>()->findChild<QTabBar*>()->setCurrentIndex(2);
        driver_.document().changeView([](ViewOptions& view) { view.colour = {}; });
        driver_.document().changeFocus([](Focus& focus) { focus = {.question = Question::DropOff, .step = 3}; });
        driver_.settle();
        shoot(driver_.window(), "funnel");
    }

    void plays() {
        openExample("music");
        driver_.clickRow(0);
        driver_.clickRow(8);
        driver_.clickRow(1);
        shoot(driver_.window(), "why");
    }

    /// Only MovieLens 100k has published values, so this one needs HAZEMAP_DATA.
    void paper() {
        const std::string movieLens = test::realData("ml-100k");
        if (movieLens.empty()) {
            return;
        }
        driver_.document().close();
        driver_.open(QString::fromStdString(movieLens));
        driver_.trigger("experiments");
        auto* view = driver_.find<ExperimentsView>();
        view->resize(1440, 800);
        view->findChild<QSpinBox*>("seeds")->setValue(1);
        QTest::mouseClick(view->findChild<QPushButton*>("readyMade"), Qt::LeftButton);
        while (view->isRunning()) {
            QTest::qWait(100);
        }
        shoot(*view, "paper");
    }

private:
    void openExample(const QString& name) {
        driver_.document().close();
        driver_.window().files().openExample(name);
        driver_.settle();
    }

    void shoot(QWidget& widget, const QString& name) {
        QTest::qWait(300); // the curves follow a moment later
        if (QWidget* focused = widget.focusWidget()) {
            focused->clearFocus();
        }
        if (!widget.grab().save(folder_.filePath(name + ".png"))) {
            qFatal("Cannot write %s", qPrintable(name));
        }
    }

    QDir folder_;
    WindowDriver driver_;
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Tour tour(QApplication::arguments().value(1));
    tour.ratings();
    tour.segments();
    tour.plays();
    tour.paper();
}
