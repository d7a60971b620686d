#include "core/factors/transpose.h"

#include "core/factors/passes.h"

#include <numeric>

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

/// Per band, its range of the blocks of `byUser`.
std::vector<RowRange> cutIntoBands(const RatingRows& byUser) {
    constexpr std::size_t cachedUsers = 8192; // a few megabytes of means and variances
    constexpr std::size_t worthwhileRun = 64; // ratings per item and band, below which a band costs more than it saves
    const std::size_t count =
        std::min(byUser.rowCount() / cachedUsers, byUser.entryCount() / (worthwhileRun * byUser.columnCount() + 1));
    if (count <= 1) {
        return {{0, byUser.blockCount()}};
    }
    const EvenBlocks bands{byUser.blockCount(), (byUser.blockCount() + count - 1) / count};
    std::vector<RowRange> ranges(bands.size());
    for (std::size_t band = 0; band < ranges.size(); ++band) {
        ranges[band] = bands[band];
    }
    return ranges;
}

ItemBand transpose(const RatingRows& byUser, RowRange blocks, const std::stop_token& stop) {
    const auto forEachEntry = [&](auto&& visit) {
        for (std::size_t block = blocks.first; block < blocks.last; ++block) {
            throwIfStopped(stop);
            byUser.forEachRow(block,
                              [&](std::size_t user, std::span<const Index> items, std::span<const float> values) {
                                  for (std::size_t at = 0; at < items.size(); ++at) {
                                      visit(static_cast<Index>(user), items[at], values[at]);
                                  }
                              });
        }
    };
    SparseRows result;
    result.columnCount = static_cast<Index>(byUser.rowCount());
    result.offsets.assign(byUser.columnCount() + 1, 0);
    forEachEntry([&](Index, Index item, float) { ++result.offsets[item + 1]; });
    std::partial_sum(result.offsets.begin(), result.offsets.end(), result.offsets.begin());
    growTo(result.columns, result.offsets.back(), stop);
    growTo(result.values, result.offsets.back(), stop);
    std::vector<Offset> next = result.offsets;
    forEachEntry([&](Index user, Index item, float value) {
        const Offset target = next[item]++;
        result.columns[target] = user;
        result.values[target] = value;
    });
    const RowRange users = blocks.size() == 0
                               ? RowRange()
                               : RowRange{byUser.block(blocks.first).first, byUser.block(blocks.last - 1).last};
    return {users, std::move(result)};
}

} // namespace

std::vector<Offset> ItemBand::entriesOf(std::span<const Rating> ratings, const std::stop_token& stop) const {
    const auto from = [&](std::size_t user) { return std::ranges::lower_bound(ratings, user, {}, &Rating::user); };
    std::vector<Offset> entries;
    for (const Rating& rating : std::span(from(users.first), from(users.last))) {
        throwIfStopped(stop);
        const std::span<const Index> raters = byItem.columnsOf(rating.item);
        entries.push_back(byItem.offsets[rating.item] +
                          (std::ranges::lower_bound(raters, rating.user) - raters.begin()));
    }
    std::ranges::sort(entries);
    return entries;
}

std::vector<ItemBand> transposeInBands(const RatingRows& byUser, const std::stop_token& stop) {
    const std::vector<RowRange> blocks = cutIntoBands(byUser);
    std::vector<ItemBand> bands(blocks.size());
    forBlocks(bands.size(), stop, [&](std::size_t band) { bands[band] = transpose(byUser, blocks[band], stop); });
    return bands;
}

} // namespace hazemap::vb
