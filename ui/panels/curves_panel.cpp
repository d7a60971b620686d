#include "ui/panels/curves_panel.h"

#include "ui/plots/colour_choices.h"
#include "ui/plots/curve_plots.h"

#include <QBoxLayout>

namespace hazemap {
namespace {

constexpr int legendLines = 2;

} // namespace

CurvesPanel::CurvesPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), timeline_(new Scrubber(tr("Timeline"))) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (std::size_t index = 0; index < views_.size(); ++index) {
        views_[index] = new FigureView;
        row->addWidget(views_[index], 1);
        connect(views_[index], &FigureView::exportRequested, this,
                [this, index] { Q_EMIT exportRequested(charts().at(std::min(index, charts_.size() - 1))); });
        connect(views_[index], &FigureView::copyRequested, this,
                [this, index] { Q_EMIT copyRequested(charts().at(std::min(index, charts_.size() - 1))); });
    }
    component_->setAccessibleName(tr("Component of the spread curve"));
    component_->setToolTip(component_->accessibleName());
    component_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    component_->setMinimumContentsLength(11);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(4, 0, 8, 0);
    foot->setSpacing(14);
    foot->addWidget(timeline_, 1);
    foot->addWidget(component_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(0);
    layout->addLayout(row, 1);
    layout->addWidget(legendRoom_);
    layout->addLayout(foot);

    // The maps are what moves; the curves can follow at a slower pace.
    due_.setSingleShot(true);
    due_.setInterval(80);
    connect(&due_, &QTimer::timeout, this, &CurvesPanel::refresh);
    connect(&document_, &Document::sceneChanged, this, [this] {
        showTimeline();
        if (!due_.isActive()) {
            due_.start();
        }
    });
    connect(&document_, &Document::replaced, this, &CurvesPanel::refresh);
    connect(component_, &QComboBox::activated, this, &CurvesPanel::refresh);
    connect(timeline_, &Scrubber::moved, &document_, &Document::showFrame);
}

std::vector<FigurePointer> CurvesPanel::charts() const {
    std::vector<FigurePointer> figures(charts_.size());
    std::ranges::transform(charts_, figures.begin(),
                           [](const ChartFigure& chart) { return std::make_shared<ChartFigure>(chart); });
    return figures;
}

void CurvesPanel::showTimeline() {
    const Timeline& timeline = document_.timeline();
    QString caption;
    if (timeline.size() > 0) {
        const Model& shown = *timeline[document_.frame()];
        const int steps = shown.maps.back().steps;
        const bool iterates = shown.maps.back().som() == nullptr;
        caption = shown.maps.back().finished ? (iterates ? tr("Iteration %1") : tr("Epoch %1")).arg(steps)
                                             : (iterates ? tr("Iteration %1 of %2") : tr("Epoch %1 of %2"))
                                                   .arg(shown.progress.done)
                                                   .arg(shown.progress.total);
    }
    timeline_->setPosition(std::max(document_.frame(), 0), std::max(timeline.size() - 1, 0), caption);
}

void CurvesPanel::offerComponents(const Project& project) {
    const auto count = static_cast<int>(componentCount(project));
    if (count + 1 != component_->count() || (count > 0 && component_->itemText(1) != componentName(project, 0))) {
        component_->clear();
        component_->addItem(tr("All components"));
        for (int component = 0; component < count; ++component) {
            component_->addItem(componentName(project, component));
        }
    }
    component_->setVisible(count > 1);
}

void CurvesPanel::refresh() {
    Project project = document_.project();
    project.trained = document_.latest();
    offerComponents(project);
    charts_ = liveCharts(project, component_->currentIndex() > 0 ? component_->currentIndex() - 1 : noIndex);

    const Timeline& timeline = document_.timeline();
    legend_.clear();
    for (std::size_t index = 0; index < views_.size(); ++index) {
        views_[index]->setVisible(index < std::max<std::size_t>(charts_.size(), 1));
        if (index >= charts_.size()) {
            views_[index]->setFigure(nullptr);
            continue;
        }
        auto chart = std::make_shared<ChartFigure>(charts_[index]);
        chart->showLegend = false;
        if (document_.frame() < timeline.size() - 1) {
            chart->cursor = timeline[document_.frame()]->maps.back().steps;
        }
        views_[index]->setFigure(chart);
        // A line keeps the fuller name that a later chart gives it.
        std::erase_if(legend_, [added = chart->legend()](const LegendEntry& old) {
            return std::ranges::any_of(added, [&old](const LegendEntry& entry) {
                return entry.colour == old.colour && entry.dashes == old.dashes;
            });
        });
        std::ranges::copy(chart->legend(), std::back_inserter(legend_));
    }
    fitLegend();
}

void CurvesPanel::fitLegend() {
    legendRoom_->setFixedHeight(static_cast<int>(legendHeight(legend_, width() - 32, legendLines)));
    update();
}

void CurvesPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitLegend();
}

void CurvesPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    drawLegend(painter, legendRoom_->geometry().adjusted(10, 0, -10, 0), legend_, Theme::current());
}

} // namespace hazemap
