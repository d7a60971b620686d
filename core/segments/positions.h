#pragma once

#include "core/som/samples.h"

namespace hazemap {

/// Rows as points in a space where near means alike. Segments are found on these.
struct Positions {
    Matrix<float> means;          ///< Rows by axes, without gaps.
    std::vector<float> variances; ///< Per row, along any one axis. It falls as more is known of the row.
    /// Per row, how far it shapes the segments: under 1 for a little-known row, 0 for one of which nothing is known,
    /// and over 1 for a row that stands for so many identical ones.
    std::vector<float> weights;

    Positions() = default;
    Positions(std::size_t rows, std::size_t axes) : means(rows, axes), variances(rows), weights(rows) {}

    std::size_t size() const { return means.rows(); }
    std::size_t axes() const { return means.cols(); }

    /// What a SOM trains on.
    Samples samples() const;
};

/// The same rows as they would lie had the data been a little different: each time in a space that was fitted anew,
/// without a random fifth of it. That differs from the whole about as much as two random nine tenths do.
struct Resamples {
    static constexpr std::size_t count = 4;
    static constexpr double keptShare = 0.8;

    std::vector<Index> rows;          ///< Those that each of `positions` holds, ascending.
    std::vector<Positions> positions; ///< Where there are none, the space stays and only rows are left out.
    bool thinsRows = false;           ///< Whether each row loses a part of what is known of it, as with ratings.
};

/// Scales a vector to length 1. Returns false, and leaves it, if it is all zeros.
bool makeUnit(std::span<float> vector);

/// The variance per axis of a unit vector that rests on `count` observations, if `halfKnown` of them halve it.
inline float varianceOfDirection(float count, float halfKnown, std::size_t axes) {
    return halfKnown / (count + halfKnown) / static_cast<float>(axes);
}

} // namespace hazemap
