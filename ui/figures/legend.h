#pragma once

#include "ui/figures/colours.h"
#include "ui/figures/scale.h"

#include <QPainter>

namespace hazemap {

struct LegendEntry {
    enum class Mark { Swatch, Line };

    QString text;
    QColor colour; ///< For a line, as `lineColour` takes it.
    Mark mark = Mark::Swatch;
    Qt::PenStyle dashes = Qt::SolidLine;
};

/// Entries flow over at most `maxLines` lines; those that find no room are counted at the end.
double legendHeight(std::span<const LegendEntry> entries, double width, int maxLines);
void drawLegend(QPainter& painter, const QRectF& box, std::span<const LegendEntry> entries, const Theme& theme);

inline constexpr double colourBarHeight = 42;
void drawColourBar(QPainter& painter, const QRectF& box, const QString& title, const Scale& scale, Ramp ramp,
                   const Theme& theme);

inline constexpr double uprightColourBarWidth = 52;
/// The bar leaves `footroom` free at the bottom of `box`; its title may use all of the height.
void drawUprightColourBar(QPainter& painter, const QRectF& box, double footroom, const QString& title,
                          const Scale& scale, Ramp ramp, const Theme& theme);

} // namespace hazemap
