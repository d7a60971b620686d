#pragma once

#include "core/import/text/text_reader.h"

namespace hazemap::input {

/// The fields of one row, trimmed and unquoted. They point into the block that was scanned.
struct Record {
    std::vector<std::string_view> fields;
    Offset line = 0;
    bool malformed = false; ///< Not in the dialect's syntax; the only field is then the line itself.

    /// Empty for a column that the record lacks, noIndex included.
    std::string_view operator[](std::size_t column) const {
        return column < fields.size() ? fields[column] : std::string_view();
    }
    /// The count of fields without the empty ones at the end.
    std::size_t usedWidth() const;
    /// In a table of `width` columns, a full row whose first cell merely starts with # is not a comment.
    bool isComment(std::size_t width) const;
};

/// Splits a block into records, passing over blank ones. Escapes are undone in place, so a block is scanned once.
class RecordScanner {
public:
    RecordScanner(TextBlock& block, const Dialect& dialect);

    bool next(Record& record);
    /// Whether no more than this many lines with a letter or a digit are left of the block.
    bool hasAtMost(std::size_t lines) const;

private:
    void splitDelimited(Record& record);
    void splitLine(Record& record);
    char* findStop(char* from) const;
    char* readPlain(char* start, Record& record) const;
    char* readQuoted(char* start, Record& record);

    const Dialect& dialect_;
    char* begin_;
    char* at_;
    char* end_;
    Offset line_;
    char firstOfDelimiter_;
    bool onSpaces_;
    std::vector<std::uint8_t> stops_; ///< A bit for each byte of the block that may end a field.
};

/// The position of the quote that closes the one at `open`, or npos.
std::size_t closingQuote(std::string_view text, std::size_t open);
/// The position of the delimiter or line end after a closing quote; npos when other text follows, as in
/// `"Heat" (1995)`, whose quotes are then part of the field.
std::size_t endOfQuotedField(std::string_view text, std::size_t close, const Dialect& dialect);

} // namespace hazemap::input
