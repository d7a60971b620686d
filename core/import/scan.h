#pragma once

#include "core/import/columns/sheet.h"
#include "core/import/reading.h"

namespace hazemap::input {

/// Turns the records of one block into data. Blocks are parsed in parallel, then committed one at a time in file order.
class BlockParser {
public:
    virtual ~BlockParser() = default;

    /// The block has at most this many rows.
    virtual void expect(std::size_t /*rows*/) {}
    /// May read what is shared between blocks, but not change it. The record's fields stay valid until `commit` ends.
    virtual void add(const Record& record, Tally& tally) = 0;
    /// Returns about how many bytes the block's data will need at its peak.
    virtual std::size_t commit() = 0;
};

using ParserFactory = std::function<std::unique_ptr<BlockParser>()>;

/// Streams the sheet's rows through parsers, with progress, and counts them in the reading's tally. Comments and rows
/// of the wrong shape never reach a parser.
void scanRows(Reading& reading, const Sheet& sheet, const ParserFactory& makeParser);

template <typename Parser, typename... Shared>
void scanRowsWith(Reading& reading, const Sheet& sheet, Shared&... shared) {
    scanRows(reading, sheet, [&] { return std::make_unique<Parser>(shared...); });
}

template <typename T>
void append(std::vector<T>& to, const std::vector<T>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace hazemap::input
