#pragma once

#include "ui/figures/figure.h"

namespace hazemap {

/// A bar per step for each of a few groups, with what was lost since the step before. Its parts are the steps.
struct FunnelFigure : Figure {
    struct Group {
        QString name;
        double size = 0;
        std::vector<double> reached; ///< Per step.
        std::vector<double> medianSeconds;
        QStringList notes; ///< Per step: the loss and the time, in words.
    };

    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const override;
    Numbers numbers() const override;
    int partAt(QPointF point, const QRectF& box) const override;

    QStringList steps;
    std::vector<Group> groups;
    int marked = -1; ///< The step whose loss is in focus.

private:
    QRectF rowOf(int step, const QRectF& box) const;
};

} // namespace hazemap
