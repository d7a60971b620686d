#pragma once

#include "core/gtm/frozen_pass.h"

#include <tbb/parallel_for.h>

#include <array>

namespace hazemap {

/// A data set as a trained model reads it: its symbols are matched to the model's by text.
struct RowReader {
    const Gtm& model;
    const SymbolRows& data;
    std::vector<Index> codes = model.vocabulary().encode(data.symbols());

    /// Over the listed points; without a list, over all.
    FrozenPass pass(std::span<const Index> rows, Extent extent, std::span<const Index> points = {}) const {
        Counts counts = Counts::ofSome(*model.chain, data, codes, rows, extent);
        if (!model.guide.symbolShares.empty()) {
            counts.weighSymbols(*model.chain, data, codes, rows, extent);
        }
        return {model, std::move(counts), points};
    }

    /// Calls visit(position in `rows`, aspect posterior, context) in parallel, holding a bounded number of posteriors.
    void forEachPrefix(std::span<const Index> rows, Extent extent, const auto& visit) const {
        const std::size_t atOnce = std::max<std::size_t>(1, (std::size_t{1} << 24U) / model.aspects.cols());
        for (std::size_t first = 0; first < rows.size(); first += atOnce) {
            const auto some = rows.subspan(first, std::min(atOnce, rows.size() - first));
            const FrozenPass frozen = pass(some, extent);
            const Matrix<float> posteriors = frozen.aspectPosteriors();
            tbb::parallel_for(std::size_t{0}, some.size(), [&](std::size_t at) {
                Index context = model.chain->start();
                model.chain->forEachStep(data, some[at], codes, extent, [&](Index, Index outcome, float) {
                    context = model.chain->contextAfter(outcome);
                });
                visit(first + at, posteriors.row(frozen.counts().merged->distinctOf[at]), context);
            });
        }
    }

    /// A row of sequences or baskets, in symbols of the model's vocabulary.
    std::vector<Index> symbolsOf(Index row) const {
        std::vector<Index> symbols(data[row].size());
        std::ranges::transform(data[row], symbols.begin(), [this](Index symbol) { return codes[symbol]; });
        return symbols;
    }
};

/// A typed sequence as a data set of one row.
struct TypedRow {
    TypedRow(const Gtm& model, std::span<const Index> symbols) {
        for (const Index symbol : symbols) {
            if (symbol != noIndex) {
                events.entries.push_back(static_cast<Index>(texts.size()));
                texts.add(model.vocabulary().symbols[symbol]);
            }
        }
        events.offsets.push_back(events.entries.size());
    }

    static constexpr std::array<Index, 1> rows{0};
    Groups events;
    StringList texts;
};

} // namespace hazemap
