#pragma once

#include <cmath>
#include <limits>
#include <vector>

namespace hazemap {

/// Draws in a column's heavy tails: `asinh((value − origin) / knee)` is linear within a knee of the origin and
/// logarithmic beyond. A knee of 0 leaves values as they are.
struct TailCompression {
    double origin = 0;
    double knee = 0;

    double apply(double value) const { return knee > 0 ? std::asinh((value - origin) / knee) : value; }
    double invert(double value) const { return knee > 0 ? origin + knee * std::sinh(value) : value; }
    /// How much of the value makes one compressed unit there: the inverse of the slope.
    double unitAt(double value) const { return knee > 0 ? std::hypot(knee, value - origin) : 1; }
};

/// What quantiles tell of a column, which a few stray values cannot change.
struct ColumnShape {
    TailCompression compression;
    /// Compressed values outside these take no part in the column's mean and deviation.
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
};

/// `values` are the column's observed cells, in any order.
ColumnShape shapeOfColumn(std::vector<double> values);

} // namespace hazemap
