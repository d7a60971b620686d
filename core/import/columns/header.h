#pragma once

#include "core/import/columns/sheet.h"

namespace hazemap::input {

/// Where a table starts among the first records of a file.
struct TableStart {
    std::size_t record = 0;
    bool isHeader = false;
    std::size_t roleNames = 0; ///< How many of the header's cells name a role.
};

/// Passes over titles, comments and notes above a table of `width` columns. `hasHeader` is the option, if given.
TableStart findTableStart(std::span<const Record> records, std::size_t width, std::optional<bool> hasHeader);

/// The names in a header, without a comment mark, and with an empty one for the row names that R leaves out.
std::vector<std::string> namesIn(const Record& header, std::size_t width);

} // namespace hazemap::input
