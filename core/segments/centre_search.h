#pragma once

#include "core/segments/k_means.h"

namespace hazemap {

/// Looks for the best k-means solution. Lloyd's algorithm alone ends in one of many poor ones, which differ from run to
/// run. So the rows are first gathered into small groups, on whose means many starts and swaps of a centre cost little;
/// only the winners are refined on the rows.
class CentreSearch {
public:
    /// `rows` must outlive the search.
    CentreSearch(const KMeans& rows, std::uint64_t seed);
    CentreSearch(const CentreSearch&) = delete;
    CentreSearch& operator=(const CentreSearch&) = delete;

    /// The best of `chains` searches. It has fewer than `count` centres if the distinct rows are fewer.
    Clustering best(Index count, std::size_t chains) const;

private:
    Matrix<float> searchGroups(Index count, std::uint64_t seed) const;

    const KMeans& rows_;
    std::uint64_t seed_;
    Clustering groups_;
    KMeans ofGroups_;
};

} // namespace hazemap
