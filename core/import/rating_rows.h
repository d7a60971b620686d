#pragma once

#include "core/data/dataset.h"
#include "core/import/dictionary.h"

namespace hazemap::input {

/// Ratings in file order, as every layout delivers them.
struct RatingRows {
    /// A block's worth. Kept apart, so that nothing is copied as the file goes on.
    struct Chunk {
        std::vector<Index> users;
        std::vector<Index> items;
        std::vector<float> values;        ///< NaN for a pair without a rating.
        std::vector<std::uint32_t> times; ///< Or empty, in every chunk.
    };

    Dictionary users;
    Dictionary items;
    std::vector<Chunk> chunks;
    Entities userFacts; ///< Labels and attributes from the same file, in the dictionary's order; or empty.
    Entities itemFacts;

    Offset size() const;
    /// Returns the memory that the chunk will need at its peak.
    std::size_t add(Chunk chunk);
};

inline std::uint32_t toStoredTime(double seconds) {
    return static_cast<std::uint32_t>(std::clamp<double>(seconds, 0, std::numeric_limits<std::uint32_t>::max()));
}

/// Whether a number is small enough to be squared and summed as a float. NaN is not.
inline bool isUsableRating(double value) {
    return value > -1e15 && value < 1e15;
}

/// Sorts by user and item, and keeps the latest rating of each pair. Returns how many were replaced.
Offset buildMatrix(std::vector<RatingRows::Chunk> chunks, std::size_t userCount, Ratings& ratings);

} // namespace hazemap::input
