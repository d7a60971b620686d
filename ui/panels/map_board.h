#pragma once

#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/panels/map_view.h"
#include "ui/plots/board.h"

#include <QGridLayout>
#include <QLabel>
#include <QTabBar>

namespace hazemap {

/// The middle of the window: the maps in view, a tab per arrangement, and how to read them.
class MapBoard : public QWidget {
    Q_OBJECT
public:
    explicit MapBoard(Document& document, QWidget* parent = nullptr);

    /// Puts a bar between the tabs and the maps.
    void addBar(QWidget* bar);
    FigureView& chartView() const { return *chart_; }
    const Board& board() const { return board_; }
    /// The views of `board().slots`.
    std::span<MapView* const> views() const { return std::span(views_).first(board_.slots.size()); }
    void zoomBy(double factor);
    void resetZoom();

Q_SIGNALS:
    void exportRequested(const hazemap::FigurePointer& figure);
    void copyRequested(const hazemap::FigurePointer& figure);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void reset();
    void rebuild();
    void present(Board board);
    void showMarks();
    void addView();
    void pick(std::size_t panel, const std::vector<Index>& cells, bool extend);
    void pickRegion(std::size_t panel, Index region);

    Document& document_;
    Board board_;
    std::vector<MapView*> views_;
    FigureView* chart_ = new FigureView(this);
    QTabBar* arrangements_ = new QTabBar;
    QGridLayout* grid_ = new QGridLayout;
    QLabel* placeholder_;
    QLabel* howToRead_;
    Job building_;
};

} // namespace hazemap
