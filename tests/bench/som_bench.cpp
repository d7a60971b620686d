#include "core/som/som_trainer.h"
#include "tests/support/map_samples.h"

#include <benchmark/benchmark.h>

using namespace hazemap;
using test::SampleRecipe;

namespace {

/// Times a whole training, from the start to the exact map, since pruning depends on the epoch.
void train(benchmark::State& state, const SampleRecipe& recipe, const SomOptions& options) {
    const auto samples = std::make_shared<Samples>(test::makeSamples(recipe));
    for ([[maybe_unused]] const auto round : state) {
        SomTrainer trainer(samples, options);
        while (!trainer.progress().finished()) {
            trainer.step({});
        }
        state.counters["quantization_error"] = trainer.exactMap().quantizationError;
    }
    state.counters["epoch"] = {static_cast<double>(options.epochs),
                               benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void meanPositions(benchmark::State& state) {
    const auto samples = std::make_shared<Samples>(test::makeSamples({.rows = 6040, .components = 20}));
    SomTrainer trainer(samples, SomOptions::defaults(SomMethod::Weighted, defaultLattice(samples->size())));
    while (!trainer.progress().finished()) {
        trainer.step({});
    }
    const SomMap map = trainer.exactMap();
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(map.meanPositions(*samples));
    }
}

void wallClock(benchmark::internal::Benchmark* timed) {
    timed->UseRealTime()->Unit(benchmark::kMillisecond);
}

// All data is synthetic. `noise` has no structure at all, and is the worst case for pruning.
constexpr SampleRecipe movies{.rows = 1682, .components = 10};
constexpr SampleRecipe clusters{.rows = 100'000, .components = 50, .clusters = 20, .fade = 1};
constexpr SampleRecipe fading{.rows = 100'000, .components = 50, .clusters = 0, .fade = 0.95F};
constexpr SampleRecipe gappy{.rows = 100'000, .components = 50, .clusters = 0, .fade = 0.95F, .gaps = 0.2F};
constexpr SampleRecipe noise{.rows = 100'000, .components = 50, .clusters = 0, .fade = 1};
constexpr SampleRecipe narrow{.rows = 1'000'000, .components = 4};
constexpr SampleRecipe netflix{.rows = 480'189, .components = 50, .clusters = 0, .fade = 0.95F};

const SomOptions plain = SomOptions::defaults(SomMethod::Som, {75, 50});
const SomOptions weighted = SomOptions::defaults(SomMethod::Weighted, {75, 50, Grid::Hex});

} // namespace

BENCHMARK_CAPTURE(train, online_som, movies, SomOptions::paper(SomMethod::Som, {30, 30}))->Apply(wallClock);
BENCHMARK_CAPTURE(train, online_psom, movies, SomOptions::paper(SomMethod::Psom, {30, 30}))->Apply(wallClock);
BENCHMARK_CAPTURE(train, small, movies, SomOptions::defaults(SomMethod::Weighted, defaultLattice(1682)))
    ->Apply(wallClock);
BENCHMARK_CAPTURE(train, batch_clusters, clusters, plain)->Apply(wallClock);
BENCHMARK_CAPTURE(train, batch_fading, fading, plain)->Apply(wallClock);
BENCHMARK_CAPTURE(train, batch_gaps, gappy, plain)->Apply(wallClock);
BENCHMARK_CAPTURE(train, batch_noise, noise, plain)->Apply(wallClock);
BENCHMARK_CAPTURE(train, weighted_fading, fading, weighted)->Apply(wallClock);
BENCHMARK_CAPTURE(train, weighted_noise, noise, weighted)->Apply(wallClock);
BENCHMARK_CAPTURE(train, narrow, narrow, plain)->Apply(wallClock);
BENCHMARK_CAPTURE(train, netflix, netflix, SomOptions::defaults(SomMethod::Weighted, {75, 75, Grid::Hex}))
    ->Apply(wallClock);
BENCHMARK(meanPositions)->Apply(wallClock);
