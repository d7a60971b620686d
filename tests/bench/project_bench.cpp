#include "core/examples/examples.h"
#include "core/project/training_run.h"
#include "core/storage/project_file.h"
#include "core/tables/recommendations.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace hazemap {
namespace {

Project gigabyteProject() {
    constexpr std::size_t rows = 1'250'000;
    constexpr std::size_t columns = 100;
    auto input = std::make_shared<Imported>();
    Table& table = input->data.emplace<Table>();
    table.rows.ids = StringList::numbered(rows);
    table.columns = StringList::numbered(columns);
    table.values = {rows, columns, 1.5};
    return {input};
}

void saveGigabyte(benchmark::State& state) {
    const QTemporaryDir folder;
    const Project project = gigabyteProject();
    for ([[maybe_unused]] auto round : state) {
        saveProject(project, folder.filePath("large.hazemap"));
    }
    state.SetBytesProcessed(state.iterations() * QFileInfo(folder.filePath("large.hazemap")).size());
}

void openGigabyte(benchmark::State& state) {
    const QTemporaryDir folder;
    saveProject(gigabyteProject(), folder.filePath("large.hazemap"));
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(openProject(folder.filePath("large.hazemap")));
    }
    state.SetBytesProcessed(state.iterations() * QFileInfo(folder.filePath("large.hazemap")).size());
}

void writeEveryRecommendation(benchmark::State& state) {
    Project project{std::make_shared<const Imported>(makeExample("movies")), {{"methods", "none"}}};
    project.trained = train(project);
    const Scene scene(project);
    std::int64_t bytes = 0;
    for ([[maybe_unused]] auto round : state) {
        CsvWriter csv([&bytes](std::string_view piece) { bytes += std::ssize(piece); });
        writeRecommendations(csv, scene, std::nullopt, {.top = 0});
    }
    state.SetBytesProcessed(bytes);
}

BENCHMARK(saveGigabyte)->Unit(benchmark::kSecond)->UseRealTime();
BENCHMARK(openGigabyte)->Unit(benchmark::kSecond)->UseRealTime();
BENCHMARK(writeEveryRecommendation)->Unit(benchmark::kSecond)->UseRealTime();

} // namespace
} // namespace hazemap
