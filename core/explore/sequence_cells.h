#pragma once

#include "core/gtm/prototypes.h"

namespace hazemap {

struct DistinctiveSymbol {
    Index symbol = 0;  ///< Of the model's vocabulary.
    float share = 0;   ///< Of the events or words here.
    float overall = 0; ///< Of the events or words everywhere.
    float score = 0;   ///< share · log(share / overall): high for what is frequent here and rare elsewhere.
};

/// An aspect or a point of a model of sequences or documents.
struct CellSummary {
    float use = 0;      ///< Its share of all training events or words.
    float rowShare = 0; ///< Its share of all training rows.
    float exitRate = 0; ///< The share of its events that end their sequence: 1 where everyone leaves at once.
    std::vector<DistinctiveSymbol> symbols; ///< Best first; only those that are commoner here than overall.
};

/// A summary per aspect or per point, with at most `top` symbols each. It reads the model alone, so it suits live
/// frames.
std::vector<CellSummary> summariseCells(const Gtm& model, GtmLevel level, std::size_t top);

} // namespace hazemap
