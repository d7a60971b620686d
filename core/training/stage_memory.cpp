#include "core/training/stage_memory.h"

#include "core/data/indices.h"
#include "core/model/new_rows.h"
#include "core/ranking/ranker_trainer.h"
#include "core/segments/feature_rows.h"
#include "core/segments/sampling.h"

#include <tbb/task_arena.h>

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

constexpr double perNumber = 4;            ///< The bytes of a float or an Index.
constexpr double perEntry = 2 * perNumber; ///< Of an entry of SparseRows.
constexpr double resampleCount = Resamples::count;

/// For what is too small to be listed, and for the gaps between allocations.
StageMemory withMargin(double peak, double kept) {
    constexpr double margin = 1.1;
    return {margin * peak, kept};
}

/// How many of so many parallel tasks may be under way. A thread that waits for another may start a second.
double tasksAtOnce(double tasks) {
    return std::min(tasks, (2.0 * tbb::this_task_arena::max_concurrency()) - 1);
}

double rowCountOf(const Dataset& data, Side side = Side::Users) {
    return static_cast<double>(rowsOf(data, side).size());
}

double mostComponents(const Options& options) {
    constexpr int mostTried = 40;
    return options.factors.components > 0 ? options.factors.components : mostTried;
}

/// 24 axes of choices, and with stars up to 22 of opinions.
double ratingAxes(const Dataset& data) {
    return hasStars(data) ? 46 : 24;
}

double positionBytes(double axes) {
    return perNumber * (axes + 2);
}

/// Per row, while it is placed in the space of ratings: its position, and its views before they are joined.
double placingBytes(const Dataset& data) {
    return 2 * positionBytes(ratingAxes(data));
}

/// The matrix, scaled and transposed; three blocks of its longer side, and four of its shorter one.
double svdBytes(double rows, double columns, double entries, double blockWidth) {
    return (2 * perEntry * entries) +
           (perNumber * blockWidth * ((3 * std::max(rows, columns)) + (4 * std::min(rows, columns))));
}

/// K-means on a sample: the rows and each resample of them, with their labels under every number of segments.
double clusteringBytes(double rows, double axes) {
    constexpr double mostRows = 20'000;
    constexpr double labellings = 24;
    return std::min(rows, mostRows) * (1 + resampleCount) * perNumber * (axes + labellings);
}

/// A table's rows as a map reads them: the means, and any variances.
double tableSampleBytes(const Table& table) {
    return perNumber * static_cast<double>(table.values.values().size() + table.variances.values().size());
}

StageMemory pairSegmentMemory(const Dataset& data) {
    constexpr double mostFitted = 4e6;
    const auto allEntries = static_cast<double>(pairsOf(data)->byUser.entryCount());
    const double entries = std::min(allEntries, mostFitted);
    const double users = rowCountOf(data) * entries / std::max(allEntries, 1.0);
    const double items = rowCountOf(data, Side::Items);
    const double allRows = rowCountOf(data) + items;
    const double axes = ratingAxes(data);

    const double resample = (users + items) * positionBytes(axes);
    // Each resample copies the entries for an SVD of its own, and then moves the opinions of all rows.
    const double fitting = (perEntry * entries) + svdBytes(users, items, entries, 32);
    const double joining = (2 * resample) + (hasStars(data) ? allRows * positionBytes(axes) : 0);
    const double busy = tasksAtOnce(resampleCount);
    const double resampling = (perEntry * entries) + ((users + items) * positionBytes(24)) +
                              (busy * std::max(fitting, joining)) + ((resampleCount - busy) * resample);
    // Placing the items projects the users once more.
    const double dividing = (resampleCount * resample) + (allRows * placingBytes(data)) +
                            (rowCountOf(data) * positionBytes(24)) + clusteringBytes(users, axes) +
                            clusteringBytes(items, axes);
    const double kept = (allRows * perEntry) + (items * positionBytes(24));
    return withMargin(kept + std::max(resampling, dividing), kept);
}

StageMemory tableSegmentMemory(const Table& table) {
    constexpr double mostFittedCells = 4e6;
    constexpr double mostAxes = 32;
    const auto rows = static_cast<double>(table.values.rows());
    const auto columns = static_cast<double>(table.values.cols());
    const double axes = std::min(columns, mostAxes);
    const double fitted = std::min(rows, mostFittedCells / std::max(columns, 1.0));
    const double fitting = (perNumber * fitted * columns) + (columns > mostAxes ? svdBytes(fitted, columns, 0, 48) : 0);
    const double dividing = (rows * ((2 * positionBytes(axes)) + (2 * perEntry))) + clusteringBytes(rows, axes);
    return withMargin(tableSampleBytes(table) + std::max(fitting, dividing), rows * perEntry);
}

