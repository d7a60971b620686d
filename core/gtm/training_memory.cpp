#include "core/gtm/training_memory.h"
#include "core/gtm/back_off_chain.h"
#include "core/gtm/data_pass.h"
#include "core/gtm/guided_plan.h"
#include "core/gtm/row_census.h"
#include "core/gtm/training.h"

#include <cmath>
#include <tbb/task_arena.h>

namespace hazemap {

namespace {

constexpr double number = 4;         ///< The bytes of a float or an Index.
constexpr double entry = 2 * number; ///< Of an entry of SparseRows.
/// A vector that grew by appending holds up to twice its size, and half as much again while it moves.
constexpr double grown = 2;
constexpr double moving = 3;

/// For the census's error, and for what is too small to be listed here.
constexpr double margin = 1.1;
constexpr double smallThings = 200'000;

/// Each function gives the bytes of one part of a trainer.
struct TrainerMemory {
    TrainerMemory(const SymbolRows& rows, const GtmOptions& gtmOptions, std::size_t mostPairs)
        : options(gtmOptions), data(RowCensus::of(rows, gtmOptions)),
          features(std::min(data.pairs, static_cast<double>(mostPairs)) + data.contexts) {}

    bool hasPairs() const { return data.contexts > 1; }

    double chain() const { return (grown * entry * data.pairs) + (3 * number * features) + (100 * data.symbols); }
    double countingPairs() const { return (hasPairs() ? number * data.steps : 0) + (entry * data.pairs); }

    /// The one being made, the one before, the last step's and the caller's. Drafts do not record their use.
    double models() const { return number * ((4 * features * aspects) + (3 * data.contexts * points)); }
    /// The old and the new ones, by outcome and by context, and the expected counts that they are fitted to.
    double preferences() const { return hasPairs() ? 5 * number * data.contexts * aspects : 0; }

    /// Φ and its transpose. On a grid it is a product of two factors with one axis each.
    double basis() const {
        const Lattice lattice = options.aspectLattice();
        const double onGrid = lattice.cols * (points + (static_cast<double>(options.points.rows) * lattice.rows));
        const double weights = options.kind != GtmKind::Gtm ? points : lattice.isRound() ? points * aspects : onGrid;
        return (moving + 1) * entry * weights;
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
    double pass(double rows, double entries, double columns, double cells) const {
        const DataPass::Layout layout(static_cast<std::size_t>(rows), static_cast<std::size_t>(columns),
                                      static_cast<std::size_t>(cells));
        const double listed = std::min(entries, static_cast<double>(layout.blocks) * columns);
        const double perShard = columns + std::min(rows, static_cast<double>(layout.blockRows));
        const double tableRows = columns + (static_cast<double>(layout.shards) * perShard) + 8;
        return (entry * (entries + rows)) + (3 * number * listed) + (number * tableRows * 16 * std::ceil(cells / 16));
    }

    /// The text, three lists of positions in it, and the counts of one order before and after pruning.
    double countingHistories() const {
        const double steps = std::min<double>(data.steps, BackOffChain::mostSteps);
        const double histories =
            std::min(steps / 2, data.pairs * std::pow(data.symbols, BackOffChain::highestOrder - 1));
        return (4 * number * steps) + (number * std::min(steps, data.rows)) + (moving * entry * histories);
    }

    double plain() const {
        const double training =
            models() + preferences() + basis() + tiles() + pass(data.distinctRows, data.pairEntries, features, points);
        return chain() + std::max(countingPairs(), counts(data.pairEntries) + std::max(merging(), training));
    }

    double guided(double segments, bool forecasts) const {
        const double symbols = hasPairs() ? data.symbols : 0;
        const double entries = data.pairEntries + (hasPairs() ? data.symbolEntries : 0);
        // Territories differ in size, and a larger one has more rows and so more features.
        const double territory = std::ceil(points / segments) + 8;
        const double columns = std::min(features + symbols, 2 * entries / segments);
        const double passes = segments * pass(data.distinctRows / segments, entries / segments, columns, territory);
        const double tables = models() + (5 * number * symbols * aspects) + preferences() + tiles() + (2 * basis());
        const double guidance = (sizeof(Point) + (3 * number)) * data.rows;
        const double starts = (sizeof(Point) + (5 * number)) * data.distinctRows;
        const double forecast = forecasts ? (2 * countingHistories()) + chain() + countingPairs() : 0;
        return chain() + tables + counts(entries) + starts + passes +
               std::max({guidance + std::max(countingPairs(), merging()) + passes, forecast});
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
        return smallThings + (margin * TrainerMemory(data, options, mostModelledPairs(options)).plain());
    }
    GtmOptions guided = options;
    guided.kind = GtmKind::Gtm;
    const TrainerMemory memory(data, guided, guidedPairLimit(data, guided));
    return smallThings + (margin * memory.guided(segmentCount, data.ordered()));
}

} // namespace hazemap
