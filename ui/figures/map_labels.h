#pragma once

#include "ui/figures/map_shape.h"
#include "ui/figures/theme.h"

#include <QPainter>

namespace hazemap {

struct CellLabel {
    Index cell = 0;
    QString text;
    bool namesMember = false;
};

struct RegionLabel {
    QString name;
    QString figure;           ///< Its share, or whatever else the caption says.
    std::vector<Index> cells; ///< Where the label may stand, best first.
};

struct PlacedLabel {
    QRectF box;
    QStringList lines;
    QFont font;
    QString share;        ///< Only a region has one.
    Index home = noIndex; ///< The cell of the member that it names, if it names one.
};

/// The first `landmarks` labels, the regions' names, then as many labels as there is room for. None overlaps or
/// leaves `window`.
std::vector<PlacedLabel> placeMapLabels(const MapShape& shape, const QTransform& toScreen, const QRectF& window,
                                        std::span<const RegionLabel> regions, std::span<const CellLabel> labels,
                                        std::size_t landmarks);

/// Returns the area that they cover.
QRegion drawMapLabels(QPainter& painter, std::span<const PlacedLabel> labels, const Theme& theme);

} // namespace hazemap
