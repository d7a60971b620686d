#pragma once

#include "ui/figures/figure.h"

#include <QImage>

namespace hazemap {

inline constexpr QSize defaultImageSize(1920, 1080);
inline constexpr int smallestImageSide = 200;
inline constexpr int largestImageSide = 12000;

// Each paints on white. `size` is in pixels, and text grows with it, so that a larger image is a sharper one.

QImage renderImage(const Figure& figure, QSize size);
/// What `renderImage` would give at `size`, shrunk to `pixels`.
QImage renderPreview(const Figure& figure, QSize size, QSize pixels);
QByteArray renderSvg(const Figure& figure, QSize size);

/// PNG, SVG, PDF, or the figure's numbers as CSV, by the extension of `path`. Throws UserError.
QByteArray figureBytes(const Figure& figure, const QString& path, QSize size);
void saveFigure(const Figure& figure, const QString& path, QSize size = defaultImageSize);

} // namespace hazemap
