#pragma once

#include "core/experiments/experiment_results.h"
#include "ui/figures/chart_figure.h"
#include "ui/figures/table_figure.h"

// The panels of an experiment's pages.

namespace hazemap {

/// A score's mean and spread over the seeds, a line per method or model.
ChartFigure spreadChart(const ExperimentResults& results, Score score, SweepAxis axis);
TableFigure spreadTable(const ExperimentResults& results, Score score, SweepAxis axis);

/// The user maps of SOM and PSOM at the first and the last size, each pair on one colour scale.
std::vector<FigurePointer> paperUMatrices(const ExperimentResults& results);
/// σ²_B0 of the first component of PSOM's item map, a line per size.
ChartFigure paperVarianceChart(const ExperimentResults& results);

/// With as many decimals as that score deserves.
QString scoreText(Score score, double value);

} // namespace hazemap
