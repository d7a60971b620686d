#include "core/gtm/training_memory.h"

#include "core/gtm/back_off_chain.h"
#include "core/gtm/data_pass.h"
#include "core/gtm/forecast_fit.h"
#include "core/gtm/guided_plan.h"
#include "core/gtm/row_census.h"
#include "core/gtm/training.h"

#include <tbb/task_arena.h>

#include <cmath>

namespace hazemap {
namespace {

/// For the census's error, and for what is too small to be listed here.
constexpr double memoryMargin = 1.1;
constexpr double unlistedBytes = 200'000;

/// Each function gives the bytes of one part of a trainer.
struct TrainerMemory {
    static constexpr double number = 4;         ///< The bytes of a float or an Index.
    static constexpr double entry = 2 * number; ///< Of an entry of SparseRows.
    /// A vector that grew by appending holds up to twice its size, and half as much again while it moves.
    static constexpr double grown = 2;
    static constexpr double moving = 3;

    TrainerMemory(const SymbolRows& rows, const GtmOptions& gtmOptions, std::size_t mostPairs)
        : options(gtmOptions), data(RowCensus::of(rows, gtmOptions)),
          features(std::min(data.pairs, static_cast<double>(mostPairs)) + data.contexts) {}

    bool hasPairs() const { return data.contexts > 1; }

    double chain() const { return (grown * entry * data.pairs) + (3 * number * features) + (100 * data.symbols); }
    double countingPairs() const { return (hasPairs() ? number * data.steps : 0) + (entry * data.pairs); }

    /// The one being made, the last step's and the caller's, and a fourth while there are drafts between steps.
    double models(double versions) const {
        return number * ((versions * features * aspects) + (std::min(3.0, versions) * data.contexts * points));
    }
    /// The old and the new ones, by outcome and by context, and the expected counts that they are fitted to.
    double preferences() const { return hasPairs() ? 5 * number * data.contexts * aspects : 0; }

    /// Φ and its transpose. On a grid it is a product of two factors with one axis each.
    double basis() const {
        const Lattice lattice = options.aspectLattice();
        const double onGrid = lattice.cols * (points + (static_cast<double>(options.points.rows) * lattice.rows));
        const double weights = options.kind != GtmKind::Gtm ? points : lattice.isRound() ? points * aspects : onGrid;
        return moving * entry * weights;
    }
    double tiles() const { return std::min(threads, std::ceil(features / 64)) * 64 * number * 3 * (points + aspects); }

    /// Per distinct row its offset, likelihood and copies, and two each of its summary and its placement.
    double counts(double entries) const {
        const double perRow = (grown * 16) + (2 * number) + (2 * sizeof(PosteriorSummary)) + (2 * 6 * number);
        return (entry * entries) + (perRow * data.distinctRows) + (number * data.rows);
    }
    /// The distinct rows as they grow, and the batches that wait to be merged with them.
    double merging() const {
        const double waiting = std::min(1.0, Counts::rowsAtOnce / std::max(1.0, data.rows));
        return grown * ((entry * data.pairEntries) + (waiting * ((entry * data.steps) + (24 * data.rows))));
    }

    /// The counts by block, each block's list of features, the table of lifts, and what each shard sums up.
    double pass(double rows, double entries, double columns, double cells, double paddedCells) const {
        const DataPass::Layout layout(static_cast<std::size_t>(rows), static_cast<std::size_t>(columns),
                                      static_cast<std::size_t>(cells));
        const double listed = std::min(entries, static_cast<double>(layout.blocks) * columns);
        const double perShard = columns + std::min(rows, static_cast<double>(layout.blockRows));
        const double tableRows = columns + (static_cast<double>(layout.shards) * perShard) + 8;
        return (entry * (entries + rows)) + (3 * number * listed) + (number * tableRows * paddedCells);
    }

