#pragma once

#include "core/gtm/chain.h"
#include "core/gtm/placement.h"

namespace hazemap {

/// Numbers the columns that are in use from 0, and returns what each was.
std::vector<Index> compactColumns(SparseRows& rows);

/// What the columns of some Counts stood for before they were compacted.
struct UsedColumns {
    std::vector<Index> features;
    std::vector<Index> symbols;
};

/// The matrix D: how often each distinct row uses each feature of a chain.
struct Counts {
    /// So many rows are encoded before they are merged.
    static constexpr std::size_t rowsAtOnce = 32768;

    SparseRows distinct;
    /// Distinct rows by symbols, for a model with GtmGuide::symbolShares; otherwise it has no rows. Each symbol has its
    /// share of the row, plus 1 for each time that it followed its context in a pair too rare to be modelled.
    SparseRows symbolWeights;
    std::vector<double> globalLogLikelihood; ///< Per distinct row, under the global chain.
    std::vector<Index> trainingCopies;       ///< Per distinct row.
    std::vector<Index> heldOutCopies;        ///< Per distinct row.
    std::shared_ptr<const MergedRows> merged;

    /// Counts every row; `heldOut` has a flag per row, or none. After a stop, discard the result.
    static Counts ofAll(const Chain& chain, const SymbolRows& data, const std::vector<bool>& heldOut = {},
                        const std::stop_token& stop = {});
    /// Counts some rows, which `merged` then numbers by their position in `rows`. `codes` is as in Chain::forEachStep.
    /// `heldOut` has a flag per row of `data`, or none.
    static Counts ofSome(const Chain& chain, const SymbolRows& data, std::span<const Index> codes,
                         std::span<const Index> rows, Extent extent, const std::vector<bool>& heldOut = {},
                         const std::stop_token& stop = {});

    /// Fills `symbolWeights`, given what `ofSome` was given.
    void weighSymbols(const Chain& chain, const SymbolRows& data, std::span<const Index> codes,
                      std::span<const Index> rows, Extent extent, const std::stop_token& stop = {});
    /// Drops the columns that no row uses, so that a pass loads only what it needs.
    UsedColumns compact() { return {compactColumns(distinct), compactColumns(symbolWeights)}; }

    std::size_t size() const { return globalLogLikelihood.size(); }
    bool weighsSymbols() const { return symbolWeights.rowCount() > 0; }
};

} // namespace hazemap
