#pragma once

#include "core/experiments/experiment_plan.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace hazemap {

/// The lists that an experiment sweeps, for one project.
class ExperimentsForm : public QWidget {
    Q_OBJECT
public:
    explicit ExperimentsForm(const Project& project, QWidget* parent = nullptr);

    /// On top of `settings`. Throws UsageError.
    ExperimentPlan plan(const Settings& settings) const;
    /// Shows a plan's lists, and keeps the number of seeds.
    void showPlan(const ExperimentPlan& plan);
    int seeds() const { return seeds_->value(); }

private:
    QList<QCheckBox*> variants_; ///< Each is named after its value.
    QLineEdit* sizes_ = new QLineEdit;
    QLineEdit* trainSizes_ = new QLineEdit;
    QSpinBox* seeds_ = new QSpinBox;
};

} // namespace hazemap
