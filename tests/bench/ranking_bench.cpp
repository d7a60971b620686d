#include "core/data/holdout.h"
#include "core/ranking/list_scores.h"
#include "core/ranking/ranker_trainer.h"
#include "tests/support/planted_choices.h"

#include <benchmark/benchmark.h>

using namespace hazemap;
using test::PlantedChoices;

namespace {

void train(benchmark::State& state, const PlantedChoices& recipe) {
    const auto amounts = std::make_shared<const SparseRows>(recipe.amounts());
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(trainRanker(amounts));
    }
    state.counters["pairs"] = static_cast<double>(amounts->entryCount());
    state.counters["estimated_bytes"] =
        static_cast<double>(rankerPeakMemory(recipe.users, recipe.items, amounts->entryCount()));
}

void topTen(benchmark::State& state, const PlantedChoices& recipe) {
    const SparseRows amounts = recipe.amounts();
    const SplitAmounts split = splitAmounts(amounts, holdOutRatings(amounts, {}, {.fraction = 0.2}));
    const Ranker ranker(trainRanker(std::make_shared<const SparseRows>(split.shown)));
    const std::vector<Index> users = usersToScore(split.hidden);
    for ([[maybe_unused]] const auto round : state) {
        state.counters["ndcg"] = scoreLists(ranker.top(split.shown, users, 10), users, split.hidden)[0].ndcg;
    }
}

void wallClock(benchmark::internal::Benchmark* timed) {
    timed->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

// All data is synthetic.
constexpr PlantedChoices films{.users = 6000, .items = 3700, .meanDraws = 220};
constexpr PlantedChoices shop{.users = 50'000, .items = 10'000, .tastes = 20, .meanDraws = 125};
constexpr PlantedChoices huge{.users = 500'000, .items = 100'000, .tastes = 50, .meanDraws = 108};

} // namespace

BENCHMARK_CAPTURE(train, films, films)->Apply(wallClock);
BENCHMARK_CAPTURE(train, shop, shop)->Apply(wallClock);
BENCHMARK_CAPTURE(train, huge, huge)->Apply(wallClock);
BENCHMARK_CAPTURE(topTen, films, films)->Apply(wallClock);
