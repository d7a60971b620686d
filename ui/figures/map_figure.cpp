#include "ui/figures/map_figure.h"

#include "ui/figures/text.h"

#include <array>
#include <cmath>

namespace hazemap {
namespace {

constexpr double legendGap = 8;
constexpr double tallestLegend = 48;
constexpr double emptyScale = 0.42;

QPolygonF scaledAbout(QPolygonF corners, QPointF centre, double scale) {
    for (QPointF& corner : corners) {
        corner = centre + (corner - centre) * scale;
    }
    return corners;
}

/// One painting of one map.
class MapPainter {
public:
    MapPainter(QPainter& painter, const MapFigure& map, const MapLayout& layout, const Theme& theme)
        : painter_(painter), map_(map), shape_(*map.shape), layout_(layout), theme_(theme),
          cellSize_(std::min(layout.toScreen.m11(), layout.toScreen.m22())) {}

    void cells() {
        const bool expanded = !map_.colouring.between.empty();
        const bool tiled = !map_.tiles.empty();
        const double seam = tiled ? 2 : std::min(cellSize_ / 22, 1.2);
        const double scale = expanded ? 0.5 : 1 - seam / cellSize_;
        for (Index cell = 0; cell < shape_.lattice().size(); ++cell) {
            const QPolygonF outline = layout_.toScreen.map(shape_.outline(cell));
            if (!outline.boundingRect().intersects(layout_.window)) {
                continue;
            }
            const QPointF centre = layout_.toScreen.map(shape_.centre(cell));
            const QColor colour = map_.colouring.colourOf(cell, theme_);
            if (tiled) {
                tile(cell, outline, centre, colour);
                continue;
            }
            fill(scaledAbout(outline, centre, scale), colour);
            if (!map_.emptyText.isEmpty() && map_.hits[cell] == 0) {
                fill(scaledAbout(outline, centre, scale * emptyScale), theme_.canvas);
            }
        }
        const QPolygonF half = scaledAbout(shape_.outline(0), shape_.centre(0), 0.5).translated(-shape_.centre(0));
        for (const Colouring::Between& between : map_.colouring.between) {
            fill(layout_.toScreen.map(half.translated(between.place)),
                 map_.colouring.colourOfValue(between.value, theme_));
        }
    }

    void pins() {
        constexpr qsizetype mostMoved = 40;
        QPolygonF places = layout_.toScreen.map(map_.pins);
        for (qsizetype pin = 1; pin < std::min(places.size(), mostMoved);
             ++pin) { // outwards in a spiral, until it hides no other
            const QPointF home = places[pin];
            const auto hides = [&](QPointF other) { return QLineF(other, places[pin]).length() < 16; };
            for (int step = 0; std::any_of(places.begin(), places.begin() + pin, hides); ++step) {
                const double turn = step / 2.0;
                places[pin] = home + (8 + turn) * QPointF(-std::sin(turn), std::cos(turn));
            }
        }
        painter_.setPen(QPen(withAlpha(theme_.ink, 0.7), 1.4));
        painter_.drawPolyline(map_.joinsPins ? places : QPolygonF());
        for (qsizetype stop = 0; stop < places.size(); ++stop) {
            const QRectF disc(places[stop] - QPointF(8, 8), QSizeF(16, 16));
            painter_.setPen(QPen(theme_.canvas, 1));
            painter_.setBrush(theme_.ink);
            painter_.drawEllipse(disc);
            drawLine(painter_, disc, QString::number(stop + 1), Theme::font(9, QFont::DemiBold), theme_.canvas,
                     Qt::AlignHCenter);
        }
    }

    void dots() {
        constexpr int shades = 6;
        std::array<QPolygonF, shades> byShade;
        for (const Dot& dot : map_.dots) {
            const QPointF place = layout_.toScreen.map(dot.place);
            if (layout_.window.contains(place)) {
                byShade[std::min(static_cast<int>(dot.weight * shades), shades - 1)] << place;
            }
        }
        painter_.setPen(Qt::NoPen);
        for (int shade = 0; shade < shades; ++shade) {
            const double radius = std::clamp(cellSize_ / 22, 0.7, 2.2) * (0.8 + 0.16 * shade);
            painter_.setBrush(withAlpha(theme_.ink, 0.12 + 0.11 * shade));
            for (const QPointF place : byShade[shade]) {
                painter_.drawEllipse(place, radius, radius);
            }
        }
    }

