// How long the window takes to answer, and the longest that its event loop stands still meanwhile.

#include "core/data/indices.h"
#include "tests/support/real_data.h"
#include "tests/ui/window_driver.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

using namespace hazemap;
using test::WindowDriver;

namespace {

using Milliseconds = double;

Milliseconds elapsed(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

class StallWatch {
public:
    StallWatch() {
        QObject::connect(&pulse_, &QTimer::timeout, &pulse_, [this] {
            longest_ = std::max(longest_, elapsed(sincePulse_));
            sincePulse_.restart();
        });
        sincePulse_.start();
        pulse_.start(1);
    }

    Milliseconds longest() const { return longest_; }

private:
    QTimer pulse_;
    QElapsedTimer sincePulse_;
    Milliseconds longest_ = 0;
};

/// From `act` until the window has caught up and is painted.
Milliseconds answerTime(WindowDriver& driver, const std::function<void()>& act) {
    QElapsedTimer timer;
    timer.start();
    act();
    do {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    } while (Job::anyIsBusy() || driver.document().training() != nullptr);
    QCoreApplication::processEvents();
    return elapsed(timer);
}

/// Trains again with a changed setting, and stops in the middle of a step. The time runs until the run has ended and
/// its exact result is painted.
Milliseconds stopTime(WindowDriver& driver, const Settings& change) {
    Document& document = driver.document();
    document.setSettings(document.project().settings.with(change));
    const ModelPointer earlier = document.latest();
    document.train(false);
    while (document.training() != nullptr && (document.latest() == earlier || document.latest()->progress.done < 6)) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return answerTime(driver, [&] { document.stop(); });
}

void window(benchmark::State& state, const std::string& path, const char* searched) {
    if (path.empty()) {
        state.SkipWithError("its variable is not set: HAZEMAP_DATA, or HAZEMAP_INPUT for `own`");
        return;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int argc = 1;
    std::string name = "window_bench";
    char* argv = name.data();
    const QApplication application(argc, &argv);
    WindowDriver driver;
    Document& document = driver.document();
    const StallWatch watch;
    const auto measure = [&](const char* counter, const FocusChange& change) {
        state.counters[counter] = answerTime(driver, [&] { document.changeFocus(change); });
    };
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["open_ms"] =
            answerTime(driver, [&] { driver.window().files().openPath(QString::fromStdString(path)); });
        state.counters["training_stall_ms"] = watch.longest();
        const MapId map = document.project().chooseMap();
        const std::vector<Index> all = firstIndices(document.project().map(map).lattice().size());
        measure("click_ms",
                [&](Focus& focus) { focus.select({map, {driver.scene().atlas(map).cells().busiest(all)}}); });
        measure("lasso_all_ms", [&](Focus& focus) { focus.select({map, all}); });
        state.counters["sort_ms"] = answerTime(driver, [&] { driver.table().sortByColumn(2, Qt::AscendingOrder); });
        measure("profile_ms", [](Focus& focus) { focus.open({Side::Users, 7}); });
        measure("what_if_ms", [](Focus& focus) { focus.trial = Trial{{{1, 5}, {2, 1}}}; });
        measure("first_search_ms", [searched](Focus& focus) { focus = {.search = QString(searched).chopped(1)}; });
        measure("search_ms", [searched](Focus& focus) { focus.search = searched; });
        measure("back_ms", &Focus::goBack);
        state.counters["regions_ms"] = answerTime(driver, [&] { document.setRegionCount(12); });
        if (document.project().kind().id == DataKind::Ratings) {
            state.counters["stop_maps_ms"] = stopTime(driver, {{"epochs", "400"}});
        }
        state.counters["stop_ms"] = stopTime(driver, {{"iterations", "400"}});
        state.counters["stall_ms"] = watch.longest();
    }
}

void once(benchmark::internal::Benchmark* timed) {
    timed->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

} // namespace

BENCHMARK_CAPTURE(window, movieLens100k, test::realData("ml-100k"), "star")->Apply(once);
BENCHMARK_CAPTURE(window, movieLens1m, test::realData("ml-1m"), "star")->Apply(once);
BENCHMARK_CAPTURE(window, msnbc, test::realData("msnbc/msnbc990928.zip"), "weather")->Apply(once);
BENCHMARK_CAPTURE(window, own, qEnvironmentVariable("HAZEMAP_INPUT").toStdString(), "12")->Apply(once);
