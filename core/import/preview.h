#pragma once

#include "core/import/import.h"

namespace hazemap {

enum class ColumnRole {
    User,
    Session,
    Item,
    Rating,
    Amount,
    Type,
    Time,
    Text,
    Id,
    Value,
    Label,
    Attribute,
    Category,
    Ignored
};

/// The start of a file as reading would split it, and what was guessed about it.
struct Preview {
    struct Column {
        QString title;
        QString option; ///< Names the column in ReadOptions.
        ColumnRole role = ColumnRole::Ignored;
    };
    struct Row {
        Offset line = 0;
        QStringList cells;
        bool fits = true; ///< False for a row that has the wrong shape, and is skipped.
    };

    std::vector<Column> columns; ///< None where rows have any length.
    std::vector<Row> rows;
    std::size_t columnsInFile = 0;   ///< Of a very wide file, only the first are previewed.
    std::vector<ColumnRole> choices; ///< The roles that a column can be given; none where the layout fixes them.
    ReadOptions guessed;
    QStringList sheets; ///< Of a spreadsheet, or the tables of a database.
    bool isDelimited = false;
    bool isDatabase = false;
    bool hasRequests = false;  ///< Whether the filters of a web server's log apply.
    bool hasAddresses = false; ///< Whether the items are URLs or paths.
    bool hasDates = false;
    bool cutsAtGaps = false; ///< Whether the gap makes a difference.
};

/// Reads only the start. Where reading is in doubt or fails, it gives what was known by then; only Cancelled is thrown.
Preview previewData(const QString& path, const ReadOptions& options, const std::stop_token& stop = {});

/// The options that `preview` was made with, changed so that one of its columns has another role.
ReadOptions withRole(ReadOptions options, const Preview& preview, std::size_t column, ColumnRole role);

/// The same with the users and the items the other way round.
ReadOptions withSidesSwapped(ReadOptions options, const Preview& preview);

} // namespace hazemap
