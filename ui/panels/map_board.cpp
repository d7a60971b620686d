#include "ui/panels/map_board.h"

#include "core/project/training_run.h"
#include "ui/panels/style.h"

namespace hazemap {

MapBoard::MapBoard(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), placeholder_(makeLabel({}, "muted")), howToRead_(makeLabel({}, "note")) {
    arrangements_->setExpanding(false);
    arrangements_->setAccessibleName(tr("Views"));
    placeholder_->setAlignment(Qt::AlignCenter);
    howToRead_->setContentsMargins(10, 0, 10, 0);
    // Always two lines, so that the maps keep their size whatever it says.
    howToRead_->setFixedHeight(2 * QFontMetrics(Theme::font(11)).lineSpacing() + 2);
    howToRead_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    grid_->setSpacing(0);

    auto* tabRow = new QHBoxLayout;
    tabRow->setContentsMargins(8, 0, 0, 0);
    tabRow->addWidget(arrangements_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(2);
    layout->addLayout(tabRow);
    layout->addLayout(grid_, 1);
    layout->addWidget(placeholder_, 1);
    layout->addWidget(howToRead_);

    connect(arrangements_, &QTabBar::currentChanged, this, [this](int tab) {
        document_.changeView(
            [&](ViewOptions& view) { view.arrangement = arrangements_->tabData(tab).value<Arrangement>(); });
    });
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chart_->hide();
    connect(chart_, &FigureView::exportRequested, this, &MapBoard::exportRequested);
    connect(chart_, &FigureView::copyRequested, this, &MapBoard::copyRequested);
    connect(chart_, &FigureView::partClicked, this, [this](int part) {
        if (const auto open = board_.chart.open) {
            document_.changeFocus([&](Focus& focus) { open(focus, part); });
        }
    });
    connect(&document_, &Document::replaced, this, &MapBoard::reset);
    connect(&document_, &Document::focusChanged, this, &MapBoard::showMarks);
    for (const auto changed : {&Document::sceneChanged, &Document::focusChanged, &Document::viewChanged}) {
        connect(&document_, changed, this, &MapBoard::rebuild);
    }
    connect(&building_, &Job::failed, &document_, &Document::failed);
}

void MapBoard::addBar(QWidget* bar) {
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, bar);
}

void MapBoard::reset() {
    building_.cancel();
    present({});
    const QSignalBlocker quiet(arrangements_);
    while (arrangements_->count() > 0) {
        arrangements_->removeTab(0);
    }
    if (document_.isOpen()) {
        for (const auto& [arrangement, name] : arrangementOffers(document_.project())) {
            arrangements_->setTabData(arrangements_->addTab(name), QVariant::fromValue(arrangement));
        }
    }
    arrangements_->setVisible(arrangements_->count() > 1);
    arrangements_->updateGeometry(); // a hidden tab bar does not do so itself
}

void MapBoard::rebuild() {
    if (document_.isOpen()) {
        building_.request([scene = document_.scene(), view = document_.view(), focus = document_.focus()](
                              const std::stop_token&) { return makeBoard(*scene, view, focus); },
                          [this](Board board) { present(std::move(board)); });
    }
}

void MapBoard::present(Board board) {
    const bool rearranged = board.slots.size() != board_.slots.size() || board.columns != board_.columns ||
                            !board.chart.figure != !board_.chart.figure;
    board_ = std::move(board);
    while (views_.size() < board_.slots.size()) {
        addView();
    }
    for (int index = 0; index < std::ssize(views_); ++index) {
        const bool used = index < std::ssize(board_.slots);
        views_[index]->setFigure(used ? board_.slots[index].figure : nullptr);
        if (rearranged) {
            grid_->removeWidget(views_[index]);
            if (used) {
                grid_->addWidget(views_[index], index / board_.columns, index % board_.columns);
            }
            views_[index]->setVisible(used && (index > 0 || !board_.chart.figure));
        }
    }
    chart_->setFigure(board_.chart.figure);
    if (rearranged) {
        grid_->removeWidget(chart_);
        grid_->addWidget(chart_, 0, 0);
        chart_->setVisible(board_.chart.figure != nullptr);
    }
    if (hasFocus() && !views().empty()) { // it was waiting for the first map
        (board_.chart.figure ? views().back() : views().front())->setFocus();
    }
    showMarks();
    howToRead_->setText(board_.howToRead);
    howToRead_->setToolTip(board_.howToRead);
    placeholder_->setVisible(board_.slots.empty());
    const ModelPointer& latest = document_.live();
    if (document_.training() == nullptr) {
        placeholder_->setText(tr("There is no map yet. Check the settings, then press Train."));
    } else {
        placeholder_->setText(latest ? progressText(latest->stage, latest->progress) : progressText({}, {}));
    }
}

void MapBoard::showMarks() {
    const Focus& focus = document_.focus();
    for (std::size_t index = 0; index < board_.slots.size(); ++index) {
        const Board::Slot& panel = board_.slots[index];
        const auto cellsOf = [&panel](const std::optional<Selection>& selection) {
            return selection && selection->map == panel.map ? selection->cells : std::vector<Index>();
        };
        // A cloud is easier to read without the selection over it.
        const bool covered = focus.subject || focus.trial;
        views_[index]->setMarks(
            covered ? MapMarks()
                    : MapMarks{cellsOf(focus.selection), cellsOf(focus.baseline), panel.found, board_.searching});
    }
}

void MapBoard::addView() {
    const std::size_t panel = views_.size();
    MapView* view = views_.emplace_back(new MapView(this));
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(view, &MapView::cellsPicked, this,
            [this, panel](const std::vector<Index>& cells, bool extend) { pick(panel, cells, extend); });
    connect(view, &MapView::regionPicked, this, [this, panel](Index region) { pickRegion(panel, region); });
    connect(view, &MapView::exportRequested, this, &MapBoard::exportRequested);
    connect(view, &MapView::copyRequested, this, &MapBoard::copyRequested);
}

void MapBoard::pick(std::size_t panel, const std::vector<Index>& cells, bool extend) {
    Selection picked{board_.slots[panel].map, cells};
    document_.changeFocus([&](Focus& focus) {
        if (extend && focus.selection && focus.selection->map == picked.map) {
            const std::vector<Index>& old = focus.selection->cells;
            picked.cells.clear();
            if (std::ranges::includes(old, cells)) {
                std::ranges::set_difference(old, cells, std::back_inserter(picked.cells));
            } else {
                std::ranges::set_union(old, cells, std::back_inserter(picked.cells));
            }
        }
        focus.select(picked);
    });
}

void MapBoard::pickRegion(std::size_t panel, Index region) {
    const Regions regions{board_.slots[panel].figure->regionOfCell};
    document_.changeFocus(
        [&](Focus& focus) { focus.select({board_.slots[panel].map, regions.cellsOf(region), region}); });
}

void MapBoard::zoomBy(double factor) {
    const bool oneHasFocus = std::ranges::any_of(views(), &QWidget::hasFocus);
    for (MapView* view : views()) {
        if (!oneHasFocus || view->hasFocus()) {
            view->zoomBy(factor);
        }
    }
}

void MapBoard::resetZoom() {
    std::ranges::for_each(views(), &MapView::resetZoom);
}

void MapBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), Theme::current().canvas);
}

} // namespace hazemap
