#pragma once

#include "core/data/index.h"

#include <vector>

namespace hazemap {

/// Runs of indices of any length: the events of each sequence, the members of each cell.
struct Groups {
    std::vector<Offset> offsets{0};
    std::vector<Index> entries;

    /// For each of `count` groups, the ascending positions in `groupOf` that name it. noIndex joins none.
    static Groups invert(std::span<const Index> groupOf, std::size_t count);

    std::size_t size() const { return offsets.size() - 1; }
    std::span<const Index> operator[](std::size_t group) const {
        return {entries.data() + offsets[group], offsets[group + 1] - offsets[group]};
    }
    void add(std::span<const Index> group);

    bool consistent() const { return isPartition(offsets, entries.size()); }
    bool operator==(const Groups&) const = default;
};

} // namespace hazemap