    /// The text, three lists of positions in it, and the counts of one order before and after pruning.
    double countingHistories() const {
        const double steps = std::min<double>(data.steps, BackOffChain::mostSteps);
        const double histories =
            std::min(steps / 2, data.pairs * std::pow(data.symbols, BackOffChain::highestOrder - 1));
        return (4 * number * steps) + (number * std::min(steps, data.rows)) + (moving * entry * histories);
    }

    /// The prefixes on which the forecast is fitted, their posteriors, and the lifts of their features at all points.
    double questions() const {
        const std::size_t rows = setAsideCount(static_cast<std::size_t>(data.rows));
        const auto asked = static_cast<double>(rows * questionsPerRow(rows));
        const double length = data.steps / std::max(1.0, data.rows);
        const double columns = std::min(features + sharedSymbols(), 2 * static_cast<double>(rows) * length);
        return (grown * 2 * entry * asked * length) + (number * asked * (aspects + 16)) +
               (number * (points + 15) * (columns + std::min(asked, threads * 256)));
    }

    double plain() const {
        const double training =
            models(4) + preferences() + basis() + tiles() +
            pass(data.distinctRows, data.pairEntries, features, points, 16 * std::ceil(points / 16));
        return chain() + std::max(countingPairs(), counts(data.pairEntries) + std::max(merging(), training));
    }

    /// Of one in `ratio` rows. Territories differ in size, and a larger one has more rows and so more features.
    double territoryPasses(double segments, double ratio) const {
        const double entries = guidedEntries() / segments / ratio;
        const double cells = std::ceil(points / segments);
        const double columns = std::min(features + sharedSymbols(), 2 * entries);
        const double attributed = number * (features + sharedSymbols()) * aspects;
        return attributed +
               (segments * pass(data.distinctRows / segments / ratio, entries, columns, cells, cells + 15));
    }
    double sharedSymbols() const { return hasPairs() ? data.symbols : 0; }
    double guidedEntries() const { return data.pairEntries + (hasPairs() ? data.symbolEntries : 0); }

    double guided(double segments, const SymbolRows& source) const {
        const auto ratio = static_cast<double>(AnnealingSample::ratioFor(
            static_cast<std::size_t>(data.steps + data.rows), static_cast<std::size_t>(features)));
        const double versions = ratio > 1 ? 4 : 3;
        const double starts = (sizeof(Point) + (5 * number)) * data.distinctRows;
        const double rows = counts(guidedEntries()) + starts + territoryPasses(segments, 1);
        const double tables = models(versions) + (versions * number * sharedSymbols() * aspects) + preferences();
        const double sample = ratio > 1 ? (counts(guidedEntries()) / ratio) + territoryPasses(segments, ratio) : 0;
        const double guidance = (sizeof(Point) + (3 * number)) * data.rows;
        const double forecast = source.ordered() ? countingHistories() + chain() + countingPairs() : 0;
        // Each thread works out the whole basis before it keeps a territory's part.
        const double held = chain() + rows + (basis() * (1 + std::min(threads, segments)) / 2) + tiles();
        return held + std::max({guidance + std::max(countingPairs(), merging()) + sample + models(1),
                                tables + std::max({sample, forecast, source.areDocuments() ? 0 : questions()})});
    }

    GtmOptions options;
    RowCensus data;
    double features;
    double aspects = options.aspectLattice().size();
    double points = options.pointLattice().size();
    double threads = tbb::this_task_arena::max_concurrency();
};

} // namespace

double gtmTrainingBytes(const SymbolRows& data, const GtmOptions& options, Index segmentCount) {
    if (segmentCount == 0) {
        return unlistedBytes + (memoryMargin * TrainerMemory(data, options, mostModelledPairs(options)).plain());
    }
    GtmOptions guided = options;
    guided.kind = GtmKind::Gtm;
    const TrainerMemory memory(data, guided, guidedPairLimit(data, guided));
    return unlistedBytes + (memoryMargin * memory.guided(segmentCount, data));
}

} // namespace hazemap
