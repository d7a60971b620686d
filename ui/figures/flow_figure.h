#pragma once

#include "core/explore/flow.h"
#include "ui/figures/figure.h"
#include "ui/figures/tile.h"

namespace hazemap {

/// Columns of bars with ribbons between them, each as thick as its count. Its parts are the nodes, column by column.
struct FlowFigure : Figure {
    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const override;
    Numbers numbers() const override;
    int partAt(QPointF point, const QRectF& box) const override;

    Flow flow;
    QStringList headings;     ///< Per column.
    std::vector<Steps> nodes; ///< Per column, how its nodes look.

private:
    std::vector<std::vector<QRectF>> layout(const QRectF& box) const;
    void paintRibbons(QPainter& painter, std::size_t column, std::span<const QRectF> from,
                      std::span<const QRectF> to) const;
};

} // namespace hazemap
