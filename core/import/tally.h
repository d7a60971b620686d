#pragma once

#include "core/import/import.h"
#include "core/import/row_source.h"

#include <array>

namespace hazemap::input {

/// Why a row is not in the data. The first few are faults: many of them mean that the file was misread.
enum class Skip {
    Malformed,
    FieldCount,
    NotANumber,
    NotATime,
    LastFault = NotATime,
    StrayRating,
    NoId,
    NoValue,
    NoTime,
    Return,
    Removal,
    RepeatedHeader,
    Totals,
    OutsideDates,
    Asset,
    FailedRequest,
    Robot,
    Redirect,
    TooShort,
    NoWords,
    NotText,
    Count
};

/// Counts the rows read and those skipped.
class Tally {
public:
    void countRows(Offset count = 1) { rows_ += count; }
    /// Takes back a line that turns out to be a heading.
    void uncountRow() { --rows_; }
    /// `cell` is the text at fault, if any. Line 0 stands for none.
    void skip(Skip reason, Offset line, std::string_view cell = {});
    void skip(Skip reason, const Record& record, Index column);
    void skipMany(Skip reason, Offset count);
    /// Remembers a rating far outside the scale, whether or not its row is skipped for it.
    void addStray(Offset line, std::string_view cell);
    /// Adds the counts of a later stretch of `file`.
    void add(const Tally& later, const QString& file);

    Offset rows() const { return rows_; }
    /// Throws if so many rows are faulty that the reading must be wrong, and names the first with the commonest fault.
    void checkFaults(const std::vector<std::string>& columnNames = {}) const;
    std::vector<SkippedRows> skipped(Skip before = Skip::Count) const;
    /// Names the stray ratings; empty if there are none.
    QString describeStrays() const;

private:
    struct Fault {
        QString file;
        Offset line = 0;
        QString cell;
        Index column = noIndex;
    };
    struct Count {
        Offset rows = 0;
        std::vector<Offset> firstLines;
        Fault first;
    };

    Offset rows_ = 0;
    std::array<Count, static_cast<std::size_t>(Skip::Count)> counts_;
    Offset strays_ = 0;
    std::vector<Fault> firstStrays_;
};

} // namespace hazemap::input
