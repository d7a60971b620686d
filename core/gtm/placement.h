#pragma once

#include "core/lattice/lattice.h"

#include <memory>

namespace hazemap {

/// Rows that a model cannot tell apart are merged into one distinct row.
struct MergedRows {
    std::vector<Index> distinctOf; ///< Per row.
};

/// Where one row lies on the point lattice.
struct RowPlace {
    Index cell = 0;          ///< The posterior's mode, to which the row belongs.
    float probability = 0;   ///< Of that cell.
    float logLikelihood = 0; ///< In nats.
    Point mean;              ///< In lattice units; circular where the lattice wraps.
    float spread = 0;        ///< The root mean squared distance from `mean`, in lattice units.
};

/// The place of every row of a data set. The vectors have an entry per distinct row; copies share `merged`.
struct GtmPlacement {
    std::shared_ptr<const MergedRows> merged;
    std::vector<Index> cell;
    std::vector<float> probability;
    std::vector<float> logLikelihood;
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> spread;

    std::size_t size() const { return merged ? merged->distinctOf.size() : 0; }
    RowPlace operator[](std::size_t row) const {
        const Index at = merged->distinctOf[row];
        return {cell[at], probability[at], logLikelihood[at], {x[at], y[at]}, spread[at]};
    }
    std::vector<Index> cellOfEachRow() const;

    /// The holder checks the cells against its lattice, and the size against its data.
    bool consistent() const;
};

} // namespace hazemap
