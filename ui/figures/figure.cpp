#include "ui/figures/figure.h"

#include "ui/figures/text.h"

#include <QTextLayout>

namespace hazemap {
namespace {

QStringList wrapped(const QString& text, const QFont& font, double width) {
    QTextLayout layout(text, font);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength());
    }
    layout.endLayout();
    return lines;
}

} // namespace

void Figure::paintHeading(QPainter& painter, const QRectF& box, const Theme& theme) const {
    const QFont bold = Theme::font(13, QFont::DemiBold);
    const QRectF line(box.topLeft(), QSizeF(box.width(), headingHeight - 6));
    drawLine(painter, line, title, bold, theme.ink);
    const QRectF rest = line.adjusted(textWidth(title, bold) + 8, 0.5, 0, 0.5);
    if (rest.width() > 50) {
        drawLine(painter, rest, subtitle, Theme::font(11), theme.mutedInk);
    }
}

void Page::paint(QPainter& painter, const QRectF& box, const Theme& theme) const {
    constexpr double margin = 24;
    constexpr double gap = 28;
    constexpr double captionLine = 16;
    QRectF rest = box.adjusted(margin, margin - 4, -margin, -margin + 6);

    if (!title.isEmpty()) {
        const QFont bold = Theme::font(18, QFont::DemiBold);
        const QRectF line(rest.topLeft(), QSizeF(rest.width(), 24));
        drawLine(painter, line, title, bold, theme.ink);
        drawLine(painter, line.adjusted(textWidth(title, bold) + 12, 2, 0, 2), subtitle, Theme::font(12),
                 theme.mutedInk);
        rest.setTop(line.bottom() + 14);
    }

    const QStringList caption = wrapped(howToRead, Theme::font(11), rest.width());
    rest.setBottom(rest.bottom() - captionLine * static_cast<double>(caption.size()));
    for (int line = 0; line < caption.size(); ++line) {
        drawLine(painter, {rest.left(), rest.bottom() + line * captionLine, rest.width(), captionLine}, caption[line],
                 Theme::font(11), theme.mutedInk);
    }
    rest.setBottom(rest.bottom() - 10);

    const int count = static_cast<int>(panels.size());
    const int across = std::max(columns > 0 ? columns : count, 1);
    const int down = std::max((count + across - 1) / across, 1);
    const QSizeF size((rest.width() + gap) / across - gap, (rest.height() + gap / 2) / down - gap / 2);
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        const QPointF corner(index % across * (size.width() + gap), row * (size.height() + gap / 2));
        panels[index]->paint(painter, {rest.topLeft() + corner, size}, theme);
    }
}

Numbers Page::numbers() const {
    if (panels.size() == 1) {
        return panels.front()->numbers();
    }
    Numbers all{.columns = {QStringLiteral("panel")}};
    for (const FigurePointer& panel : panels) {
        const Numbers part = panel->numbers();
        all.columns << part.columns;
        all.columns.removeDuplicates();
        for (const QVariantList& row : part.rows) {
            QVariantList& joined = all.rows.emplace_back(all.columns.size());
            joined[0] = QStringList{panel->title, panel->subtitle}.join(u' ').trimmed();
            for (qsizetype column = 0; column < row.size(); ++column) {
                joined[all.columns.indexOf(part.columns[column])] = row[column];
            }
        }
    }
    for (QVariantList& row : all.rows) {
        row.resize(all.columns.size());
    }
    return all;
}

} // namespace hazemap
