#include "ui/figures/map_labels.h"

#include "core/output/text.h"
#include "ui/figures/text.h"

#include <QHash>

#include <optional>

namespace hazemap {
namespace {

/// Hands out the free parts of a window.
class Room {
public:
    explicit Room(const QRectF& window) : window_(window) {}

    double coveredShare() const { return coveredArea_ / (window_.width() * window_.height()); }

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
        coveredArea_ += box.width() * box.height();
        taken_.push_back(box.marginsAdded(clearance));
        return box;
    }

private:
    QRectF window_;
    std::vector<QRectF> taken_;
    double coveredArea_ = 0;
};

void drawCellLabel(QPainter& painter, const PlacedLabel& label, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.canvas, 0.72));
    painter.drawRoundedRect(label.box, 3, 3);
    drawLine(painter, label.box.adjusted(3, 0, -3, 0), label.lines.front(), label.font, theme.ink, Qt::AlignHCenter);
}

void drawRegionLabel(QPainter& painter, const PlacedLabel& label, const Theme& theme) {
    const auto& [box, lines, font, share, home] = label;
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

QSizeF sizeOf(const QStringList& lines, const QString& share, const QFont& font, double widest) {
    const double width = std::max(std::min(textWidth(lines.front(), font), widest),
                                  std::min(textWidth(lines.back(), font), widest) + 5 +
                                      textWidth(share, Theme::font(font.pixelSize() - 1)));
    return {width + 10, double(lines.size()) * (font.pixelSize() + 3) + 4};
}

class Labeller {
public:
    Labeller(const MapShape& shape, const QTransform& toScreen, const QRectF& window)
        : shape_(shape), toScreen_(toScreen), room_(window), compact_(window.width() < 420),
          widestName_(std::clamp(window.width() / 3.2, 90.0, 170.0)) {}

    const Room& room() const { return room_; }
    const std::vector<PlacedLabel>& placed() const { return placed_; }

    void add(const RegionLabel& region) {
        const QFont font = Theme::font(compact_ ? 10 : 11, QFont::DemiBold);
        const QString& share = region.figure;
        QStringList lines = nameLines(region.name, font, widestName_);
        QSizeF size = sizeOf(lines, share, font, widestName_);
        // A name that would hide its region keeps only its start.
        const double area = static_cast<double>(region.cells.size()) * toScreen_.m11() * toScreen_.m22();
        if (size.width() * size.height() > area) {
            lines = {region.name};
            size = sizeOf(lines, share, font, widestName_ * 0.6);
        }
        for (const Index cell : region.cells) {
            const QPointF place = toScreen_.map(shape_.centre(cell));
            if (const auto box = room_.isFree(place) ? room_.take(place, size, {4, 4, 4, 4}) : std::nullopt) {
                placed_.push_back({*box, lines, font, share});
                said_.insert(region.name.section(u',', 0, 0), place);
                return;
            }
        }
    }

    /// Sparse labels leave the colours readable; `air` is the share of the usual clearance to keep.
    void add(const CellLabel& label, double air) {
        constexpr double nearestRepeat = 150;
        const QPointF place = toScreen_.map(shape_.centre(label.cell));
        const auto isNear = [place](QPointF other) { return QLineF(place, other).length() < nearestRepeat; };
        if (!room_.isFree(place) || std::ranges::any_of(said_.values(label.text), isNear)) {
            return;
        }
        const QFont font = Theme::font(compact_ ? 9 : 10, QFont::Medium);
        const double widest = std::max(compact_ ? 90.0 : 118.0, toScreen_.m11() - 12);
        const QSizeF size(std::min(textWidth(label.text, font), widest) + 7, font.pixelSize() + 4);
        if (const auto box = room_.take(place, size, QMarginsF(16, 19, 16, 19) * air)) {
            placed_.push_back({*box, {label.text}, font, {}, label.namesMember ? label.cell : noIndex});
            said_.insert(label.text, place);
        }
    }

private:
    const MapShape& shape_;
    const QTransform& toScreen_;
    Room room_;
    bool compact_;
    double widestName_;
    QMultiHash<QString, QPointF> said_;
    std::vector<PlacedLabel> placed_;
};

} // namespace

std::vector<PlacedLabel> placeMapLabels(const MapShape& shape, const QTransform& toScreen, const QRectF& window,
                                        std::span<const RegionLabel> regions, std::span<const CellLabel> labels,
                                        std::size_t landmarks) {
    constexpr double tight = 0.15;
    constexpr double labelWidth = 60;
    constexpr double mostCovered = 0.18;
    Labeller labeller(shape, toScreen, window);
    landmarks = std::min(landmarks, labels.size());
    for (const CellLabel& label : labels.first(landmarks)) {
        labeller.add(label, tight);
    }
    for (const RegionLabel& region : regions) {
        labeller.add(region);
    }
    // Once a cell is as wide as a label, every one may have its own.
    const bool wideCells = toScreen.m11() > labelWidth;
    for (const CellLabel& label : labels.subspan(landmarks)) {
        if (wideCells || labeller.room().coveredShare() < mostCovered) {
            labeller.add(label, wideCells ? tight : 1);
        }
    }
    return labeller.placed();
}

QRegion drawMapLabels(QPainter& painter, std::span<const PlacedLabel> labels, const Theme& theme) {
    QRegion covered;
    for (const PlacedLabel& label : labels) {
        (label.share.isEmpty() ? drawCellLabel : drawRegionLabel)(painter, label, theme);
        covered += label.box.adjusted(0.5, 0.5, -0.5, -0.5).toRect();
    }
    return covered;
}

} // namespace hazemap
