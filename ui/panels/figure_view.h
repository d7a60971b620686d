#pragma once

#include "ui/document/job.h"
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
    void partClicked(int part);

protected:
    /// How to paint the figure as it is now. It refers to no widget, so any thread may run it.
    struct Painting {
        std::function<void(QPainter&, const Theme&)> paint;
        bool isSlow = false; ///< Then it runs in the background, and the last picture shows meanwhile.
    };

    QRectF figureBox() const;
    void invalidate();
    virtual Painting painting() const;
    virtual void paintOverlay(QPainter& /*painter*/, const Theme& /*theme*/) const {}
    /// Plain text.
    virtual QString tooltipAt(QPoint position) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void renewPicture();

    FigurePointer figure_;
    QImage picture_;
    QSize requestedPixels_; ///< Invalid when the picture must be renewed.
    Job drawing_;
};

} // namespace hazemap
