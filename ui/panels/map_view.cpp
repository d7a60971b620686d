#include "ui/panels/map_view.h"

#include "ui/figures/text.h"

#include <QApplication>
#include <QKeyEvent>

#include <cmath>

namespace hazemap {
namespace {

constexpr double zoomStep = 1.25;

QPointF directionOf(int key) {
    switch (key) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace

void MapView::setFigure(FigurePointer figure) {
    const auto* next = static_cast<const MapFigure*>(figure.get());
    if (next == nullptr || !this->figure() || next->shape->lattice() != map().shape->lattice() ||
        next->title != map().title) {
        viewport_ = {};
        marks_ = {};
        hovered_ = cursor_ = noIndex;
        drag_ = Drag::None;
    }
    labelsPlacedBy_.reset();
    setEnabled(next != nullptr);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    FigureView::setFigure(std::move(figure));
}

void MapView::setMarks(MapMarks marks) {
    if (marks != marks_) {
        marks_ = std::move(marks);
        invalidate();
    }
}

QPoint MapView::centreOf(Index cell) const {
    return mapLayout().toScreen.map(map().shape->centre(cell)).toPoint();
}

Index MapView::cellAt(QPointF position) const {
    const MapLayout layout = mapLayout();
    if (labelsPlacedBy_ != layout.toScreen) {
        labels_ = map().placeLabels(layout);
        labelsPlacedBy_ = layout.toScreen;
    }
    // A title is wider than its cell, and whoever points at it means that title.
    for (const PlacedLabel& label : labels_) {
        if (label.home != noIndex && label.box.contains(position)) {
            return label.home;
        }
    }
    return layout.window.contains(position) ? map().shape->cellAt(layout.toScreen.inverted().map(position)) : noIndex;
}

void MapView::pick(std::span<const Index> shown, bool extend) {
    std::vector<Index> cells;
    for (const Index tile : shown) {
        const auto behind = map().cellsOfTile.size() == 0 ? std::span(&tile, 1) : map().cellsOfTile[tile];
        cells.insert(cells.end(), behind.begin(), behind.end());
        cursor_ = tile;
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    Q_EMIT cellsPicked(cells, extend);
}

FigureView::Painting MapView::painting() const {
    // Two maps of more cells than this would hold up the window for over 50 ms.
    constexpr Index mostQuickCells = 1000;
    const auto paint = [shown = std::static_pointer_cast<const MapFigure>(figure()), layout = mapLayout(),
                        viewport = viewport_, marks = marks_](QPainter& painter, const Theme& theme) {
        const QRegion labelled = shown->paint(painter, layout, viewport, theme);
        drawMarks(painter, *shown, layout, marks, labelled, theme);
    };
    return {paint, map().shape->lattice().size() > mostQuickCells};
}

void MapView::paintOverlay(QPainter& painter, const Theme& theme) const {
    if (hovered_ != noIndex && (marks_.selected.size() != 1 || !showsAny(map(), hovered_, marks_.selected))) {
        const MapLayout layout = mapLayout();
        painter.setClipRect(layout.window.adjusted(-3, -3, 3, 3));
        drawBorders(painter, map().shape->bordersAround(std::span(&hovered_, 1)), layout.toScreen, theme.ink, 1.2,
                    theme);
        painter.setClipping(false);
    }
    if (drag_ == Drag::Lasso) {
        painter.setPen(QPen(theme.highlight, 1.5, Qt::DashLine));
        painter.setBrush(withAlpha(theme.highlight, 0.1));
        painter.drawPolygon(trail_, Qt::WindingFill);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(theme.accent, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
    }
}

QString MapView::tooltipAt(QPoint position) const {
    const Index cell = cellAt(position);
    if (cell == noIndex) {
        return map().howToRead;
    }
    const Lattice& lattice = map().shape->lattice();
    QStringList lines{tr("Row %1, column %2").arg(lattice.rowOf(cell)).arg(lattice.colOf(cell)),
                      tr("Members: %1").arg(countText(static_cast<std::size_t>(map().hits[cell])))};
    if (const auto label = std::ranges::find(map().labels, cell, &CellLabel::cell); label != map().labels.end()) {
        lines << label->text;
    }
    if (const QString value = map().colouring.textOf(cell); !value.isEmpty()) {
        lines << tr("%1: %2").arg(map().colouring.title, value);
    }
    if (!map().tiles.empty()) {
        lines << tileText(map().tiles[cell]);
    }
    if (!map().regions.empty()) {
        lines << tr("Region: %1").arg(map().regions[map().regionOfCell[cell]].name);
    }
    return lines.join(u'\n').trimmed();
}

void MapView::setViewport(Viewport viewport) {
    const QRectF bounds = map().shape->bounds();
    viewport.zoom = std::clamp(viewport.zoom, 1.0, std::max(std::max(bounds.width(), bounds.height()) / 3, 2.0));
    if (viewport.zoom < 1.01) {
        viewport.zoom = 1;
    }
    const QSizeF reach = bounds.size() * (1 - 1 / viewport.zoom) / 2;
    viewport.shift = {std::clamp(viewport.shift.x(), -reach.width(), reach.width()),
                      std::clamp(viewport.shift.y(), -reach.height(), reach.height())};
    if (viewport != viewport_) {
        viewport_ = viewport;
        invalidate();
    }
}

void MapView::zoomAbout(QPointF position, double factor) {
    const QPointF anchor = mapLayout().toScreen.inverted().map(position);
    setViewport({viewport_.zoom * factor, viewport_.shift});
    setViewport({viewport_.zoom, viewport_.shift + anchor - mapLayout().toScreen.inverted().map(position)});
}

void MapView::zoomBy(double factor) {
    if (figure()) {
        zoomAbout(cursor_ == noIndex ? rect().center() : centreOf(cursor_), factor);
    }
}

void MapView::resetZoom() {
    viewport_ = {};
    invalidate();
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        drag_ = Drag::Pressed;
        trail_ = QPolygonF({event->position()});
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (drag_ == Drag::Pressed && (position - trail_.first()).manhattanLength() >= QApplication::startDragDistance()) {
        // A map that is wholly in view has nowhere to pan to, so there a plain drag lassoes too.
        drag_ = viewport_.zoom == 1 || event->modifiers() != Qt::NoModifier ? Drag::Lasso : Drag::Pan;
    }
    if (drag_ == Drag::Pan) {
        const QTransform toLattice = mapLayout().toScreen.inverted();
        setViewport({viewport_.zoom, viewport_.shift + toLattice.map(trail_.last()) - toLattice.map(position)});
    }
    if (drag_ == Drag::Pan || drag_ == Drag::Lasso) {
        trail_ << position;
    }
    const Index hovered = drag_ == Drag::None ? cellAt(position) : noIndex;
    if (hovered != hovered_ || drag_ == Drag::Lasso) {
        hovered_ = hovered;
        update();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const bool extend = event->modifiers().testFlag(Qt::ControlModifier);
    const Drag ended = std::exchange(drag_, Drag::None);
    if (ended == Drag::Pressed) {
        const Index cell = cellAt(event->position());
        pick(std::span(&cell, cell == noIndex ? 0 : 1), extend);
    } else if (ended == Drag::Lasso) {
        pick(map().shape->cellsWithin(mapLayout().toScreen.inverted().map(trail_)), extend);
    }
    update();
}

void MapView::pickRegionOf(Index cell) {
    if (cell != noIndex && !map().regionOfCell.empty()) {
        Q_EMIT regionPicked(map().regionOfCell[cell]);
    }
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    pickRegionOf(cellAt(event->position()));
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
}

void MapView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        pickRegionOf(cursor_);
        return;
    }
    const QPointF direction = directionOf(event->key());
    if (direction.isNull()) {
        FigureView::keyPressEvent(event);
        return;
    }
    const Lattice& lattice = map().shape->lattice();
    const Index next = cursor_ == noIndex ? lattice.cellOf(lattice.rows / 2, lattice.cols / 2)
                                          : map().shape->neighbourTowards(cursor_, direction);
    if (!mapLayout().window.contains(centreOf(next))) {
        setViewport({viewport_.zoom, map().shape->centre(next) - map().shape->bounds().center()});
    }
    pick(std::span(&next, 1), event->modifiers().testFlag(Qt::ShiftModifier));
}

void MapView::leaveEvent(QEvent* /*event*/) {
    hovered_ = noIndex;
    update();
}

} // namespace hazemap