    void legend() {
        const Colouring& colouring = map_.colouring;
        QRectF box = layout_.legend;
        if (colouring.isCategorical()) {
            drawLegend(painter_, box, colouring.legend, theme_);
            return;
        }
        const bool hasEmpty = !map_.emptyText.isEmpty() && std::ranges::count(map_.hits, 0) > 0;
        if (layout_.legendBeside) {
            if (hasEmpty) {
                emptyKey(box.bottomLeft() + QPointF(3, -6), 9);
            }
            drawUprightColourBar(painter_, box, hasEmpty ? 14 : 0, colouring.title, colouring.scale, colouring.ramp,
                                 theme_);
            return;
        }
        if (const double keyWidth = textWidth(map_.emptyText, Theme::font(11)) + 32;
            hasEmpty && box.width() > keyWidth + 116) {
            box.setRight(box.right() - keyWidth);
            emptyKey({box.right() + 20, box.top() + 21}, 11);
        }
        drawColourBar(painter_, box, colouring.title, colouring.scale, colouring.ramp, theme_);
    }

private:
    void emptyKey(QPointF centre, int pixels) {
        const QPolygonF key = scaledAbout(shape_.outline(0).translated(centre - shape_.centre(0)), centre, pixels);
        fill(key, rampColour(map_.colouring.ramp, 0.4, theme_));
        fill(scaledAbout(key, centre, emptyScale), theme_.canvas);
        const QFont font = Theme::font(pixels);
        drawLine(painter_, {centre + QPointF(0.85 * pixels, -8), QSizeF(textWidth(map_.emptyText, font), 16)},
                 map_.emptyText, font, theme_.mutedInk);
    }

    void fill(const QPolygonF& corners, const QColor& colour) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawPolygon(corners);
    }

    void tile(Index cell, const QPolygonF& outline, QPointF centre, const QColor& colour) {
        QRectF box = outline.boundingRect().adjusted(1, 1, -1, -1);
        if (shape_.lattice().isRound()) {
            fill(scaledAbout(outline, centre, 0.96), colour);
            const bool isHub = shape_.lattice().topology == Topology::Hub && cell == 0;
            box.setSize(isHub ? box.size() * 0.6 : QSizeF(cellSize_, cellSize_) * 0.8);
            box.moveCenter(centre);
        } else {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(colour);
            painter_.drawRoundedRect(box, 3, 3);
        }
        if (!map_.bars.empty() && box.height() > 24) {
            const double length = (box.width() - 8) * map_.bars[cell] / longestBar_;
            painter_.fillRect(QRectF(box.left() + 4, box.bottom() - 5, length, 2), withAlpha(inkOn(colour), 0.55));
            box.setBottom(box.bottom() - 4);
        }
        drawTile(painter_, box, map_.tiles[cell], colour, theme_);
    }

    QPainter& painter_;
    const MapFigure& map_;
    const MapShape& shape_;
    const MapLayout& layout_;
    const Theme& theme_;
    double cellSize_;
    float longestBar_ = map_.bars.empty() ? 0 : std::ranges::max(map_.bars);
};

} // namespace

