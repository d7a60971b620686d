#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/legend.h"

#include <optional>

namespace hazemap {

struct ChartLine {
    QString name;  ///< Lines without one stay out of the legend.
    QColor colour; ///< Invalid for the theme's muted ink, which marks a baseline.
    Qt::PenStyle dashes = Qt::SolidLine;
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> low; ///< With `high`, a band around the line; or empty.
    std::vector<float> high;
    bool markPoints = false;
};

struct ChartAxis {
    QString title;
    Scale::Shape shape = Scale::Shape::Linear;
    Scale::Unit unit = Scale::Unit::Plain;
    std::vector<float> include; ///< Values to cover besides the data, such as zero or the last epoch.
};

/// Lines over two axes. The only user of Qt Charts.
struct ChartFigure : Figure {
    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const override;
    Numbers numbers() const override;
    bool needsGuiThread() const override { return true; }

    ChartAxis x;
    ChartAxis y;
    std::vector<ChartLine> lines;
    std::optional<double> cursor; ///< A vertical line at this x.
    bool showLegend = true;

    std::vector<LegendEntry> legend() const;
};

} // namespace hazemap
