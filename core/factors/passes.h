#pragma once

#include "core/factors/rating_rows.h"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_reduce.h>

#include <stop_token>

namespace hazemap::vb {

/// Unwinds an unfinished step, whose results are all still local. It never leaves the trainer.
struct Stopped {};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Stopped();
    }
}

/// Calls `work(block)` for each block, in parallel.
void forBlocks(std::size_t count, const std::stop_token& stop, const auto& work) {
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t block) {
        throwIfStopped(stop);
        work(block);
    });
    throwIfStopped(stop); // a stop in a sibling task cancels this loop, which then returns as if it had finished
}

/// Adds up `work(block)` in an order that does not depend on the threads. A default Sum must act as zero.
template <typename Sum>
Sum sumBlocks(std::size_t count, const std::stop_token& stop, const auto& work) {
    Sum total = tbb::parallel_deterministic_reduce(
        tbb::blocked_range<std::size_t>(0, count, 1), Sum(),
        [&](const tbb::blocked_range<std::size_t>& blocks, Sum sum) {
            for (std::size_t block = blocks.begin(); block < blocks.end(); ++block) {
                throwIfStopped(stop);
                sum += work(block);
            }
            return sum;
        },
        [](Sum left, const Sum& right) {
            left += right;
            return left;
        });
    throwIfStopped(stop);
    return total;
}

/// Cuts `rows` rows into blocks of `length`.
struct EvenBlocks {
    std::size_t rows;
    std::size_t length;

    std::size_t size() const { return (rows + length - 1) / length; }
    RowRange operator[](std::size_t block) const { return {block * length, std::min(rows, (block + 1) * length)}; }
};

/// Calls `work(row)` for each row, in parallel.
void forRows(std::size_t count, const std::stop_token& stop, const auto& work) {
    const EvenBlocks blocks{count, 256};
    forBlocks(blocks.size(), stop, [&](std::size_t block) {
        const RowRange rows = blocks[block];
        for (std::size_t row = rows.first; row < rows.last; ++row) {
            work(row);
        }
    });
}

/// Calls `work(row, columns, values)` for each row, in parallel.
void forEachRow(const RatingRows& ratings, const std::stop_token& stop, const auto& work) {
    forBlocks(ratings.blockCount(), stop, [&](std::size_t block) { ratings.forEachRow(block, work); });
}

} // namespace hazemap::vb
