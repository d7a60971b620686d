#pragma once

#include "core/scene/trend.h"
#include "ui/figures/figure.h"
#include "ui/figures/legend.h"

namespace hazemap {

/// A stacked bar per day or week, and under them the conversion where there is a goal.
struct TrendFigure : Figure {
    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const override;
    Numbers numbers() const override;

    Trend trend;
    std::vector<LegendEntry> regions;
    QString conversionTitle;

private:
    /// The stretch of `area` that a period takes.
    QRectF slotOf(std::size_t period, const QRectF& area) const;
    void paintConversion(QPainter& painter, const QRectF& area, const Theme& theme) const;
};

} // namespace hazemap
