#pragma once

#include "core/gtm/chain.h"
#include "core/gtm/placement.h"

namespace hazemap {

/// How much of a sequence is counted. A document is always counted whole.
enum class Extent {
    Whole,       ///< With its end state, if the chain has one.
    SoFar,       ///< Every event, and it may go on.
    WithoutLast, ///< All but the last event.
};

/// The matrix D: how often each distinct row uses each feature of a chain.
struct Counts {
    SparseRows distinct;
    std::vector<double> globalLogLikelihood; ///< Per distinct row, under the global chain.
    std::vector<float> trainingCopies;       ///< Per distinct row.
    std::vector<float> heldOutCopies;        ///< Per distinct row.
    std::shared_ptr<const MergedRows> merged;

    /// Of every row; `heldOut` has a flag per row, or none. After a stop, discard the result.
    static Counts ofAll(const Chain& chain, const SymbolRows& data, const std::vector<bool>& heldOut = {},
                        const std::stop_token& stop = {});
    /// Of some rows, which `merged` then numbers by their position in `rows`.
    static Counts ofSome(const Chain& chain, const SymbolRows& data, std::span<const Index> rows, Extent extent);

    std::size_t size() const { return distinct.rowCount(); }
};

} // namespace hazemap
