#pragma once

#include "core/import/text/numbers.h"
#include "core/import/text/record_scanner.h"
#include "core/import/text/source.h"

namespace hazemap::input {

/// The first records of a file, with the text that they point into.
struct Sample {
    std::shared_ptr<const TextBlock> text;
    std::vector<Record> records;

    Sample() = default;
    Sample(const TextBlock& head, const Dialect& dialect, std::size_t mostRecords);
};

/// The start of a file: enough lines to tell its layout.
TextBlock readHead(Source& source, const SourceFile& file, const QString& encoding);

/// One or more files of the same shape, and how they split into rows.
struct Sheet {
    std::vector<SourceFile> files;
    Dialect dialect;
    Offset firstLine = 1;           ///< Titles and the header come before it.
    std::vector<std::string> names; ///< Per column, empty without a header. Rows of any length have no columns.
    bool hasHeader = false;
    bool allowsShortRows = false;
    bool hasComments = true; ///< False where a row starts with free text.

    CellFormat cells;
    Sample sample; ///< Only rows of data that fit.

    std::size_t width() const { return names.size(); }
    bool fits(const Record& record) const {
        const std::size_t count = record.fields.size();
        return count == width() || names.empty() || (count > width() ? record.usedWidth() <= width() : allowsShortRows);
    }
    bool isComment(const Record& record) const {
        return hasComments && (dialect.syntax == Syntax::Delimited || record.malformed) && record.isComment(width());
    }
    bool isHeader(const Record& record) const {
        return record[0] == names[0] && std::ranges::equal(record.fields, names);
    }
    /// The column's name, or "Column 3".
    QString title(Index column) const;
    void takeSample(const TextBlock& head);
};

} // namespace hazemap::input
