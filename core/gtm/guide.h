#pragma once

#include "core/data/matrix.h"
#include "core/lattice/lattice.h"

namespace hazemap {

/// What a guided GTM is laid out around: segments that were found on the rows beforehand.
struct GtmGuidance {
    Index segmentCount = 0;          ///< At least 1, and at most the number of points. A segment may have no rows.
    std::vector<Index> segmentOfRow; ///< Of every row, held out or not.
    /// Where each row starts, within [−1, 1]² and with y growing downwards. Territories are arranged like the segments'
    /// mean starts, and a territory's rows like their own. To continue an old map, see `startPosition`.
    std::vector<Point> startOfRow;
};

/// A place on an old map's lattice, such as a row's mean, as a start that gives a new map the same layout.
Point startPosition(const Lattice& points, Point place);

/// What a guided GTM holds beyond its chains. Empty for every other model.
struct GtmGuide {
    Index segmentCount = 0;
    /// The points of a segment are its *territory*: one connected patch, never empty.
    std::vector<Index> segmentOfPoint;
    /// Symbols by aspects; each column sums to 1. It says which symbols an aspect's rows consist of, in whatever order,
    /// which keeps unrelated visitors from sharing a point. Empty at order 0, where the aspects say just that.
    Matrix<float> symbolShares;

    bool empty() const { return segmentCount == 0; }
    /// The holder checks the sizes against its lattices and vocabulary.
    bool consistent() const;
};

} // namespace hazemap