StageMemory contentSegmentMemory(const Dataset& data) {
    constexpr double mostFittedRows = 200'000;
    constexpr double mostFittedEvents = 2e6;
    constexpr double mostFeatures = 20'000;
    constexpr double axes = 25;
    constexpr double oneIn = 4;
    const ContentView content(data);
    const ContentRows& all = content.rows();
    const std::size_t names = all.features.names.size();
    const double share =
        std::min({1.0, mostFittedRows / rowCountOf(data), mostFittedEvents / static_cast<double>(all.symbols.size())});
    // Identical rows are merged. Going from a part of the rows to all, new ones turn up no faster than they did at the
    // end of the part, which is the share of its rows that occur once (Good and Turing).
    const DistinctRows some = distinctRows(all, sampleRows(all.size(), share / oneIn, 1), firstIndices(names), names);
    double rows = 0;
    double entries = 0;
    for (std::size_t row = 0; row < some.copies.size(); ++row) {
        const double standsFor = some.copies[row] > 1 ? 1 : oneIn;
        rows += standsFor;
        entries += standsFor * static_cast<double>(some.features.sizeOf(row));
    }
    const double features = std::min(static_cast<double>(names), mostFeatures);

    // The entries grew by appending. The space and each resample have an SVD of their own.
    const double held = (2 * perEntry * entries) + ((1 + resampleCount) * rows * positionBytes(axes));
    const double fitting = tasksAtOnce(1 + resampleCount) * svdBytes(rows, features, entries, 32);
    const double kept = (rowCountOf(data) * perEntry) + (features * positionBytes(axes));
    return withMargin(kept + held + std::max(fitting, clusteringBytes(rows, axes)), kept);
}

/// One map of one side.
struct MapBytes {
    MapBytes(const Dataset& data, const Options& options, MapId map) {
        constexpr double mostGuidedRows = 65'536;
        constexpr double mostRowsForStart = 4096;
        constexpr double searchedRows = 64; // by one thread at a time
        constexpr double perCell = 100;     // its members, its tile and its territory
        const Table* table = numbersOf(data);
        const double rows = rowCountOf(data, map.side);
        const SomOptions som = options.somOptions(map.method, map.side, rowsOf(data, map.side).size());
        const double cells = som.lattice.size();
        const bool guided = map.method == Method::Guided;
        const bool inSpace = table == nullptr && (guided || !hasStars(data));
        const double own = table != nullptr ? static_cast<double>(table->values.cols())
                                            : (inSpace ? ratingAxes(data) : mostComponents(options));
        const double components = own + (guided ? mostSegmentsOf(options) : 0);
        const double perValue = table != nullptr && table->variances.empty() ? perNumber : 2 * perNumber;
        const double samples = rows * own * perValue;
        // A guided map copies the rows that it trains on, and then those that it places, a block at a time.
        const double copied = guided ? std::min(rows, mostGuidedRows) * components * perValue : 0;
        const double codebook = cells * components * perNumber;

        kept = codebook + (rows * perNumber) + (som.epochs * own * perNumber);
        held = (2 * kept) + samples + copied + (rows * 4 * perNumber) + (cells * perCell);
        // An epoch has the next codebook and two sums of doubles per weight. Spreading those takes as much again, and
        // twice as much for a Gaussian on a hexagonal grid.
        const bool twice = som.lattice.grid == Grid::Hex && (guided || som.neighbourhood == Neighbourhood::Gaussian);
        const bool batch = guided || map.method == Method::Weighted || som.training == SomTraining::Batch;
        working = std::max(codebook * (batch ? (twice ? 13 : 9) : 5), copied + (7 * codebook)) + (rows * 4 * perNumber);
        working += tasksAtOnce(std::ceil(rows / searchedRows)) * searchedRows * components * 2 * perNumber;
        const double start = guided ? rows * sizeof(Point) : std::min(rows, mostRowsForStart) * own * sizeof(double);
        const double placing = inSpace ? (rows * placingBytes(data)) + (rowCountOf(data) * positionBytes(24))
                                       : (guided ? samples + (rows * positionBytes(std::min(own, 32.0))) : 0);
        starting = start + placing + (options.holdout.fraction * samples);
    }