MapLayout MapFigure::layout(const QRectF& box, const Viewport& viewport) const {
    const QRectF bounds = shape->bounds();
    const auto legendRoom = [&](double width) {
        return legendGap + (colouring.isCategorical() ? legendHeight(colouring.legend, width, 3) : colourBarHeight);
    };
    const auto fitted = [&](const QRectF& room) {
        return bounds.size().scaled(room.size().expandedTo({1, 1}), Qt::KeepAspectRatio);
    };
    const QRectF above = box.adjusted(0, headingHeight, 0, -legendRoom(box.width()));
    const QRectF leftOfBar = box.adjusted(0, headingHeight, -legendGap - uprightColourBarWidth, 0);
    MapLayout layout{.legendBeside = !colouring.isCategorical() && tiles.empty() &&
                                     fitted(leftOfBar).width() > 1.17 * fitted(above).width()};
    QRectF room = layout.legendBeside ? leftOfBar : above;
    room.setHeight(std::max(room.height(), 1.0));
    QSizeF size = fitted(room);
    if (!tiles.empty() && !shape->lattice().isRound()) {
        size.setWidth(room.width());
    }

    if (!layout.legendBeside) { // maps side by side stay level, however long their legends are
        room.setHeight(std::max(size.height(), box.height() - headingHeight - legendGap - tallestLegend));
    }

    // The heading and the legend keep to the map, unless it is zoomed and so fills the box.
    layout.window = room;
    if (viewport.zoom == 1) {
        layout.window.setSize(size);
        layout.window.moveCenter(room.center());
    }
    const double width = std::max(layout.window.width(), std::min(room.width(), layout.legendBeside ? 170.0 : 280.0));
    const double left = room.center().x() - width / 2;
    layout.heading = {left, layout.window.top() - headingHeight, box.right() - left, headingHeight};
    layout.legend = {left, layout.window.bottom() + legendGap, width, legendRoom(box.width()) - legendGap};
    if (layout.legendBeside) {
        layout.legend = {layout.window.right() + legendGap, layout.window.top(), uprightColourBarWidth,
                         layout.window.height()};
    } else if (legendRoom(width) > legendRoom(box.width())) {
        layout.legend.setLeft(box.left());
        layout.legend.setRight(box.right());
    }

    const QPointF focus = bounds.center() + viewport.shift;
    layout.toScreen.translate(room.center().x(), room.center().y());
    layout.toScreen.scale(viewport.zoom * size.width() / bounds.width(),
                          viewport.zoom * size.height() / bounds.height());
    layout.toScreen.translate(-focus.x(), -focus.y());
    return layout;
}

void MapFigure::paint(QPainter& painter, const QRectF& box, const Theme& theme) const {
    paint(painter, layout(box, {}), {}, theme);
}

QRegion MapFigure::paint(QPainter& painter, const MapLayout& layout, const Viewport& viewport,
                         const Theme& theme) const {
    MapPainter map(painter, *this, layout, theme);
    paintHeading(painter, layout.heading, theme);
    map.legend();

    painter.save();
    if (viewport.zoom > 1) {
        painter.setClipRect(layout.window, Qt::IntersectClip);
    }
    map.cells();
    map.dots();
    if (!layout.isThumbnail() && !regionOfCell.empty()) {
        drawBorders(painter, shape->borders(regionOfCell, false), layout.toScreen, theme.ink, 1.1, theme);
    }
    drawBorders(painter, shape->bordersAround(marked), layout.toScreen, theme.accent, 2, theme);
    QRegion labelled = drawMapLabels(painter, placeLabels(layout), theme);
    map.pins();
    painter.restore();
    return labelled;
}

std::vector<PlacedLabel> MapFigure::placeLabels(const MapLayout& layout) const {
    if (layout.isThumbnail()) {
        return {};
    }
    return placeMapLabels(*shape, layout.toScreen, layout.window,
                          std::span(regions).first(namesRegions ? regions.size() : 0), labels, landmarks);
}

Numbers MapFigure::numbers() const {
    const Lattice& lattice = shape->lattice();
    Numbers table{.columns = {"row", "col", "members", "colouring", "value", "content", "region"}};
    std::vector<QString> content(lattice.size());
    std::ranges::transform(tiles, content.begin(), tileText);
    for (const CellLabel& label : labels) {
        content[label.cell] = label.text;
    }
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        table.rows.push_back({lattice.rowOf(cell), lattice.colOf(cell), static_cast<qlonglong>(hits[cell]),
                              colouring.title,
                              colouring.isCategorical() ? colouring.textOf(cell) : QVariant(colouring.values[cell]),
                              content[cell], regions.empty() ? QString() : regions[regionOfCell[cell]].name});
    }
    return table;
}

void drawBorders(QPainter& painter, QList<QLineF> borders, const QTransform& toScreen, const QColor& colour,
                 double width, const Theme& theme) {
    for (QLineF& line : borders) {
        line = toScreen.map(line);
    }
    painter.setPen(QPen(theme.canvas, width + 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(borders);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(borders);
}

} // namespace hazemap
