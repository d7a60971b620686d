#pragma once

#include "ui/figures/map_marks.h"
#include "ui/panels/figure_view.h"

namespace hazemap {

/// A map to hover, click, lasso, zoom and pan. It only asks for a selection; the document decides.
class MapView : public FigureView {
    Q_OBJECT
public:
    using FigureView::FigureView;

    /// Takes only a MapFigure.
    void setFigure(FigurePointer figure) override;
    void setMarks(MapMarks marks);
    void zoomBy(double factor);
    void resetZoom();

    const MapFigure& map() const { return static_cast<const MapFigure&>(*figure()); }
    MapLayout mapLayout() const { return map().layout(figureBox(), viewport_); }
    QPoint centreOf(Index cell) const;

Q_SIGNALS:
    /// With `extend`, the cells join the selection, or leave it if they are all in it.
    void cellsPicked(const std::vector<hazemap::Index>& cells, bool extend);
    void regionPicked(hazemap::Index region);

protected:
    Painting painting() const override;
    void paintOverlay(QPainter& painter, const Theme& theme) const override;
    QString tooltipAt(QPoint position) const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Drag { None, Pressed, Pan, Lasso };

    Index cellAt(QPointF position) const;
    void zoomAbout(QPointF position, double factor);
    void setViewport(Viewport viewport);
    void pick(std::span<const Index> shown, bool extend);
    void pickRegionOf(Index cell);

    Viewport viewport_;
    MapMarks marks_;
    Index hovered_ = noIndex;
    Index cursor_ = noIndex; ///< Where the arrow keys start.
    Drag drag_ = Drag::None;
    QPolygonF trail_;
    mutable std::vector<PlacedLabel> labels_; ///< Placed when the pointer first needs them.
    mutable std::optional<QTransform> labelsPlacedBy_;
};

} // namespace hazemap
