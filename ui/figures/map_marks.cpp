#include "ui/figures/map_marks.h"

#include <QPainterPath>

namespace hazemap {
namespace {

std::vector<Index> showing(const MapFigure& map, std::span<const Index> cells) {
    std::vector<Index> shown;
    for (Index tile = 0; tile < map.shape->lattice().size(); ++tile) {
        if (showsAny(map, tile, cells)) {
            shown.push_back(tile);
        }
    }
    return shown;
}

void veilAllBut(QPainter& painter, const MapShape& shape, const QTransform& toScreen, std::span<const Index> cells,
                const QColor& veil) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // quicker, and neighbours then leave no seam
    painter.setPen(Qt::NoPen);
    painter.setBrush(veil);
    for (Index cell = 0; cell < shape.lattice().size(); ++cell) {
        if (!std::ranges::binary_search(cells, cell)) {
            painter.drawPolygon(toScreen.map(shape.outline(cell)));
        }
    }
    painter.restore();
}

} // namespace

bool showsAny(const MapFigure& map, Index shown, std::span<const Index> cells) {
    const auto isWanted = [cells](Index cell) { return std::ranges::binary_search(cells, cell); };
    return map.cellsOfTile.size() == 0 ? isWanted(shown) : std::ranges::any_of(map.cellsOfTile[shown], isWanted);
}

void drawMarks(QPainter& painter, const MapFigure& map, const MapLayout& layout, const MapMarks& marks,
               const QRegion& labelled, const Theme& theme) {
    const MapShape& shape = *map.shape;
    const auto ring = [&](const std::vector<Index>& cells, const QColor& colour, double width) {
        if (!cells.empty()) {
            drawBorders(painter, shape.bordersAround(cells), layout.toScreen, colour, width, theme);
        }
    };
    // Long outlines pass behind labels; a single cell must show whole.
    const QRegion window(layout.window.adjusted(-3, -3, 3, 3).toAlignedRect());
    painter.setClipRegion(marks.searching || marks.selected.size() != 1 ? window - labelled : window);
    const std::vector<Index> baseline = showing(map, marks.baseline);
    const std::vector<Index> selected = showing(map, marks.selected);
    if (marks.searching) {
        const std::vector<Index> found = showing(map, marks.found);
        veilAllBut(painter, shape, layout.toScreen, found, withAlpha(theme.canvas, 0.65));
        ring(found, theme.highlight, 1.4);
    } else if (marks.selected.size() > 1) { // an outline alone gets lost among strong colours
        std::vector<Index> both;
        std::ranges::set_union(selected, baseline, std::back_inserter(both));
        veilAllBut(painter, shape, layout.toScreen, both, withAlpha(theme.canvas, 0.42));
    }
    ring(baseline, theme.accent, 2.2);
    ring(selected, theme.highlight, 2.4);
    painter.setClipping(false);
    if (marks.searching) { // only hits have labels, and a label may cover its cell
        QPainterPath boxes;
        boxes.addRegion(labelled);
        painter.strokePath(boxes.simplified(), QPen(theme.highlight, 1.2));
    }
}

} // namespace hazemap
