#include "core/data/holdout.h"
#include "core/data/indices.h"
#include "core/explore/sequence_cells.h"
#include "core/explore/sequence_rows.h"
#include "core/explore/sequence_traits.h"
#include "core/gtm/generation.h"
#include "core/gtm/inference.h"
#include "core/import/import.h"
#include "tests/support/planted_sequences.h"
#include "tests/support/real_data.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>

using namespace hazemap;

namespace {

constexpr std::string_view msnbc = "msnbc/msnbc990928.zip";
constexpr std::string_view newsgroups = "newsgroups/train.tar.gz";

bool skipsWithoutData(benchmark::State& state) {
    if (test::realData({}).empty()) {
        state.SkipWithError("HAZEMAP_DATA is not set");
    }
    return state.error_occurred();
}

Dataset load(std::string_view name) {
    return importData(QString::fromStdString(test::realData(name))).data;
}

/// The first step also counts the data, so it is reported apart.
void train(benchmark::State& state, const SymbolRows& data, const GtmOptions& options) {
    using Clock = std::chrono::steady_clock;
    using Milliseconds = std::chrono::duration<double, std::milli>;
    for ([[maybe_unused]] const auto round : state) {
        const auto start = Clock::now();
        GtmTrainer trainer(data, {}, options);
        trainer.step({});
        const auto prepared = Clock::now();
        test::finish(trainer);
        state.counters["first_ms"] = Milliseconds(prepared - start).count();
        state.counters["iteration_ms"] = Milliseconds(Clock::now() - prepared).count() / (options.iterations - 1);
        state.counters["gain_nats"] = trainer.likelihoods().training - trainer.likelihoods().globalTraining;
        benchmark::DoNotOptimize(trainer.placement());
    }
}

void msnbcVisits(benchmark::State& state) {
    if (!skipsWithoutData(state)) {
        auto data = std::get<Sequences>(load(msnbc));
        data.events.offsets.resize(state.range(0) + 1);
        train(state, data, GtmOptions::forSequences());
    }
}

void tenNewsgroups(benchmark::State& state) {
    if (!skipsWithoutData(state)) {
        train(state, load(newsgroups), GtmOptions::forDocuments());
    }
}

/// Synthetic: 5,041 symbols, and so many millions of events.
void largeAlphabet(benchmark::State& state) {
    const auto rows = static_cast<std::size_t>(state.range(0)) * 100'000;
    train(state, test::plantSequences({.rows = rows, .side = 71, .meanLength = 10, .reach = 0.03}).data,
          {.iterations = 2});
}

/// All of msnbc and a rough map of it.
struct Explored {
    Sequences data = std::get<Sequences>(load(msnbc));
    Gtm model = test::trainGtm(data, {.iterations = 10});
    GtmPlacement placement = placeRows(model, data);
    SequenceTraits traits{data};
    std::vector<Index> everyone = firstIndices(data.events.size());
    std::vector<Index> half = holdOutRows(data.events.size(), {.fraction = 0.5});
};

void explore(benchmark::State& state, const std::function<void(const Explored&)>& ask) {
    if (!skipsWithoutData(state)) {
        static const Explored explored;
        for ([[maybe_unused]] const auto round : state) {
            ask(explored);
        }
    }
}

void wallClock(benchmark::internal::Benchmark* timed) {
    timed->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(msnbcVisits)->Arg(100'000)->Arg(989'818)->Iterations(1)->Apply(wallClock);
BENCHMARK(tenNewsgroups)->Iterations(1)->Apply(wallClock);
BENCHMARK(largeAlphabet)->Arg(5)->Arg(50)->Iterations(1)->Apply(wallClock);

// These lie in other libraries, so the calls are not optimised away.
BENCHMARK_CAPTURE(explore, cells, [](auto& e) { summariseCells(e.model, GtmLevel::Points, 5); }) -> Apply(wallClock);
BENCHMARK_CAPTURE(explore, traits, [](auto& e) { e.traits.of({e.half}, 5); }) -> Apply(wallClock);
BENCHMARK_CAPTURE(explore, search, [](auto& e) { rowsContaining(e.data, std::array{16U}); }) -> Apply(wallClock);
BENCHMARK_CAPTURE(explore, surprise, [](auto& e) { surpriseOfRows(e.model, e.data, e.placement); }) -> Apply(wallClock);
BENCHMARK_CAPTURE(explore, profile, [](auto& e) { profileOfRows(e.model, e.data, std::array{2U}); })
    -> Apply(wallClock);
BENCHMARK_CAPTURE(explore, typical, [](auto& e) { mostProbableSequences(e.model, 7, 5); }) -> Apply(wallClock);
BENCHMARK_CAPTURE(explore, regionFeatures, [](auto& e) { hellingerCoordinates(e.model); }) -> Apply(wallClock);
BENCHMARK_CAPTURE(explore, place, [](auto& e) { placeRows(e.model, e.data); }) -> Apply(wallClock);
BENCHMARK_CAPTURE(explore, predict100000, [](auto& e) {
    predictNext(e.model, e.data, std::span(e.everyone).first(100'000), 5);
}) -> Apply(wallClock);

} // namespace
