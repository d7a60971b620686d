#include "core/factors/rating_rows.h"

#include "core/factors/passes.h"

#include <cmath>
#include <numeric>
#include <optional>

namespace hazemap::vb {
namespace {

/// Filling gigabytes in one go would keep a stop request waiting.
template <typename T>
void growTo(std::vector<T>& values, std::size_t size, const std::stop_token& stop) {
    constexpr std::size_t stride = std::size_t{1} << 20;
    values.reserve(size);
    while (values.size() < size) {
        throwIfStopped(stop);
        values.resize(std::min(size, values.size() + stride));
    }
}

/// Of the ratings less one of them, so that a large common offset costs no precision.
struct Moments {
    double sum = 0;
    double squares = 0;
    float lowest = std::numeric_limits<float>::max();
    float highest = std::numeric_limits<float>::lowest();

    Moments& operator+=(const Moments& other) {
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

SparseRows RatingRows::transposed(const std::stop_token& stop) const {
    const auto forEachEntry = [&](auto&& visit) {
        for (std::size_t block = 0; block < blockCount(); ++block) {
            throwIfStopped(stop);
            forEachRow(block, [&](std::size_t row, std::span<const Index> columns, std::span<const float> values) {
                for (std::size_t at = 0; at < columns.size(); ++at) {
                    visit(static_cast<Index>(row), columns[at], values[at]);
                }
            });
        }
    };
    SparseRows result;
    result.columnCount = static_cast<Index>(rowCount());
    result.offsets.assign(columnCount() + 1, 0);
    forEachEntry([&](Index, Index column, float) { ++result.offsets[column + 1]; });
    std::partial_sum(result.offsets.begin(), result.offsets.end(), result.offsets.begin());
    growTo(result.columns, entryCount(), stop);
    growTo(result.values, entryCount(), stop);
    std::vector<Offset> next = result.offsets;
    forEachEntry([&](Index row, Index column, float value) {
        const Offset target = next[column]++;
        result.columns[target] = row;
        result.values[target] = value;
    });
    return result;
}

std::vector<Offset> entriesOf(const SparseRows& byItem, std::span<const Rating> ratings, const std::stop_token& stop) {
    std::vector<Offset> entries;
    entries.reserve(ratings.size());
    for (const Rating& rating : ratings) {
        throwIfStopped(stop);
        const std::span<const Index> users = byItem.columnsOf(rating.item);
        entries.push_back(byItem.offsets[rating.item] + (std::ranges::lower_bound(users, rating.user) - users.begin()));
    }
    std::ranges::sort(entries);
    return entries;
}

RatingScale scaleOf(const RatingRows& ratings, const std::stop_token& stop) {
    if (ratings.entryCount() == 0) {
        return {};
    }
    const double shift = firstValue(ratings);
    const auto moments = sumBlocks<Moments>(ratings.blockCount(), stop, [&](std::size_t block) {
        Moments sum;
        ratings.forEachRow(block, [&](std::size_t, auto, std::span<const float> values) {
            for (const float value : values) {
                sum += {value - shift, (value - shift) * (value - shift), value, value};
            }
        });
        return sum;
    });
    const auto count = static_cast<double>(ratings.entryCount());
    const double mean = moments.sum / count;
    const auto deviation = static_cast<float>(std::sqrt(std::max(0.0, moments.squares / count - mean * mean)));
    return {static_cast<float>(shift + mean), std::isnormal(deviation) ? deviation : 1, moments.lowest,
            moments.highest};
}

} // namespace hazemap::vb
