#pragma once

#include "core/gtm/chain.h"
#include "core/gtm/placement.h"

namespace hazemap {

/// The matrix D: how often each distinct row uses each feature of a chain.
struct Counts {
    SparseRows distinct;
    std::vector<double> globalLogLikelihood; ///< Per distinct row, under the global chain.
    std::vector<Index> trainingCopies;       ///< Per distinct row.
    std::vector<Index> heldOutCopies;        ///< Per distinct row.
    std::shared_ptr<const MergedRows> merged;

    /// Of every row; `heldOut` has a flag per row, or none. After a stop, discard the result.
    static Counts ofAll(const Chain& chain, const SymbolRows& data, const std::vector<bool>& heldOut = {},
                        const std::stop_token& stop = {});
    /// Of some rows, which `merged` then numbers by their position in `rows`. `codes` is as in Chain::forEachStep.
    static Counts ofSome(const Chain& chain, const SymbolRows& data, std::span<const Index> codes,
                         std::span<const Index> rows, Extent extent);

    std::size_t size() const { return distinct.rowCount(); }
};

} // namespace hazemap
