#pragma once

#include "core/experiments/experiment_results.h"
#include "ui/figures/figure.h"

namespace hazemap {

/// The pages that an experiment offers, by key and translated name. The first says the most.
std::vector<Choice> experimentPages(const ExperimentPlan& plan, Abilities data);

/// `key` is one of `experimentPages`. It shows the runs that have finished so far.
FigurePointer experimentPage(const ExperimentResults& results, const QString& key);

} // namespace hazemap
