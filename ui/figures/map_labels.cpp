#include "ui/figures/map_labels.h"

#include "ui/figures/text.h"

#include <optional>

namespace hazemap {
namespace {

/// Hands out the free parts of a window.
class Room {
public:
    explicit Room(const QRectF& window) : window_(window) {}

    bool isFree(QPointF place) const {
        return window_.contains(place) &&
               std::ranges::none_of(taken_, [place](const QRectF& box) { return box.contains(place); });
    }

    /// A box over `place`, nudged into the window, with `clearance` kept free around it.
    std::optional<QRectF> take(QPointF place, QSizeF size, QMarginsF clearance) {
        QRectF box(QPointF(), size);
        box.moveCenter(place);
        box.moveLeft(std::max(window_.left(), std::min(box.left(), window_.right() - size.width())));
        box.moveTop(std::max(window_.top(), std::min(box.top(), window_.bottom() - size.height())));
        if (size.width() > window_.width() ||
            std::ranges::any_of(taken_, [&box](const QRectF& other) { return other.intersects(box); })) {
            return std::nullopt;
        }
        taken_.push_back(box.marginsAdded(clearance));
        return box;
    }

private:
    QRectF window_;
    std::vector<QRectF> taken_;
};

void drawRegionLabel(QPainter& painter, const QRectF& box, const QStringList& lines, const QString& share,
                     const QFont& font, const Theme& theme) {
    painter.setPen(QPen(withAlpha(theme.ink, 0.35), 0.8));
    painter.setBrush(withAlpha(theme.canvas, 0.94));
    painter.drawRoundedRect(box, 4, 4);
    const QFont plain = Theme::font(font.pixelSize() - 1);
    QRectF line(box.left() + 5, box.top() + 2, box.width() - 10, (box.height() - 4) / double(lines.size()));
    for (const QString& text : lines) {
        const bool last = &text == &lines.back();
        drawLine(painter, line.adjusted(0, 0, last ? -textWidth(share, plain) - 4 : 0, 0), text, font, theme.ink);
        if (last) {
            drawLine(painter, line, share, plain, theme.mutedInk, Qt::AlignRight);
        }
        line.translate(0, line.height());
    }
}

/// A long name breaks at the comma or space nearest its middle.
QStringList nameLines(const QString& name, const QFont& font, double widest) {
    if (textWidth(name, font) <= widest * 0.8) {
        return {name};
    }
    for (const QString& separator : {QStringLiteral(", "), QStringLiteral(" ")}) {
        const qsizetype middle = name.size() / 2;
        const qsizetype before = name.lastIndexOf(separator, middle);
        const qsizetype after = name.indexOf(separator, middle);
        const qsizetype cut = after < 0 || (before >= 0 && middle - before < after - middle) ? before : after;
        if (cut > 0) {
            return {name.left(cut + separator.size() - 1), name.mid(cut + separator.size())};
        }
    }
    return {name};
}

} // namespace

void drawMapLabels(QPainter& painter, const MapShape& shape, const QTransform& toScreen, const QRectF& window,
                   std::span<const RegionLabel> regions, std::span<const CellLabel> labels, const Theme& theme) {
    Room room(window);
    const bool compact = window.width() < 420;

    const QFont regionFont = Theme::font(compact ? 10 : 11, QFont::DemiBold);
    const double widest = std::clamp(window.width() / 3.2, 90.0, 170.0);
    for (const RegionLabel& region : regions) {
        const QStringList lines = nameLines(region.name, regionFont, widest);
        const QString share = percentText(region.share);
        const double width = std::max(std::min(textWidth(lines.front(), regionFont), widest),
                                      std::min(textWidth(lines.back(), regionFont), widest) + 5 +
                                          textWidth(share, Theme::font(regionFont.pixelSize() - 1)));
        const QSizeF size(width + 10, double(lines.size()) * (regionFont.pixelSize() + 3) + 4);
        for (const Index cell : region.cells) {
            const QPointF place = toScreen.map(shape.centre(cell));
            if (const auto box = room.isFree(place) ? room.take(place, size, {4, 4, 4, 4}) : std::nullopt) {
                drawRegionLabel(painter, *box, lines, share, regionFont, theme);
                break;
            }
        }
    }

    const QFont font = Theme::font(compact ? 9 : 10, QFont::Medium);
    // Sparse labels leave the colours readable; once a cell is as wide as a label, every one may have its own.
    const double cellWidth = toScreen.m11();
    const double air = cellWidth > 60 ? 0.1 : 1;
    for (const CellLabel& label : labels) {
        const QPointF place = toScreen.map(shape.centre(label.cell));
        if (!room.isFree(place)) {
            continue;
        }
        const QSizeF size(std::min(textWidth(label.text, font), std::max(compact ? 90.0 : 118.0, cellWidth - 12)) + 7,
                          font.pixelSize() + 4);
        if (const auto box = room.take(place, size, QMarginsF(16, 19, 16, 19) * air)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(theme.canvas, 0.72));
            painter.drawRoundedRect(*box, 3, 3);
            drawLine(painter, box->adjusted(3, 0, -3, 0), label.text, font, theme.ink, Qt::AlignHCenter);
        }
    }
}

} // namespace hazemap
