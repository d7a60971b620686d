#pragma once

#include "core/segments/k_means.h"
#include "core/segments/segments.h"

namespace hazemap {

/// The rows that segments are fitted on, which are a sample if they are many, and the same rows in each resample.
/// The arguments must outlive it.
struct ComparedRows {
    ComparedRows(const Positions& positions, const Resamples& resamples, std::uint64_t seed);

    std::vector<Index> rows;
    std::vector<KMeans> versions; ///< The rows themselves, then the resamples.
};

/// How well a labelling of weighted rows repeats in others, whose numbers need not match.
struct Agreement {
    Agreement(std::span<const Index> labels, std::span<const std::vector<Index>> others, std::span<const float> weights,
              Index count);

    double randIndex = 0;           ///< The mean adjusted Rand index.
    std::vector<float> stabilities; ///< Per label, the mean share of its rows that the largest piece holds.
    double movedShare = 0;          ///< Of all rows, outside those pieces.
};

/// Sets the shares of `segments`, whose parts must be complete, and all that says how well they repeat.
void describeSegments(Segments& segments, const KMeans& rows, std::span<const Index> labels,
                      const Agreement& agreement);

} // namespace hazemap
