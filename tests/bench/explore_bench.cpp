#include "core/data/random_bits.h"
#include "core/explore/attribute_traits.h"
#include "core/explore/regions.h"
#include "core/explore/search.h"

#include <benchmark/benchmark.h>

using namespace hazemap;

namespace {

constexpr Index million = 1'000'000;

template <typename T>
Matrix<T> randomMatrix(std::size_t rows, std::size_t cols) {
    Matrix<T> matrix(rows, cols);
    std::ranges::generate(matrix.values(), [index = 0U]() mutable { return randomSigned(1, index++); });
    return matrix;
}

/// A million rows in `count` cells.
Groups randomCells(Index count) {
    std::vector<Index> cellOf(million);
    std::ranges::generate(cellOf,
                          [count, row = 0U]() mutable { return static_cast<Index>(randomBits(2, row++) % count); });
    return Groups::invert(cellOf, count);
}

/// Two numbers, and categories of 5 and of 10,000 levels.
Entities randomRows() {
    Entities rows{StringList::numbered(million)};
    for (const Index levels : {5U, 10'000U}) {
        Attribute number;
        Attribute category{.levels = StringList::numbered(levels)};
        for (Index row = 0; row < million; ++row) {
            number.numbers.push_back(randomSigned(levels, row));
            category.levelsOfRow.add(std::array{static_cast<Index>(randomBits(levels, row) % levels)});
        }
        rows.attributes.insert(rows.attributes.end(), {category, number});
    }
    return rows;
}

void repeat(benchmark::State& state, auto work) {
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(work());
    }
}

void regionTree(benchmark::State& state) {
    const Lattice lattice{75, 75, Grid::Hex};
    const auto features = randomMatrix<float>(lattice.size(), 50);
    const std::vector<float> weights(lattice.size(), 1);
    repeat(state, [&] { return RegionTree(lattice, features, weights).cut(defaultRegionCount); });
}

void traitsOfAttributes(benchmark::State& state) {
    const Entities rows = randomRows();
    const Groups cells = randomCells(8);
    repeat(state, [&] { return attributeTraits(rows, {cells[0]}, 10); });
}

void traitsOfColumns(benchmark::State& state) {
    const Table table{.columns = StringList::numbered(20), .values = randomMatrix<double>(million, 20)};
    const Groups cells = randomCells(8);
    repeat(state, [&] { return columnTraits(table.values, table.columns, {cells[0]}, 10); });
}

void distinctiveLevels(benchmark::State& state) {
    const Entities rows = randomRows();
    const Groups cells = randomCells(5625);
    repeat(state, [&] { return distinctiveLevelPerCell(rows.attributes[2], cells); });
}

void searchIds(benchmark::State& state) {
    const SearchIndex index(StringList::numbered(million));
    repeat(state, [&] { return index.find("1"); });
}

} // namespace

BENCHMARK(regionTree)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(traitsOfAttributes)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(traitsOfColumns)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(distinctiveLevels)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(searchIds)->UseRealTime()->Unit(benchmark::kMillisecond);
