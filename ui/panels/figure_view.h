#pragma once

#include "ui/figures/figure.h"

#include <QWidget>

namespace hazemap {

/// Shows a figure. Its picture is kept, so that overlays and repaints cost nothing.
class FigureView : public QWidget {
    Q_OBJECT
public:
    explicit FigureView(QWidget* parent = nullptr);

    virtual void setFigure(FigurePointer figure);
    const FigurePointer& figure() const { return figure_; }

Q_SIGNALS:
    void exportRequested(const hazemap::FigurePointer& figure);
    void copyRequested(const hazemap::FigurePointer& figure);

protected:
    QRectF figureBox() const;
    void invalidate();
    virtual void paintFigure(QPainter& painter, const Theme& theme);
    virtual void paintOverlay(QPainter& /*painter*/, const Theme& /*theme*/) const {}
    /// Plain text.
    virtual QString tooltipAt(QPoint position) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    FigurePointer figure_;
    QImage picture_;
    bool pictureIsCurrent_ = false;
};

} // namespace hazemap
