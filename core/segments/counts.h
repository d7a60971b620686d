#pragma once

#include "core/segments/centre_search.h"

#include <memory>
#include <stop_token>

namespace hazemap {

/// One number of segments, tried on the rows and on each resample.
struct CountTrial {
    Index count = 0;
    Clustering own;
    std::vector<std::vector<Index>> labels; ///< Per version of the rows.
    double agreement = 0;                   ///< Between any two versions.
    double scatter = 0;
    double largest = 0; ///< The share of the largest segment.
};

/// Tries numbers of segments on versions of the same rows, which must outlive it. The first version is the real one.
class CountTrials {
public:
    CountTrials(const std::vector<KMeans>& versions, std::uint64_t seed);

    CountTrial tryCount(Index count) const;
    /// The trial of the number that suits the rows, by the rules in docs/segments.md.
    CountTrial choose(const Resamples& resamples, const std::stop_token& stop) const;

private:
    std::span<const float> weights_;
    std::vector<std::unique_ptr<CentreSearch>> searches_;
};

} // namespace hazemap