    double kept;     ///< By the model.
    double held;     ///< Throughout the stage, with one earlier copy for display.
    double working;  ///< Beyond that, during an epoch.
    double starting; ///< Beyond that, while its rows are made.
};

} // namespace

StageMemory factorMemory(const Dataset& data, const Options& options) {
    constexpr double featureBytes = 56 * perNumber;
    constexpr double mostValidated = 200'000;
    const auto ratings = static_cast<double>(pairsOf(data)->byUser.entryCount());
    const double items = rowCountOf(data, Side::Items);
    const double rows = rowCountOf(data) + items;
    const double features = options.factors.form == FactorForm::Paper ? 0 : featureBytes;
    // A fit has a mean and a variance for each component and both biases, padded to a multiple of 8.
    const double fit = 2 * perNumber * 8 * std::ceil((mostComponents(options) + 2) / 8);

    // The ratings by item, and a slice of them with its places in both orders.
    const double copies = ((perEntry + 1) * ratings) + (10 * perNumber * std::min(ratings / 10, mostValidated)) +
                          (options.holdout.fraction * ratings * sizeof(Offset));
    // Three fits: the best trial, the current one and the next. The items' sweep has two more as its work space.
    const double iterating = (rows * (features + (3 * fit))) + (items * (features + (2 * fit)));
    const double findingPatterns = 3 * rows * features;
    return withMargin(copies + std::max(iterating, findingPatterns), (rows * fit) + (items * features));
}

StageMemory scalingMemory(const Dataset& data) {
    constexpr double shuffles = 8;
    const Table& table = *numbersOf(data);
    const double rows = rowCountOf(data);
    const auto columns = static_cast<double>(table.values.cols());
    // Each column is copied and sorted.
    const double measuring = (2 + (2 * tasksAtOnce(columns))) * rows * sizeof(double);
    // Every table is checked for noise, with a small map on each of some shuffled copies of a sample.
    const double sampled = std::min(rows, std::clamp(500'000 / columns, 50.0, 1000.0));
    const double cells = std::min<double>(7 * 7, defaultLattice(static_cast<std::size_t>(sampled)).size());
    const double checked = perNumber * columns * sampled;
    const double epoch = 14 * perNumber * columns * cells; // see MapBytes
    const double judging = tableSampleBytes(table) + checked + (tasksAtOnce(shuffles) * ((4 * checked) + epoch));
    return withMargin(std::max(measuring, judging), 0);
}

StageMemory rankingMemory(const Dataset& data) {
    const SparseRows& pairs = pairsOf(data)->byUser;
    const auto ranker = static_cast<double>(rankerPeakMemory(pairs.rowCount(), pairs.columnCount, pairs.entryCount()));
    return withMargin(ranker + (perEntry * static_cast<double>(pairs.entryCount())), 0);
}

StageMemory segmentMemory(const Dataset& data) {
    if (pairsOf(data) != nullptr) {
        return pairSegmentMemory(data);
    }
    return numbersOf(data) != nullptr ? tableSegmentMemory(*numbersOf(data)) : contentSegmentMemory(data);
}

StageMemory mapMemory(const Dataset& data, const Options& options) {
    double kept = 0;
    double held = 0;
    double starting = 0;
    std::vector<double> working;
    for (const Method method : options.maps.methods) {
        for (const Side side : sidesOf(data)) {
            const MapBytes map(data, options, {side, method});
            kept += map.kept;
            held += map.held;
            starting = std::max(starting, map.starting);
            working.push_back(map.working);
        }
    }
    // The maps start one after another, and then train side by side.
    std::ranges::sort(working, std::greater());
    working.resize(static_cast<std::size_t>(tasksAtOnce(static_cast<double>(working.size()))));
    return withMargin(held + std::max(starting, std::reduce(working.begin(), working.end())), kept);
}

double holdoutBytes(const Dataset& data, const Options& options) {
    constexpr double perRow = 64; // its number, id and times
    const double share = options.holdout.fraction;
    if (const auto* pairs = pairsOf(data)) {
        return share * static_cast<double>(pairs->byUser.entryCount()) * (sizeof(Offset) + sizeof(Rating));
    }
    const double values = numbersOf(data) != nullptr
                              ? 2 * tableSampleBytes(*numbersOf(data))
                              : 2 * perEntry * static_cast<double>(SymbolRows(data).entryCount());
    return share * (values + (perRow * rowCountOf(data)));
}

Index mostSegmentsOf(const Options& options) {
    constexpr Index mostChosen = 12;
    return options.segments > 0 ? options.segments : mostChosen;
}

} // namespace hazemap
