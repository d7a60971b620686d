#include "ui/panels/overview_controls.h"

#include "core/output/text.h"

#include <QHBoxLayout>

namespace hazemap {

OverviewControls::OverviewControls(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    constexpr int mostRegions = 30;
    regions_->setObjectName("regionCount");
    regions_->setRange(1, mostRegions);
    regions_->setPageStep(1);
    regions_->setAccessibleName(tr("Number of regions"));
    regions_->setToolTip(tr("Into how many patches each map is cut."));
    count_->setMinimumWidth(16);
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    goal_->setObjectName("goal");
    goal_->setAccessibleName(tr("Goal page"));
    goal_->setToolTip(tr("A visit that reaches this page counts as a conversion."));
    goal_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    goal_->setMaxVisibleItems(20);

    auto* slider = new QHBoxLayout;
    slider->addWidget(regions_, 1);
    slider->addWidget(count_);
    form_->setContentsMargins(0, 6, 0, 2);
    form_->addRow(tr("Number"), slider);
    form_->addRow(tr("Goal page"), goal_);

    connect(regions_, &QSlider::valueChanged, &document_, &Document::setRegionCount);
    connect(goal_, &QComboBox::activated, this, [this] {
        const QString goal = goal_->currentData().toString();
        document_.editWork(tr("Choose the goal"), [&goal](Annotations& work) { work.goal = goal; });
        document_.changeView(
            [&goal](ViewOptions& view) { view.colour = {goal.isEmpty() ? Colour::Usual : Colour::Conversion}; });
    });
    connect(&document_, &Document::sceneChanged, this, &OverviewControls::refresh);
    connect(&document_, &Document::focusChanged, this, &OverviewControls::refresh);
    hide();
}

void OverviewControls::refresh() {
    const ScenePointer& scene = document_.scene();
    const bool shown = scene && scene->isExact() && document_.focus().isOverview();
    setVisible(shown);
    if (!shown) {
        return;
    }
    const Project& project = scene->project();
    const QSignalBlocker quiet(regions_);
    regions_->setValue(static_cast<int>(project.work.of(project.maps().front()).regionCount));
    count_->setNum(regions_->value());
    form_->setRowVisible(goal_, project.can(Ability::Events));
    if (project.can(Ability::Events)) {
        offerGoals(project);
    }
}

void OverviewControls::offerGoals(const Project& project) {
    const std::shared_ptr<const Chain>& chain = project.gtm().chain;
    if (goalsOf_.lock() != chain) {
        goalsOf_ = chain;
        goal_->clear();
        goal_->addItem(tr("None"), QString());
        for (Index symbol = 0; symbol < chain->vocabulary.other(); ++symbol) {
            const QString page = fromUtf8(chain->vocabulary.label(symbol));
            goal_->addItem(page, page);
        }
    }
    goal_->setCurrentIndex(std::max(goal_->findData(project.work.goal), 0));
}

} // namespace hazemap
