#pragma once

#include "core/import/row_source.h"
#include "core/import/text/ascii.h"
#include "core/import/text/text_reader.h"

namespace hazemap::input {

/// Splits a block of text into records. Escapes are undone in place, so a block is scanned once.
class RecordScanner final : public RowBlock {
public:
    RecordScanner(TextBlock block, Dialect dialect);
    Q_DISABLE_COPY_MOVE(RecordScanner)

    bool next(Record& record) override;
    bool mayContain(std::string_view text) const override { return contains(block_.text(), text); }
    /// Only lines with a letter or a digit count.
    bool hasAtMost(std::size_t lines) const override;

private:
    void splitDelimited(Record& record);
    void splitLine(Record& record);
    char* findStop(char* from) const;
    char* readPlain(char* start, Record& record) const;
    char* readQuoted(char* start, Record& record);

    TextBlock block_;
    Dialect dialect_;
    char* begin_;
    char* at_;
    char* end_;
    Offset line_;
    char firstOfDelimiter_;
    bool onSpaces_;
    std::vector<std::uint8_t> stops_; ///< A bit for each byte of the block that may end a field.
};

Sample firstRecordsOf(const TextBlock& head, const Dialect& dialect, std::size_t count);

/// The position of the quote that closes the one at `open`, or npos.
std::size_t closingQuote(std::string_view text, std::size_t open);
/// The position of the delimiter or line end after a closing quote; npos when other text follows, as in
/// `"Heat" (1995)`, whose quotes are then part of the field.
std::size_t endOfQuotedField(std::string_view text, std::size_t close, const Dialect& dialect);

} // namespace hazemap::input
