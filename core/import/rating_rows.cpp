#include "core/import/rating_rows.h"

#include "core/data/memory.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <bit>
#include <cmath>
#include <numeric>

namespace hazemap::input {
namespace {

using Chunk = RatingRows::Chunk;

struct Entry {
    Index item;
    float value;
    std::uint32_t time;
    Index user; ///< Within its bucket.
};

/// A stable counting sort on one digit.
void sortByDigit(std::vector<Entry>& entries, std::vector<Entry>& spare, std::size_t values, auto digit) {
    std::vector<Index> next(values + 1);
    for (const Entry& entry : entries) {
        ++next[digit(entry) + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    spare.resize(entries.size());
    for (const Entry& entry : entries) {
        spare[next[digit(entry)]++] = entry;
    }
    entries.swap(spare);
}

/// A radix sort in two levels. Ratings are first dealt into buckets of neighbouring users, at their final place in
/// memory; each bucket is then sorted while it is in the cache. Both steps are stable, so file order breaks ties.
class MatrixBuilder {
public:
    MatrixBuilder(std::vector<Chunk> chunks, std::size_t userCount, Repeats repeats, Ratings& ratings)
        : chunks_(std::move(chunks)), matrix_(ratings.byUser), times_(ratings.times), repeats_(repeats),
          userCount_(userCount), shift_(std::clamp(static_cast<int>(std::bit_width(userCount)) - 10, 0, 16)),
          bucketCount_((userCount >> shift_) + 1), partCount_(std::min<std::size_t>(chunks_.size(), 64)) {}

    Offset build() {
        Matrix<Offset> next = placeParts();
        const Offset total = bucketStarts_.back();
        tbb::parallel_invoke([&] { resizeLarge(matrix_.columns, total); }, [&] { resizeLarge(matrix_.values, total); },
                             [&] { resizeLarge(times_, chunks_[0].times.empty() ? 0 : total); },
                             [&] { resizeLarge(users_, total); });
        tbb::parallel_for(std::size_t{0}, partCount_, [&](std::size_t part) { deal(part, next.row(part)); });

        matrix_.offsets.assign(userCount_ + 1, 0);
        tbb::enumerable_thread_specific<std::array<std::vector<Entry>, 2>> buffers;
        tbb::parallel_for(std::size_t{0}, bucketCount_, [&](std::size_t bucket) {
            auto& [entries, spare] = buffers.local();
            sortBucket(bucket, entries, spare);
            storePairs(bucket, entries);
        });
        std::partial_sum(matrix_.offsets.begin(), matrix_.offsets.end(), matrix_.offsets.begin());
        if (matrix_.offsets.back() < total) {
            tbb::parallel_invoke([&] { closeGaps(matrix_.columns); }, [&] { closeGaps(matrix_.values); },
                                 [&] { closeGaps(times_); });
        }
        return total - matrix_.offsets.back();
    }

private:
    std::span<Chunk> chunksOf(std::size_t part) {
        const std::size_t first = part * chunks_.size() / partCount_;
        return std::span(chunks_).subspan(first, (part + 1) * chunks_.size() / partCount_ - first);
    }

    /// Where each part of the file starts writing in each bucket.
    Matrix<Offset> placeParts() {
        Matrix<Offset> places(partCount_, bucketCount_);
        tbb::parallel_for(std::size_t{0}, partCount_, [&](std::size_t part) {
            const std::span<Offset> counts = places.row(part);
            for (const Chunk& chunk : chunksOf(part)) {
                for (const Index user : chunk.users) {
                    ++counts[user >> shift_];
                }
            }
        });
        Offset total = 0;
        for (std::size_t bucket = 0; bucket < bucketCount_; ++bucket) {
            for (std::size_t part = 0; part < partCount_; ++part) {
                total += std::exchange(places(part, bucket), total);
            }
            bucketStarts_.push_back(total);
        }
        return places;
    }

    void deal(std::size_t part, std::span<Offset> next) {
        const Index withinBucket = (Index{1} << shift_) - 1;
        for (Chunk& chunk : chunksOf(part)) {
            for (std::size_t row = 0; row < chunk.users.size(); ++row) {
                const Offset at = next[chunk.users[row] >> shift_]++;
                users_[at] = static_cast<std::uint16_t>(chunk.users[row] & withinBucket);
                matrix_.columns[at] = chunk.items[row];
                matrix_.values[at] = chunk.values[row];
                if (!times_.empty()) {
                    times_[at] = chunk.times[row];
                }
            }
            chunk = {};
        }
    }

    void sortBucket(std::size_t bucket, std::vector<Entry>& entries, std::vector<Entry>& spare) const {
        const Offset start = bucketStarts_[bucket];
        entries.resize(bucketStarts_[bucket + 1] - start);
        for (Offset at = start; at < bucketStarts_[bucket + 1]; ++at) {
            entries[at - start] = {matrix_.columns[at], matrix_.values[at], times_.empty() ? 0 : times_[at],
                                   users_[at]};
        }
        const int itemBits = static_cast<int>(std::bit_width(matrix_.columnCount));
        const int passes = (itemBits + 10) / 11;
        for (int pass = 0; pass < passes; ++pass) {
            const int bits = (itemBits + passes - 1) / passes;
            const Index mask = (Index{1} << bits) - 1;
            sortByDigit(entries, spare, mask + 1,
                        [=](const Entry& entry) { return (entry.item >> (pass * bits)) & mask; });
        }
        if (shift_ > 0) {
            sortByDigit(entries, spare, std::size_t{1} << shift_, [](const Entry& entry) { return entry.user; });
        }
    }

    /// Also counts each user's ratings.
    void storePairs(std::size_t bucket, std::span<const Entry> entries) {
        Offset out = bucketStarts_[bucket];
        for (std::size_t at = 0; at < entries.size(); ++out) {
            Entry pair = entries[at];
            for (++at; at < entries.size() && entries[at].item == pair.item && entries[at].user == pair.user; ++at) {
                const Entry& repeat = entries[at];
                if (repeats_ == Repeats::AddUp) {
                    pair.value += repeat.value;
                    // A missing time is 0, which wraps around to come last.
                    pair.time = std::min(pair.time - 1, repeat.time - 1) + 1;
                } else if (repeat.time >= pair.time) {
                    pair = repeat;
                }
            }
            matrix_.columns[out] = pair.item;
            matrix_.values[out] = pair.value;
            if (!times_.empty()) {
                times_[out] = pair.time;
            }
            ++matrix_.offsets[(bucket << shift_) + pair.user + 1];
        }
    }

    template <typename T>
    void closeGaps(std::vector<T>& entries) const {
        if (entries.empty()) {
            return;
        }
        for (std::size_t bucket = 0; bucket < bucketCount_; ++bucket) {
            const Offset first = matrix_.offsets[bucket << shift_];
            const Offset count = matrix_.offsets[std::min((bucket + 1) << shift_, userCount_)] - first;
            if (first < bucketStarts_[bucket]) {
                std::copy_n(entries.data() + bucketStarts_[bucket], count, entries.data() + first);
            }
        }
        entries.resize(matrix_.offsets.back());
    }

    std::vector<Chunk> chunks_;
    SparseRows& matrix_;
    std::vector<std::uint32_t>& times_;
    Repeats repeats_;
    std::size_t userCount_;
    int shift_;
    std::size_t bucketCount_;
    std::size_t partCount_;
    std::vector<Offset> bucketStarts_{0};
    std::vector<std::uint16_t> users_;
};

} // namespace

std::vector<std::span<const float>> RatingRows::values() const {
    std::vector<std::span<const float>> parts(chunks.size());
    std::ranges::transform(chunks, parts.begin(), [](const Chunk& chunk) { return std::span(chunk.values); });
    return parts;
}

std::size_t RatingRows::add(Chunk chunk) {
    const std::size_t bytes = chunk.users.size() * (chunk.times.empty() ? 22 : 30);
    if (!chunk.users.empty()) {
        chunks.push_back(std::move(chunk));
    }
    return bytes;
}

std::vector<double> sortedSample(const std::vector<std::span<const float>>& parts) {
    constexpr std::size_t mostValues = 20'000;
    const std::size_t total =
        std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(), std::ranges::size);
    std::vector<double> sample;
    std::size_t at = 0;
    for (const std::span<const float> values : parts) {
        for (; at < values.size(); at += total / mostValues + 1) {
            sample.push_back(values[at]);
        }
        at -= values.size();
    }
    std::erase_if(sample, [](double value) { return std::isnan(value); });
    std::ranges::sort(sample);
    return sample;
}

Offset fitTimesIntoRange(std::vector<Chunk>& chunks) {
    constexpr std::uint32_t latest = RatingRows::latestTime;
    std::vector<std::pair<double, std::uint32_t*>> moved;
    Offset total = 0;
    for (Chunk& chunk : chunks) {
        total += chunk.times.size();
        for (const auto& [row, seconds] : chunk.clampedTimes) {
            moved.emplace_back(std::floor(seconds), &chunk.times[row]);
        }
    }
    const auto outside = std::ranges::count_if(moved, [](auto time) { return time.first < 0 || time.first > latest; });
    if (outside == 0) {
        return 0;
    }
    for (Chunk& chunk : chunks) {
        for (std::uint32_t& time : chunk.times) {
            if (time > 0 && time < latest && (time <= total || latest - time <= total)) {
                moved.emplace_back(time, &time);
            }
        }
    }
    std::ranges::sort(moved);
    // The early half is pushed up from 1, since 0 is a missing time; then the late half is pushed down.
    const auto push = [](const auto& begin, const auto& end, double bound, double step) {
        for (auto at = begin; at != end; ++at) {
            if (at == begin || at->first != std::prev(at)->first) {
                bound = step > 0 ? std::max(bound + step, at->first) : std::min(bound + step, at->first);
            }
            *at->second = static_cast<std::uint32_t>(bound);
        }
    };
    const auto middle = std::ranges::partition_point(moved, [](auto time) { return time.first < latest / 2.0; });
    push(moved.begin(), middle, 0, 1);
    push(moved.rbegin(), std::reverse_iterator(middle), latest + 1.0, -1);
    return static_cast<Offset>(outside);
}

Offset buildMatrix(std::vector<Chunk> chunks, Repeats repeats, Ratings& ratings) {
    ratings.byUser.columnCount = static_cast<Index>(ratings.items.size());
    return MatrixBuilder(std::move(chunks), ratings.users.size(), repeats, ratings).build();
}

} // namespace hazemap::input
