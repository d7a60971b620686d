#pragma once

#include "ui/figures/map_figure.h"

namespace hazemap {

/// What the window draws over a map, as ascending cells of the underlying map (not tiles).
struct MapMarks {
    std::vector<Index> selected;
    std::vector<Index> baseline; ///< The selection that is kept for comparison.
    std::vector<Index> found;    ///< Search hits; every other cell is dimmed while `searching`.
    bool searching = false;

    bool operator==(const MapMarks&) const = default;
};

/// Whether a cell or tile of the figure shows any of the underlying map's ascending `cells`.
bool showsAny(const MapFigure& map, Index shown, std::span<const Index> cells);

/// `labelled` is the area under the map's labels.
void drawMarks(QPainter& painter, const MapFigure& map, const MapLayout& layout, const MapMarks& marks,
               const QRegion& labelled, const Theme& theme);

} // namespace hazemap
