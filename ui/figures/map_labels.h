#pragma once

#include "ui/figures/map_shape.h"
#include "ui/figures/theme.h"

#include <QPainter>

namespace hazemap {

struct CellLabel {
    Index cell = 0;
    QString text;
};

struct RegionLabel {
    QString name;
    double share = 0;
    std::vector<Index> cells; ///< Where the label may stand, best first.
};

/// Draws the first `landmarks` labels, the regions' names, then as many labels as there is room for. None overlaps or
/// leaves `window`.
/// Returns the area that they cover.
QRegion drawMapLabels(QPainter& painter, const MapShape& shape, const QTransform& toScreen, const QRectF& window,
                      std::span<const RegionLabel> regions, std::span<const CellLabel> labels, std::size_t landmarks,
                      const Theme& theme);

} // namespace hazemap
