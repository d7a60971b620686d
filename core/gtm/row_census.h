#pragma once

#include "core/gtm/options.h"

namespace hazemap {

/// The sizes on which a trainer's memory depends. Those that count distinct things may be a few percent low.
struct RowCensus {
    /// Needs a few bytes per row and per pair, far less than counting the data for training does.
    static RowCensus of(const SymbolRows& data, const GtmOptions& options);

    double rows = 0;
    double steps = 0;

    double symbols = 0; ///< After pooling.
    double contexts = 0;
    double pairs = 0; ///< The distinct (context, outcome) pairs.

    double distinctRows = 0;
    double pairEntries = 0;   ///< The distinct pairs of each distinct row, summed.
    double symbolEntries = 0; ///< The same for symbols.
};

} // namespace hazemap
