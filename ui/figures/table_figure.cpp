#include "ui/figures/table_figure.h"

#include "ui/figures/text.h"

#include <numeric>

namespace hazemap {
namespace {

constexpr double rowHeight = 30;
constexpr double columnGap = 22;
constexpr int fontPixels = 13;

} // namespace

void TableFigure::paint(QPainter& painter, const QRectF& box, const Theme& theme) const {
    paintHeading(painter, box, theme);
    const QFont bold = Theme::font(fontPixels, QFont::DemiBold);
    std::vector<double> widths;
    for (qsizetype column = 0; column < header.size(); ++column) {
        double width = textWidth(header[column], bold);
        for (const Row& row : rows) {
            width = std::max(width, textWidth(row.cells[column], bold));
        }
        widths.push_back(width + columnGap);
    }
    // Numbers must not be cut short, so a table that lacks room shrinks as a whole.
    const QSizeF natural(std::accumulate(widths.begin(), widths.end(), 0.0),
                         rowHeight * static_cast<double>(rows.size() + 1));
    const QRectF room = box.adjusted(0, headingHeight + 4, 0, 0);
    const double scale = std::min({1.0, room.width() / natural.width(), room.height() / natural.height()});
    if (scale <= 0) {
        return;
    }
    const double stretch = room.width() / scale / natural.width();

    painter.save();
    painter.translate(room.topLeft());
    painter.scale(scale, scale);
    double top = 0;
    const auto rule = [&](const QColor& colour) {
        painter.setPen(QPen(colour, 1));
        painter.drawLine(QPointF(0, top), QPointF(natural.width() * stretch, top));
    };
    const auto line = [&](const QStringList& cells, const QFont& font, const QColor& colour) {
        QRectF cell(0, top, 0, rowHeight);
        for (qsizetype column = 0; column < cells.size(); ++column) {
            cell = {cell.right(), top, widths[column] * stretch, rowHeight};
            drawLine(painter, cell, cells[column], font, colour, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
        top += rowHeight;
    };
    rule(theme.mutedInk);
    line(header, bold, theme.ink);
    rule(theme.line);
    for (const Row& row : rows) {
        line(row.cells, Theme::font(fontPixels), row.muted ? theme.mutedInk : theme.ink);
    }
    rule(theme.mutedInk);
    painter.restore();
}

Numbers TableFigure::numbers() const {
    Numbers table{.columns = {"line", "column", "value"}};
    for (const Row& row : rows) {
        for (qsizetype column = 1; column < header.size(); ++column) {
            table.rows.push_back({row.cells.front(), header[column], row.cells[column]});
        }
    }
    return table;
}

} // namespace hazemap
