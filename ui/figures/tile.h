#pragma once

#include "core/data/index.h"
#include "core/data/matrix.h"
#include "ui/figures/theme.h"

#include <QPainter>

#include <variant>

namespace hazemap {

/// A symbol in a drawn sequence.
struct Step {
    QString name;
    QColor colour;
};
using Steps = std::vector<Step>;

/// The chances of going from some symbols, a row each, to others.
struct Transitions {
    Steps from;
    Steps to;
    Matrix<float> shades;  ///< From 0 to 1.
    QStringList commonest; ///< In words.
};

/// What a cell shows when it is large enough: words by rank, a transition matrix, or sequences by rank.
using Tile = std::variant<QStringList, Transitions, std::vector<Steps>>;

void drawTile(QPainter& painter, const QRectF& box, const Tile& tile, const QColor& background, const Theme& theme);
QString tileText(const Tile& tile);

/// One row of coloured blocks. With `named`, the first block of each run carries its name if all of them fit.
void drawSteps(QPainter& painter, const QRectF& box, const Steps& steps, bool named, const Theme& theme);
QString stepsText(const Steps& steps);

} // namespace hazemap
