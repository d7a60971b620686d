#include "ui/panels/overview_controls.h"

#include "core/output/text.h"

#include <QAction>
#include <QHBoxLayout>

namespace hazemap {

OverviewControls::OverviewControls(Document& document, QAction* train, QWidget* parent)
    : QWidget(parent), document_(document) {
    constexpr int mostRegions = 30;
    regions_->setObjectName("regionCount");
    regions_->setRange(1, mostRegions);
    regions_->setPageStep(1);
    regions_->setAccessibleName(tr("Number of regions"));
    regions_->setToolTip(tr("Into how many patches each map is cut."));
    count_->setMinimumWidth(16);
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    goal_->setObjectName("goal");
    goal_->setAccessibleName(tr("Goal"));
    goal_->setToolTip(tr("A visit that reaches this page counts as a conversion."));
    goal_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    goal_->setMaxVisibleItems(20);

    auto* slider = new QHBoxLayout;
    slider->addWidget(regions_, 1);
    slider->addWidget(count_);
    form_->setContentsMargins(0, 6, 0, 2);
    form_->addRow(tr("Number"), slider);
    form_->addRow(tr("Goal"), goal_);

    connect(regions_, &QSlider::valueChanged, &document_, &Document::setRegionCount);
    connect(goal_, &QComboBox::activated, this, [this, train] {
        const QString goal = goal_->currentData().toString();
        if (goal == document_.project().options().goal) {
            return;
        }
        Settings settings = document_.project().settings;
        settings.set("goal", goal);
        document_.setSettings(settings);
        document_.changeView(
            [&goal](ViewOptions& view) { view.colour = {goal.isEmpty() ? Colour::Usual : Colour::Conversion}; });
        if (document_.project().part<Segmentation>()) {
            train->trigger();
        }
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
    const MapId map = project.maps().front();
    const MapNotes notes = project.work.of(map);
    const Index usual =
        map.method == Method::Guided ? project.part<Segmentation>()->of(map.side).segments.size() : defaultRegionCount;
    regions_->setValue(static_cast<int>(!notes.regionOfCell.empty()
                                            ? std::ranges::max(notes.regionOfCell) + 1
                                            : (notes.regionCount > 0 ? notes.regionCount : usual)));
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
        for (std::size_t type = 0; type < project.visits().types.size(); ++type) {
            goal_->addItem(fromUtf8(project.visits().types[type]), fromUtf8(project.visits().types[type]));
        }
        for (Index symbol = 0; symbol < chain->vocabulary.other(); ++symbol) {
            const QString page = fromUtf8(chain->vocabulary.label(symbol));
            goal_->addItem(page, page);
        }
    }
    const QString goal = project.settings.given()["goal"];
    if (!goal.isEmpty() && goal_->findData(goal) < 0) {
        goal_->insertItem(1, goal, goal);
    } // a model that was trained up to it lacks it
    goal_->setCurrentIndex(std::max(goal_->findData(goal), 0));
}

} // namespace hazemap
