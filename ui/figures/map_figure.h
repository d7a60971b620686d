#pragma once

#include "core/data/groups.h"
#include "ui/figures/colouring.h"
#include "ui/figures/figure.h"
#include "ui/figures/map_labels.h"
#include "ui/figures/map_shape.h"
#include "ui/figures/tile.h"

namespace hazemap {

/// The part of a map that is in view.
struct Viewport {
    double zoom = 1;
    QPointF shift; ///< Of the view's centre from the map's, in lattice units.

    bool operator==(const Viewport&) const = default;
};

struct MapLayout {
    QRectF heading;
    QRectF window; ///< The map is clipped to this when zoomed.
    QRectF legend;
    bool legendBeside = false; ///< An upright colour bar, where that leaves the map much more room.
    QTransform toScreen;

    /// Then it has room for its colours only.
    bool isThumbnail() const { return window.width() <= 190; }
};

struct Dot {
    QPointF place;
    float weight = 1; ///< From 0 to 1.
};

/// Any lattice with coloured cells: a SOM, the GTM's points, or its aspects with their tiles.
struct MapFigure : Figure {
    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const override;
    /// Returns the area under labels.
    QRegion paint(QPainter& painter, const MapLayout& layout, const Viewport& viewport, const Theme& theme) const;
    MapLayout layout(const QRectF& box, const Viewport& viewport) const;
    std::vector<PlacedLabel> placeLabels(const MapLayout& layout) const;
    Numbers numbers() const override;

    std::shared_ptr<const MapShape> shape;
    Colouring colouring;
    std::vector<float> hits;
    QString emptyText; ///< The legend's name for cells without hits; when empty, they are drawn like any other.

    std::vector<CellLabel> labels; ///< Most important first.
    std::size_t landmarks = 0;     ///< So many labels are placed even before the regions' names.
    std::vector<Dot> dots;
    QPolygonF pins; ///< Numbered places, in lattice units.
    bool joinsPins = false;
    std::vector<Tile> tiles;   ///< Per cell, or empty. A tiled sheet widens to fill its box.
    std::vector<float> bars;   ///< Per tile: an amount to draw along its foot; or empty.
    Groups cellsOfTile;        ///< The cells of the underlying map that each tile stands for; or empty.
    std::vector<Index> marked; ///< Cells to ring, such as a profile's own.

    std::vector<Index> regionOfCell;
    std::vector<RegionLabel> regions;
    bool namesRegions = true; ///< False where their names would hide what matters.
};

/// A line of `colour` with a rim of canvas, so that it shows on any cell.
void drawBorders(QPainter& painter, QList<QLineF> borders, const QTransform& toScreen, const QColor& colour,
                 double width, const Theme& theme);

} // namespace hazemap
