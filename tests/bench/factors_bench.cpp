#include "core/explore/favourites.h"
#include "core/explore/taste.h"
#include "core/factors/fold_in.h"
#include "tests/support/movielens.h"
#include "tests/support/planted_ratings.h"
#include "tests/support/trained_factors.h"

#include <benchmark/benchmark.h>

using namespace hazemap;

namespace {

/// Trains on the five folds of MovieLens 100k in turn, until `enough(trainer)` or the end.
void trainOnFolds(benchmark::State& state, const FactorOptions& options, const auto& enough) {
    const std::vector<Rating> lines = test::movieLensLines("u.data");
    if (lines.empty()) {
        state.SkipWithError("HAZEMAP_DATA has no ml-100k");
        return;
    }
    std::size_t runs = 0;
    double error = 0;
    for ([[maybe_unused]] const auto run : state) {
        state.PauseTiming();
        const auto split = test::MovieLensSplit::fold(lines, runs++ % 5);
        state.ResumeTiming();
        FactorTrainer trainer({split.byUser, {}, split.test}, options);
        while (!trainer.progress().finished() && !enough(trainer)) {
            trainer.step({});
        }
        error += trainer.history().back().testRmse;
    }
    state.counters["rmse"] = error / static_cast<double>(runs);
}

bool never(const FactorTrainer& /*trainer*/) {
    return false;
}

/// The argument is the number of components; 0 chooses it.
void factorsMovieLens(benchmark::State& state) {
    trainOnFolds(state, {.components = static_cast<int>(state.range(0))}, never);
}

void factorsMovieLensPaper(benchmark::State& state) {
    trainOnFolds(state, FactorOptions::paper(), never);
}

void factorsMovieLensTo915(benchmark::State& state) {
    trainOnFolds(state, {.components = 20}, [](const FactorTrainer& trainer) {
        return !trainer.history().empty() && trainer.history().back().testRmse <= 0.915;
    });
}

/// One iteration on synthetic ratings of the Netflix Prize's shape. The arguments are users and components.
void factorsIteration(benchmark::State& state) {
    const SparseRows ratings = test::plantedRatings({static_cast<Index>(state.range(0)), 17'770, 209, 30, 0.8F});
    FactorTrainer trainer({ratings, {}, {}}, {.components = static_cast<int>(state.range(1)), .iterations = 1000});
    while (trainer.history().empty()) {
        trainer.step({});
    }
    for ([[maybe_unused]] const auto run : state) {
        trainer.step({});
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(ratings.entryCount()));
}

/// Synthetic ratings of the shape of MovieLens 1M.
struct Million {
    Ratings ratings{.items = {StringList::numbered(3706)}, .byUser = test::plantedRatings({6040, 3706, 166, 40, 0.5F})};
    Factors factors = test::trainFactors(ratings.byUser, {.components = 40}).factors;
    std::vector<Index> group = holdOutRows(6040, {.fraction = 0.1});
};

void ask(benchmark::State& state, const auto& question) {
    static const auto data = std::make_unique<const Million>();
    for ([[maybe_unused]] const auto run : state) {
        benchmark::DoNotOptimize(question(*data));
    }
}

void factorsFoldIn(benchmark::State& state) {
    ask(state, [](const Million& m) {
        return foldIn(m.factors, m.ratings.byUser.columnsOf(0), m.ratings.byUser.valuesOf(0));
    });
}

void factorsAffinity(benchmark::State& state) {
    ask(state, [](const Million& m) { return affinity(m.factors, Side::Users, m.group); });
}

void factorsFavourites(benchmark::State& state) {
    ask(state, [](const Million& m) {
        static const Favourites favourites(m.ratings.byUser, m.ratings.items, &m.factors);
        return favourites.of({m.group}, 10);
    });
}

void byTheClock(benchmark::internal::Benchmark* settings) {
    settings->UseRealTime()->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK(factorsMovieLens)->Arg(20)->Arg(0)->Iterations(5)->Apply(byTheClock);
BENCHMARK(factorsMovieLensTo915)->Iterations(20)->Apply(byTheClock);
BENCHMARK(factorsMovieLensPaper)->Iterations(1)->Apply(byTheClock);
BENCHMARK(factorsIteration)->Args({48'000, 20})->Args({48'000, 50})->Iterations(5)->Apply(byTheClock);
BENCHMARK(factorsFoldIn)->Apply(byTheClock);

BENCHMARK(factorsAffinity)->Apply(byTheClock);
BENCHMARK(factorsFavourites)->Apply(byTheClock);
