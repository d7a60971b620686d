#include "ui/panels/experiments_form.h"

#include "ui/panels/style.h"

#include <QVBoxLayout>

namespace hazemap {

ExperimentsForm::ExperimentsForm(const Project& project, QWidget* parent) : QWidget(parent) {
    const bool isSom = project.can(Ability::Neurons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);

    layout->addWidget(makeLabel(isSom ? tr("Methods") : tr("Models"), "muted"));
    const QStringList offered = variantsFor(project.data());
    for (const QString& variant : offered) {
        auto* box = variants_.emplace_back(new QCheckBox(variantLabel(variant)));
        box->setObjectName(variant);
        layout->addWidget(box);
    }
    const auto addField = [layout](QWidget* field, const char* name, const QString& label, const QString& help) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setToolTip(help);
        layout->addSpacing(6);
        layout->addWidget(makeLabel(label, "muted"));
        layout->addWidget(field);
    };
    addField(sizes_, "sizes", isSom ? tr("Map sizes") : tr("Aspects"), tr("A list such as 10x10, 20x20."));
    addField(trainSizes_, "trainSizes", tr("Training sizes"),
             tr("How many ratings or rows to train on, as in 1000, 10000. The test data stays the same."));
    addField(seeds_, "seeds", tr("Seeds"), tr("How often to repeat everything, to see how much is chance."));
    sizes_->setPlaceholderText(tr("As in the settings"));
    trainSizes_->setPlaceholderText(tr("All the data"));
    seeds_->setRange(1, mostSeeds);
    seeds_->setValue(3);
    seeds_->setButtonSymbols(QAbstractSpinBox::NoButtons);

    showPlan({.variants = isSom ? offered : QStringList{"gtm", "mixture", "global"},
              .sizes = isSom ? QStringList{"10x10", "20x20", "30x30"} : QStringList{"5x5", "7x7", "10x10"}});
}

ExperimentPlan ExperimentsForm::plan(const Settings& settings) const {
    ExperimentPlan plan{.settings = settings,
                        .sizes = sizes_->text().remove(u' ').split(u',', Qt::SkipEmptyParts),
                        .trainSizes = parseTrainSizes(trainSizes_->text()),
                        .seeds = seeds()};
    for (const QCheckBox* box : variants_) {
        if (box->isChecked()) {
            plan.variants << box->objectName();
        }
    }
    return plan;
}

void ExperimentsForm::showPlan(const ExperimentPlan& plan) {
    for (QCheckBox* box : std::as_const(variants_)) {
        box->setChecked(plan.variants.contains(box->objectName()));
    }
    QStringList counts;
    for (const std::size_t count : plan.trainSizes) {
        counts << QString::number(count);
    }
    sizes_->setText(plan.sizes.join(", "));
    sizes_->setCursorPosition(0);
    trainSizes_->setText(counts.join(", "));
}

} // namespace hazemap
