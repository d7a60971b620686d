#pragma once

#include "ui/document/document.h"
#include "ui/figures/chart_figure.h"
#include "ui/panels/figure_view.h"
#include "ui/panels/scrubber.h"

#include <QComboBox>

namespace hazemap {

/// The live learning curves, their shared legend, and the timeline.
class CurvesPanel : public QWidget {
    Q_OBJECT
public:
    explicit CurvesPanel(Document& document, QWidget* parent = nullptr);

    /// Each with its own legend, for export.
    std::vector<FigurePointer> charts() const;
    QSize sizeHint() const override { return {600, 172}; }

Q_SIGNALS:
    void exportRequested(const hazemap::FigurePointer& figure);
    void copyRequested(const hazemap::FigurePointer& figure);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showTimeline();
    void fitLegend();
    void offerComponents(const Project& project);

    Document& document_;
    std::vector<ChartFigure> charts_;
    std::vector<LegendEntry> legend_;
    std::array<FigureView*, 4> views_{};
    QWidget* legendRoom_ = new QWidget;
    Scrubber* timeline_;
    QComboBox* component_ = new QComboBox;
    QTimer due_;
};

} // namespace hazemap
