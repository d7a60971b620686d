#pragma once

#include "core/data/dataset.h"
#include "core/import/dictionary.h"

#include <optional>

namespace hazemap::input {

/// Ratings in file order, as every layout delivers them.
struct RatingRows {
    static constexpr std::uint32_t latestTime = std::numeric_limits<std::uint32_t>::max();

    /// A block's worth. Kept apart, so that nothing is copied as the file goes on.
    struct Chunk {
        std::vector<Index> users;
        std::vector<Index> items;
        std::vector<float> values;                                ///< NaN for a pair without a rating.
        std::vector<std::uint32_t> times;                         ///< Or empty, in every chunk.
        std::vector<std::pair<std::size_t, double>> clampedTimes; ///< The rows whose time `times` cannot hold.

        /// A rating without a time counts as the oldest.
        void addTime(std::optional<double> seconds) {
            if (seconds && (*seconds < 1 || *seconds >= latestTime)) {
                clampedTimes.emplace_back(times.size(), *seconds);
            }
            times.push_back(static_cast<std::uint32_t>(std::clamp<double>(seconds.value_or(0), 0, latestTime)));
        }
    };

    Dictionary users;
    Dictionary items;
    std::vector<Chunk> chunks;
    Entities userDetails; ///< Labels and attributes from the same file, in the dictionary's order; or empty.
    Entities itemDetails;
    bool itemsAreMovies = false;

    std::vector<std::span<const float>> values() const;
    /// Returns the memory that the chunk will need at its peak.
    std::size_t add(Chunk chunk);
};

/// Up to 20,000 of the values, evenly spread, without NaN.
std::vector<double> sortedSample(const std::vector<std::span<const float>>& parts);

/// `Ratings::times` holds the seconds from 1970 to 2106. This moves times outside that range just inside it, in their
/// order, and shifts those in the way. Returns how many were outside.
Offset fitTimesIntoRange(std::vector<RatingRows::Chunk>& chunks);

/// Whether a number is small enough to be squared and summed as a float. NaN is not.
inline bool isUsableRating(double value) {
    return value > -1e15 && value < 1e15;
}

/// What becomes of a pair that comes more than once. A sum has the time of the first.
enum class Repeats { KeepLatest, AddUp };

/// Sorts by user and item, and leaves one entry for each pair. Returns how many were merged away.
Offset buildMatrix(std::vector<RatingRows::Chunk> chunks, Repeats repeats, Ratings& ratings);

} // namespace hazemap::input
