#include "core/explore/sequence_cells.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

float shareOf(double part, double whole) {
    return whole > 0 ? static_cast<float>(part / whole) : 0;
}

/// Keeps `best` sorted and no longer than `top`.
void offer(std::vector<DistinctiveSymbol>& best, std::size_t top, DistinctiveSymbol candidate) {
    const float toBeat = best.size() < top ? 0 : best.back().score;
    // log x ≤ x − 1 rules out nearly every candidate without a logarithm.
    if (candidate.share * (candidate.share - candidate.overall) <= toBeat * candidate.overall) {
        return;
    }
    candidate.score = candidate.share * std::log(candidate.share / candidate.overall);
    if (candidate.score > toBeat) {
        best.insert(std::ranges::upper_bound(best, candidate.score, std::greater(), &DistinctiveSymbol::score),
                    candidate);
        best.resize(std::min(best.size(), top));
    }
}

} // namespace

std::vector<CellSummary> summariseCells(const Gtm& model, GtmLevel level, std::size_t top) {
    const GtmUse use = expectedUse(model, level);
    const double events = std::reduce(use.events.begin(), use.events.end(), 0.0);
    const double rows = std::reduce(use.rows.begin(), use.rows.end(), 0.0);
    std::vector<CellSummary> cells(use.events.size());
    std::vector<float> perEvent(cells.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        cells[cell] = {shareOf(use.events[cell], events), shareOf(use.rows[cell], rows),
                       std::min(1.0F, shareOf(use.rows[cell], use.events[cell]))};
        perEvent[cell] = use.events[cell] > 1e-6F ? 1 / use.events[cell] : 0;
    }
    if (top == 0 || cells.size() == 1) {
        return cells;
    }

    std::vector<float> overall(use.symbols.rows());
    tbb::parallel_for(std::size_t{0}, overall.size(), [&](std::size_t symbol) {
        overall[symbol] = shareOf(std::reduce(use.symbols.row(symbol).begin(), use.symbols.row(symbol).end()), events);
    });
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, cells.size(), 64), [&](const auto& range) {
        for (Index symbol = 0; symbol < overall.size(); ++symbol) {
            for (std::size_t cell = range.begin(); cell < range.end() && overall[symbol] > 0; ++cell) {
                offer(cells[cell].symbols, top, {symbol, use.symbols(symbol, cell) * perEvent[cell], overall[symbol]});
            }
        }
    });
    return cells;
}

} // namespace hazemap
