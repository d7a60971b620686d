#include "core/data/holdout.h"
#include "core/gtm/training_memory.h"
#include "tests/gtm/heap_meter.h"
#include "tests/gtm/planted_guidance.h"

#include <QTest>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

using namespace hazemap;
using namespace hazemap::test;

namespace {

/// Trains as a live window does, which still shows one step while the next but one is made.
double measuredPeak(const SymbolRows& data, const GtmOptions& options, const GtmGuidance& guidance) {
    const std::vector<Index> heldOut = holdOutRows(data.size(), {.fraction = 0.05});
    const HeapMeter meter;
    const auto trainer = guidance.segmentCount == 0 ? std::make_unique<GtmTrainer>(data, heldOut, options)
                                                    : std::make_unique<GtmTrainer>(data, heldOut, options, guidance);
    std::shared_ptr<const Gtm> shown;
    GtmPlacement placement;
    while (!trainer->progress().finished()) {
        const auto last = trainer->model();
        trainer->step({});
        shown = last;
        placement = trainer->placement();
    }
    return meter.peak();
}

void checkEstimate(const SymbolRows& data, GtmOptions options, const GtmGuidance& guidance = {}) {
    options.iterations = 6;
    const auto ratioOn = [&](int threads) {
        return tbb::task_arena(threads).execute([&] {
            return gtmTrainingBytes(data, options, guidance.segmentCount) / measuredPeak(data, options, guidance);
        });
    };
    const double ratio = ratioOn(1);
    QCOMPARE_GE(ratio, 1);
    QCOMPARE_LE(ratio, guidance.segmentCount == 0 ? 2 : 2.5);
    // How much of their own memory threads take depends on their timing, so only this bound is certain.
    const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, 4);
    QCOMPARE_GE(ratioOn(4), 1);
}

void checkPlainAndGuided(const SymbolRows& data, std::span<const Point> places, const GtmOptions& options = {}) {
    checkEstimate(data, options);
    checkEstimate(data, options, guidanceOf(places, 3));
}

} // namespace

class GtmMemoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!HeapMeter::works) {
            QSKIP("A sanitizer has its own operator new.");
        }
    }

    void manyShortVisits() {
        const auto planted = plantSequences({.rows = 400'000, .side = 3, .meanLength = 3});
        checkPlainAndGuided(planted.data, planted.places);
    }

    void manyPages() {
        const auto planted = plantSequences({.rows = 4000, .side = 16, .meanLength = 12});
        checkPlainAndGuided(planted.data, planted.places);
    }

    void aFewLongRows() {
        const auto planted = plantSequences({.rows = 60, .side = 6, .meanLength = 4000});
        checkPlainAndGuided(planted.data, planted.places);
    }

    void baskets() {
        auto planted = plantSequences({.rows = 10'000, .side = 30});
        planted.data.ordered = false;
        checkPlainAndGuided(planted.data, planted.places);
    }

    void documents() {
        const auto planted = plantSequences({.rows = 2000, .side = 70, .meanLength = 100});
        checkPlainAndGuided(asDocuments(planted.data), planted.places, GtmOptions::forDocuments());
    }

    void largeAndRoundMaps() {
        const auto planted = plantSequences({.rows = 1000});
        checkPlainAndGuided(planted.data, planted.places, {.aspects = {20, 20}, .points = {70, 70}});
        checkPlainAndGuided(planted.data, planted.places, {.topology = GtmTopology::Hub, .points = {30, 30}});
    }

    void theBaselines() {
        const Sequences data = plantSequences({.rows = 3000, .side = 10}).data;
        for (const GtmKind kind : {GtmKind::Mixture, GtmKind::Constrained, GtmKind::Simplicial, GtmKind::Global}) {
            checkEstimate(data, {.kind = kind});
        }
    }
};

QTEST_APPLESS_MAIN(GtmMemoryTest)
#include "gtm_memory_test.moc"
