#pragma once

#include "core/data/index.h"

#include <initializer_list>
#include <string_view>
#include <vector>

namespace hazemap {

/// A list of UTF-8 texts in one allocation, since ids come by the million.
struct StringList {
    std::vector<char> bytes;
    std::vector<Offset> offsets{0};

    StringList() = default;
    StringList(std::initializer_list<std::string_view> texts);
    /// "1", "2", …: the ids of rows that have none of their own.
    static StringList numbered(std::size_t count);

    std::size_t size() const { return offsets.size() - 1; }
    bool empty() const { return size() == 0; }
    std::string_view operator[](std::size_t index) const {
        return {bytes.data() + offsets[index], offsets[index + 1] - offsets[index]};
    }
    void add(std::string_view text);

    /// The first position of `text`, or noIndex. Linear: use `findAll` for many.
    Index find(std::string_view text) const;
    /// The position of each wanted text, or noIndex.
    std::vector<Index> findAll(const StringList& wanted) const;

    bool consistent() const { return isPartition(offsets, bytes.size()); }
    bool operator==(const StringList&) const = default;
};

} // namespace hazemap
