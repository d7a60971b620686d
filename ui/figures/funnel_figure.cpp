#include "ui/figures/funnel_figure.h"
#include "core/output/text.h"
#include "ui/figures/text.h"

namespace hazemap {

QRectF FunnelFigure::rowOf(int step, const QRectF& box) const {
    const QRectF room = box.adjusted(0, headingHeight + 20, 0, 0);
    const double height = std::min(room.height() / static_cast<double>(steps.size()), 84.0);
    return {room.left(), room.top() + step * height, room.width(), height};
}

void FunnelFigure::paint(QPainter& painter, const QRectF& box, const Theme& theme) const {
    constexpr double line = 16;
    constexpr double gutter = 14;
    paintHeading(painter, box, theme);
    if (steps.empty()) {
        drawLine(painter, box, howToRead, Theme::font(12), theme.mutedInk, Qt::AlignHCenter);
        return;
    }
    if (marked > 0 && marked < steps.size()) {
        painter.fillRect(rowOf(marked, box).adjusted(-4, -2, 4, -4), withAlpha(theme.accent, 0.08));
    }
    const double width = (box.width() + gutter) / static_cast<double>(groups.size()) - gutter;
    double left = box.left();
    for (const Group& group : groups) {
        drawLine(painter, {left, box.top() + headingHeight, width, line},
                 QStringLiteral("%1 · %2").arg(group.name, countText(static_cast<std::size_t>(group.size))),
                 Theme::font(11), theme.mutedInk);
        for (int step = 0; step < steps.size(); ++step) {
            const QRectF row = rowOf(step, box);
            const QRectF text(left, row.top(), width, line);
            const QRectF bar(left, text.bottom() + 2, width, std::max(row.height() - 2 * line - 12, 3.0));
            const auto upTo = [&](double count) {
                return QRectF(bar.topLeft(), QSizeF(width * count / std::max(group.size, 1.0), bar.height()));
            };
            const QString figures =
                QStringLiteral("%1 · %2").arg(countText(static_cast<std::size_t>(group.reached[step])),
                                              percentText(group.reached[step] / group.size));
            drawLine(painter, text.adjusted(0, 0, -textWidth(figures, Theme::font(11)) - 6, 0), steps[step],
                     Theme::font(12, QFont::DemiBold), theme.ink);
            drawLine(painter, text, figures, Theme::font(11), theme.ink, Qt::AlignRight);
            painter.fillRect(bar, withAlpha(theme.line, 0.5));
            painter.fillRect(upTo(group.reached[std::max(step - 1, 0)]), withAlpha(theme.highlight, 0.3));
            painter.fillRect(upTo(group.reached[step]), theme.accent);
            if (row.height() > 2 * line + 8) {
                drawLine(painter, {left, bar.bottom() + 2, width, line}, group.notes[step], Theme::font(11),
                         theme.mutedInk);
            }
        }
        left += width + gutter;
    }
}

int FunnelFigure::partAt(QPointF point, const QRectF& box) const {
    for (int step = 0; step < steps.size(); ++step) {
        if (rowOf(step, box).contains(point)) {
            return step;
        }
    }
    return -1;
}

Numbers FunnelFigure::numbers() const {
    Numbers table{.columns = {"group", "step", "reached", "share", "median_seconds"}};
    for (const Group& group : groups) {
        for (int step = 0; step < steps.size(); ++step) {
            table.rows.push_back({group.name, steps[step], group.reached[step], group.reached[step] / group.size,
                                  group.medianSeconds[step]});
        }
    }
    return table;
}

} // namespace hazemap
