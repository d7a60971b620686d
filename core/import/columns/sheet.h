#pragma once

#include "core/import/row_source.h"
#include "core/import/text/numbers.h"

namespace hazemap::input {

/// A source of rows, with what is known of its columns.
struct Sheet {
    std::shared_ptr<RowSource> source;
    Offset firstLine = 1;           ///< Titles and the header come before it.
    std::vector<std::string> names; ///< Per column, empty without a header. Rows of any length have no columns.
    bool hasHeader = false;
    bool allowsShortRows = false;
    bool hasComments = true; ///< False where a row starts with free text.

    std::vector<Index> categories; ///< The columns whose numbers the user has declared to be codes.
    Index fileColumn = noIndex;    ///< An added column that names the file of each row.
    CellFormat cells;
    Sample sample; ///< Only rows of data that fit.

    std::size_t width() const { return names.size(); }
    bool isNamed() const { return hasHeader || (width() > 0 && !names[0].empty()); }
    bool isCategory(Index column) const { return std::ranges::binary_search(categories, column); }
    bool fits(const Record& record) const {
        const std::size_t count = record.fields.size();
        return count == width() || names.empty() || (count > width() ? record.usedWidth() <= width() : allowsShortRows);
    }
    bool isComment(const Record& record) const { return hasComments && record.isComment(width()); }
    bool isHeader(const Record& record) const {
        return record[0] == names[0] && std::ranges::equal(record.fields, names);
    }
    /// The column's name, or "Column 3".
    QString title(Index column) const;
    void takeSample();
};

} // namespace hazemap::input
