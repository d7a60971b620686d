#pragma once

#include "core/data/index.h"

#include <QString>

#include <memory>
#include <string_view>
#include <vector>

// The one interface between where rows come from (sources/) and what their columns mean (columns/ and layouts/).

namespace hazemap::input {

/// The cells of one row, as trimmed UTF-8 text. They point into the block that the row came from.
struct Record {
    std::vector<std::string_view> fields;
    Offset line = 0;           ///< Where a message sends the user, from 1.
    bool malformed = false;    ///< The row could not be split, and is all in the only field.
    bool mayBeComment = false; ///< Whether # or % at its start could mark a comment.

    /// Empty for a column that the record lacks, noIndex included.
    std::string_view operator[](std::size_t column) const {
        return column < fields.size() ? fields[column] : std::string_view();
    }
    /// The count of fields without the empty ones at the end.
    std::size_t usedWidth() const;
    /// In a table of `width` columns, a full row whose first cell merely starts with # is not a comment.
    bool isComment(std::size_t width) const;
};

/// Some consecutive rows, which own their text. Blocks are split into records in parallel, so slow work belongs in
/// `next`.
class RowBlock {
public:
    virtual ~RowBlock() = default;

    /// Fills in the next record that is not blank; false at the end.
    virtual bool next(Record& record) = 0;
    /// False only if no cell holds `text`.
    virtual bool mayContain(std::string_view /*text*/) const { return true; }
    /// Whether at most this many rows are known to be left. It is asked at the end of a file, where totals stand.
    virtual bool hasAtMost(std::size_t /*rows*/) const { return false; }

    QString origin; ///< Names the file or sheet in messages.
    bool endsFile = false;
    std::size_t mostRows = 0;
    std::size_t bytes = 0;   ///< About how much memory it takes, which limits how many blocks are held at once.
    double fractionDone = 1; ///< Of the whole source, up to this block's end; 1 if that is unknown.
};

/// The first records of a source, with what they point into.
struct Sample {
    std::vector<std::shared_ptr<const void>> storage;
    std::vector<Record> records;

    void take(std::shared_ptr<RowBlock> block, std::size_t mostRecords);
};

/// A stream of rows that can be read more than once. Its functions throw UserError.
class RowSource {
public:
    virtual ~RowSource() = default;

    /// Of the file, sheet or table, for messages.
    virtual QString name() const = 0;
    /// The format in words, such as "tab-separated".
    virtual QString format() const = 0;
    /// What stands between cells, where the user can choose it.
    virtual std::string_view delimiter() const { return {}; }

    /// Goes to the first row. It comes before each pass.
    virtual void rewind() = 0;
    /// Null at the end.
    virtual std::unique_ptr<RowBlock> nextBlock() = 0;
    virtual Sample firstRecords(std::size_t count);
};

} // namespace hazemap::input
