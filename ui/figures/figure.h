#pragma once

#include "ui/figures/theme.h"

#include <QPainter>
#include <QVariant>

#include <memory>
#include <vector>

namespace hazemap {

/// What a figure shows, as rows of texts and numbers.
struct Numbers {
    QStringList columns;
    std::vector<QVariantList> rows;
};

/// A picture as a plain value. The screen and every export paint it with the same code.
struct Figure {
    virtual ~Figure() = default;

    virtual void paint(QPainter& painter, const QRectF& box, const Theme& theme) const = 0;
    virtual Numbers numbers() const = 0;
    virtual bool needsGuiThread() const { return false; }
    /// The number of the part that a click at `point` means, when painted in `box`; −1 for none.
    virtual int partAt(QPointF /*point*/, const QRectF& /*box*/) const { return -1; }

    QString title;
    QString subtitle;
    QString howToRead; ///< One sentence.

protected:
    static constexpr double headingHeight = 24;
    /// The title, with the subtitle after it, in the top `headingHeight` of `box`.
    void paintHeading(QPainter& painter, const QRectF& box, const Theme& theme) const;
};

using FigurePointer = std::shared_ptr<const Figure>;

/// Figures in a grid under a title, with their `howToRead` as a caption: the form in which they are exported.
struct Page : Figure {
    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const override;
    /// The panels' rows one after another; with several panels, a first column names the panel.
    Numbers numbers() const override;
    bool needsGuiThread() const override { return std::ranges::any_of(panels, &Figure::needsGuiThread); }

    std::vector<FigurePointer> panels;
    int columns = 0; ///< 0 puts all panels in one row.
};

} // namespace hazemap
