#include "core/factors/rating_rows.h"

#include "core/factors/passes.h"

#include <cmath>
#include <optional>

namespace hazemap::vb {
namespace {

/// Sums of each rating minus the first rating, so that a large common offset costs no precision.
struct RatingSums {
    double sum = 0;
    double squares = 0;
    float lowest = std::numeric_limits<float>::max();
    float highest = std::numeric_limits<float>::lowest();

    RatingSums& operator+=(const RatingSums& other) {
        sum += other.sum;
        squares += other.squares;
        lowest = std::min(lowest, other.lowest);
        highest = std::max(highest, other.highest);
        return *this;
    }
};

float firstValue(const RatingRows& ratings) {
    std::optional<float> first;
    for (std::size_t block = 0; !first; ++block) {
        ratings.forEachRow(block, [&](std::size_t, auto, std::span<const float> values) {
            if (!first && !values.empty()) {
                first = values.front();
            }
        });
    }
    return *first;
}

} // namespace

RatingRows::RatingRows(const SparseRows& matrix, std::span<const Offset> skipped)
    : matrix_(&matrix), skipped_(skipped) {
    constexpr std::size_t workPerRow = 32; // in ratings
    constexpr std::size_t workPerBlock = 8192;
    std::size_t first = 0;
    for (std::size_t last = 1; last <= rowCount(); ++last) {
        const std::size_t work = matrix.offsets[last] - matrix.offsets[first] + (last - first) * workPerRow;
        if (work >= workPerBlock || last == rowCount()) {
            blocks_.push_back({first, last});
            first = last;
        }
    }
}

std::size_t RatingRows::keep(std::size_t row, std::span<const Offset>& skipped, KeptEntries& kept) const {
    kept.columns.resize(std::max(kept.columns.size(), matrix_->sizeOf(row)));
    kept.values.resize(kept.columns.size());
    std::size_t count = 0;
    const Offset end = matrix_->offsets[row + 1];
    for (Offset from = matrix_->offsets[row]; from < end;) {
        Offset to = end;
        if (!skipped.empty() && skipped.front() < end) {
            to = skipped.front();
            skipped = skipped.subspan(1);
        }
        std::copy_n(matrix_->columns.data() + from, to - from, kept.columns.data() + count);
        std::copy_n(matrix_->values.data() + from, to - from, kept.values.data() + count);
        count += to - from;
        from = to + 1;
    }
    return count;
}

std::size_t Bands::entryCount() const {
    std::size_t count = 0;
    for (const RatingRows& band : bands) {
        count += band.entryCount();
    }
    return count;
}

RatingScale scaleOf(const RatingRows& ratings, const std::stop_token& stop) {
    if (ratings.entryCount() == 0) {
        return {};
    }
    const double shift = firstValue(ratings);
    const auto sums = sumBlocks<RatingSums>(ratings.blockCount(), stop, [&](std::size_t block) {
        RatingSums sum;
        ratings.forEachRow(block, [&](std::size_t, auto, std::span<const float> values) {
            for (const float value : values) {
                sum += {value - shift, (value - shift) * (value - shift), value, value};
            }
        });
        return sum;
    });
    const auto count = static_cast<double>(ratings.entryCount());
    const double mean = sums.sum / count;
    const auto deviation = static_cast<float>(std::sqrt(std::max(0.0, sums.squares / count - mean * mean)));
    return {static_cast<float>(shift + mean), std::isnormal(deviation) ? deviation : 1, sums.lowest, sums.highest};
}

} // namespace hazemap::vb
