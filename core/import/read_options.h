#pragma once

#include "core/data/dataset.h"

#include <QDateTime>
#include <QStringList>

#include <optional>

namespace hazemap {

enum class Layout { Long, Wide, Lines };
enum class DateOrder { DayFirst, MonthFirst };

/// How to read a file. Whatever is empty is worked out from the content.
struct ReadOptions {
    std::optional<DataKind> kind;
    std::optional<Layout> layout;

    // Columns go by name or by 1-based number; "none" says that there is no such column.
    QString userColumn;
    QString itemColumn;
    QString ratingColumn;
    QString amountColumn; ///< Plays, hours or a quantity.
    QString typeColumn;   ///< What an event did with its item: a view, a cart or a purchase.
    QString timeColumn;
    QString sessionColumn;
    QString textColumn;
    QString idColumn;        ///< Names the rows of a table or a wide file.
    QString valueColumns;    ///< FIRST:LAST, or several columns and ranges between commas.
    QString ignoredColumns;  ///< Likewise.
    QString categoryColumns; ///< Likewise: numbers that stand for categories.

    QString database; ///< The address of a server, which is then read in place of a file. It holds no password.
    QString query;
    QString sheet; ///< Of a spreadsheet, or a table of a database.

    std::optional<bool> header;
    QString delimiter; ///< The characters themselves, or "tab" or "space".
    QString decimal;   ///< "." or ","
    QString encoding;
    QString missing; ///< A value that marks a gap, or "none".
    std::optional<DateOrder> dateOrder;

    std::optional<double> gapSeconds = 30 * 60; ///< None keeps one sequence per visitor.
    int minimumLength = 1;
    bool collapseRepeats = false;
    std::optional<bool> ordered; ///< False for baskets.
    QDateTime from;              ///< Inclusive.
    QDateTime until;             ///< Exclusive.

    bool dropAssets = true;
    bool dropFailed = true;
    bool dropRobots = true;
    bool dropRedirects = true; ///< And requests for a part of a file.
    bool stripQueries = true;
    int pathDepth = 0;        ///< Groups URLs by their first segments; 0 keeps them whole.
    QStringList pagePatterns; ///< WILDCARD or WILDCARD=NAME; the first match names the page.
    QString groupBy;          ///< An item attribute or a column whose values replace the items.

    QString language = QStringLiteral("english"); ///< The stemmer for documents, or "none".

    QString userLabels;
    QString itemLabels;
    QString variances;

    bool operator==(const ReadOptions&) const = default;
};

} // namespace hazemap
