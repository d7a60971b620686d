#pragma once

#include "ui/figures/tile.h"
#include "ui/plots/focus.h"

#include <functional>

namespace hazemap {

/// A stretch of a bar, each from 0 to 1.
struct Span {
    double low = 0;
    double middle = 0;
    double high = 0;
};

/// Cells are computed only when they come into view, so a listing may have millions of rows. The functions own what
/// they read, and any thread may call them.
struct Column {
    QString name;
    std::function<QString(Index)> text;
    std::function<double(Index)> number; ///< Where set, the column sorts by it.
    std::function<Steps(Index)> steps;   ///< Where set, drawn in place of the text.
    std::function<Span(Index)> interval; ///< Where set, drawn beside the text.
    std::function<QColor(Index)> swatch; ///< Where set, drawn before the text.
    bool wide = false;                   ///< Takes the spare width.
    QString help;                        ///< For a name that does not explain itself.
};

Column textColumn(const QString& name, std::function<QString(Index)> text, bool wide = false);
Column numberColumn(const QString& name, const std::function<double(Index)>& number);
/// For the user's own values, which must look as they do in the file.
Column exactColumn(const QString& name, const std::function<double(Index)>& number);
Column percentColumn(const QString& name, const std::function<double(Index)>& share);
Column stepsColumn(const QString& name, const std::function<Steps(Index)>& steps);

/// A table, or a text where it has no columns.
struct Listing {
    QString title;
    std::vector<Column> columns;
    std::vector<Index> rows;
    std::function<void(Focus&, Index)> open; ///< What a click on a row does; may be unset.
    QString text;
    std::function<bool(Index)> faint; ///< The rows to show in grey; may be unset.
};

/// By number where the column has one, with gaps last; otherwise by text, with whole numbers in numeric order.
std::vector<Index> sortedRows(const std::vector<Index>& rows, const Column& column, Qt::SortOrder order);

/// One line on what sets some rows apart.
struct Finding {
    QString name;
    QString detail;
    double inside = 0; ///< Bar lengths from 0 to 1, for the rows and for those they are compared with.
    double outside = 0;
    QString condition; ///< A click filters by it; may be empty.
};

struct CardAction {
    QString text;
    FocusChange change;
    std::optional<Chip> chip; ///< In place of a change, it adds this to the filter.
};

/// What the inspector shows, as a plain value that is put together in the background.
struct Card {
    QString heading;
    QString subheading;
    Steps steps;
    QString question;
    std::vector<CardAction> answers;
    QString findingsTitle;
    std::vector<Finding> findings;
    std::vector<Listing> listings;
    std::vector<CardAction> links;
};

} // namespace hazemap
