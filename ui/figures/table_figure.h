#pragma once

#include "ui/figures/figure.h"

namespace hazemap {

/// A small table set as in a paper: names on the left, and three rules.
struct TableFigure : Figure {
    struct Row {
        QStringList cells;
        bool muted = false;
    };

    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const override;
    Numbers numbers() const override;

    QStringList header;
    std::vector<Row> rows; ///< Each as long as the header.
};

} // namespace hazemap
