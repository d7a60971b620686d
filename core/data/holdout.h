#pragma once

#include "core/data/dataset.h"

#include <stop_token>

namespace hazemap {

// A holdout is a list of ascending positions in data that stays whole, so a split costs no copy.

enum class HoldoutBy {
    Random,
    Time,   ///< The latest of all.
    Latest, ///< That share of each user's latest, and at least one. For rows, the same as `Time`.
};

struct HoldoutOptions {
    double fraction = 0.05;
    HoldoutBy by = HoldoutBy::Random; ///< All but `Random` need `hasTimes`.
    std::uint64_t seed = 1;
};

/// A rating outside a matrix. Either index is noIndex for an id that the matrix does not have.
struct Rating {
    Index user = noIndex;
    Index item = noIndex;
    float value = 0;

    bool operator==(const Rating&) const = default;
};

/// Ascending positions among the entries of `byUser`. Every user and item keeps at least one rating, so thin data can
/// give fewer than asked for. `times` is parallel to the entries and is read only for a holdout by time. The ascending
/// positions in `gone` count as absent, which gives a second split of what a first one left. After a stop
/// request the result is incomplete.
std::vector<Offset> holdOutRatings(const SparseRows& byUser, std::span<const std::uint32_t> times,
                                   const HoldoutOptions& options, std::span<const Offset> gone = {},
                                   const std::stop_token& stop = {});

/// The ratings at ascending positions among the entries of `byUser`.
std::vector<Rating> ratingsAt(const SparseRows& byUser, std::span<const Offset> positions);

/// Ascending rows out of `rowCount`, never all of them. Rows that share a group in `groupOf` (empty, or noIndex: none)
/// stay together, and by time a group counts from its earliest row.
std::vector<Index> holdOutRows(std::size_t rowCount, const HoldoutOptions& options, std::span<const Index> groupOf = {},
                               std::span<const double> times = {});

} // namespace hazemap
