#pragma once

#include <QPainter>

namespace hazemap {

// Numbers for display, in the user's locale.
QString countText(std::size_t count);
/// Rounded to about `digits` significant digits, but never within the whole part.
QString numberText(double value, int digits = 3);
QString decimalText(double value, int decimals);

/// "45 s", "3.5 min", "2 h", "6 d".
QString secondsText(double seconds);

/// For tooltips and other places that would take a user's text for markup.
QString asRichText(const QString& plain);

/// One line, shortened with an ellipsis where `box` is too narrow.
void drawLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignLeft);

/// The same, centred and running upwards.
void drawUprightLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                     const QColor& colour);
double textWidth(const QString& text, const QFont& font);

} // namespace hazemap
