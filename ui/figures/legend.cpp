#include "ui/figures/legend.h"

#include "ui/figures/text.h"

#include <cmath>

namespace hazemap {
namespace {

constexpr double legendLine = 16;
constexpr double entryGap = 11;
constexpr double longestText = 170;

QFont legendFont() {
    return Theme::font(11);
}

double markWidth(const LegendEntry& entry) {
    return entry.mark == LegendEntry::Mark::Line ? 20 : 14;
}

/// The boxes of the entries that fit, relative to the legend's corner.
std::vector<QRectF> flow(std::span<const LegendEntry> entries, double width, int maxLines) {
    constexpr double roomForCount = 34;
    std::vector<QRectF> boxes;
    double left = 0;
    int line = 0;
    for (const LegendEntry& entry : entries) {
        const double needed =
            std::min(markWidth(entry) + std::min(textWidth(entry.text, legendFont()), longestText), width);
        const bool moreFollow = line == maxLines - 1 && &entry != &entries.back();
        if (left > 0 && left + needed + (moreFollow ? roomForCount : 0) > width) {
            left = 0;
            if (++line == maxLines) {
                break;
            }
        }
        boxes.emplace_back(left, line * legendLine, needed, legendLine);
        left += needed + entryGap;
    }
    return boxes;
}

void drawMark(QPainter& painter, QPointF leftMiddle, const LegendEntry& entry, const Theme& theme) {
    if (entry.mark == LegendEntry::Mark::Line) {
        painter.setPen(QPen(lineColour(entry.colour, theme), 1.8, entry.dashes, Qt::FlatCap));
        painter.drawLine(leftMiddle, leftMiddle + QPointF(16, 0));
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(entry.colour);
        painter.drawRoundedRect(QRectF(leftMiddle - QPointF(0, 5), QSizeF(10, 10)), 2, 2);
    }
}

/// From left to right, with an arrow beyond the right end where values overflow.
void drawRamp(QPainter& painter, const QRectF& bar, const Scale& scale, Ramp ramp, const Theme& theme) {
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    constexpr int stops = 24;
    for (int stop = 0; stop <= stops; ++stop) {
        gradient.setColorAt(double(stop) / stops, rampColour(ramp, double(stop) / stops, theme));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(bar, 2, 2);
    if (scale.overflows) {
        painter.setBrush(rampColour(ramp, 1, theme));
        painter.drawPolygon(QPolygonF({bar.topRight() + QPointF(1, 0), bar.bottomRight() + QPointF(1, 0),
                                       QPointF(bar.right() + 7, bar.center().y())}));
    }
}

} // namespace

double legendHeight(std::span<const LegendEntry> entries, double width, int maxLines) {
    const auto boxes = flow(entries, width, maxLines);
    return boxes.empty() ? 0 : boxes.back().bottom();
}

void drawLegend(QPainter& painter, const QRectF& box, std::span<const LegendEntry> entries, const Theme& theme) {
    const auto boxes = flow(entries, box.width(), std::max(1, static_cast<int>(box.height() / legendLine)));
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QRectF place = boxes[index].translated(box.topLeft());
        drawMark(painter, {place.left(), place.center().y()}, entries[index], theme);
        drawLine(painter, place.adjusted(markWidth(entries[index]), 0, 0, 0), entries[index].text, legendFont(),
                 theme.mutedInk);
    }
    if (boxes.size() < entries.size()) {
        QRectF rest = boxes.back().translated(box.topLeft());
        rest.setLeft(rest.right() + entryGap / 2);
        rest.setRight(box.right());
        drawLine(painter, rest, u'+' + countText(entries.size() - boxes.size()), legendFont(), theme.mutedInk);
    }
}

void drawColourBar(QPainter& painter, const QRectF& box, const QString& title, const Scale& scale, Ramp ramp,
                   const Theme& theme) {
    drawLine(painter, {box.topLeft(), QSizeF(box.width(), legendLine)}, title, legendFont(), theme.mutedInk);

    const QRectF bar(box.left(), box.top() + legendLine + 1, std::min(box.width() - 7, 260.0), 8);
    drawRamp(painter, bar, scale, ramp, theme);

    const QFont font = Theme::font(10);
    double taken = -HUGE_VAL;
    for (const Tick& tick : scale.ticks(static_cast<int>(bar.width() / 42))) {
        const double x = bar.left() + bar.width() * scale.position(tick.value);
        const double width = textWidth(tick.text, font);
        const double left = std::max(box.left(), std::min(x - width / 2, box.right() - width));
        if (left > taken + 4) {
            painter.setPen(QPen(theme.mutedInk, 0.8));
            painter.drawLine(QPointF(x, bar.bottom()), QPointF(x, bar.bottom() + 3));
            drawLine(painter, {left, bar.bottom() + 4, width, 12}, tick.text, font, theme.mutedInk);
            taken = left + width;
        }
    }
}

void drawUprightColourBar(QPainter& painter, const QRectF& box, double footroom, const QString& title,
                          const Scale& scale, Ramp ramp, const Theme& theme) {
    const QFont font = Theme::font(10);
    drawUprightLine(painter, {box.right() - 12, box.top(), 12, box.height()}, title, font, theme.mutedInk);
    const QRectF bar(box.left(), box.top() + 7, 6, std::max(box.height() - footroom - 13, 1.0));
    painter.save();
    painter.translate(bar.bottomLeft());
    painter.rotate(-90);
    drawRamp(painter, {QPointF(), bar.size().transposed()}, scale, ramp, theme);
    painter.restore();

    double taken = HUGE_VAL;
    for (const Tick& tick : scale.ticks(static_cast<int>(bar.height() / 28))) {
        if (const double y = bar.bottom() - bar.height() * scale.position(tick.value); y < taken - 12) {
            painter.setPen(QPen(theme.mutedInk, 0.8));
            painter.drawLine(QPointF(bar.right(), y), QPointF(bar.right() + 2, y));
            // A number must not be cut short, so a long one is set smaller.
            const QRectF room(bar.right() + 4, y - 6, box.width() - 22, 12);
            const double pixels = std::clamp(font.pixelSize() * room.width() / textWidth(tick.text, font), 6.0, 10.0);
            drawLine(painter, room, tick.text, Theme::font(static_cast<int>(pixels)), theme.mutedInk);
            taken = y;
        }
    }
}

} // namespace hazemap
