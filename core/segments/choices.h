#pragma once

#include "core/linear/truncated_svd.h"
#include "core/segments/rating_space.h"

namespace hazemap {

// Added to the counts before normalising, so that a few rare rows that share each other cannot take an axis.
inline constexpr float extraUserDegree = 5;
inline constexpr float extraItemDegree = 10;

/// One over the square root of each row's and each column's count, with the extra degrees.
struct DegreeScales {
    explicit DegreeScales(const SparseRows& byUser);

    std::vector<float> users;
    std::vector<float> items;
};

/// Visits the entries from `first` up to `end` that are not held out.
void forEachKept(const ChoiceData& data, Offset first, Offset end, const auto& visit) {
    auto held = std::ranges::lower_bound(data.heldOut, first);
    for (Offset entry = first; entry < end; ++entry) {
        if (held != data.heldOut.end() && *held == entry) {
            ++held;
        } else {
            visit(entry);
        }
    }
}

SparseRows keptRows(const ChoiceData& data, std::span<const Index> users);

/// Each entry with the chance `Resamples::keptShare`.
SparseRows resampledEntries(const SparseRows& byUser, std::uint64_t seed);

struct Reliabilities {
    float choices = 0;
    float opinions = 0;
};

/// Finds the strongest patterns in a random half of the ratings, and measures what share of their strength they have
/// in the other half. Opinions are the ratings less the means of their user and item.
Reliabilities splitHalfReliabilities(const SparseRows& byUser, bool withOpinions, const std::stop_token& stop);

} // namespace hazemap
