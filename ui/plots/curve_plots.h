#pragma once

#include "core/project/project.h"
#include "ui/figures/chart_figure.h"

// The learning curves of a project that is trained, or in training.

namespace hazemap {

ChartFigure factorChart(const Project& project);
/// The held-out error of each method's maps, between that of the factors and that of the biases.
ChartFigure mapRmseChart(const Project& project);
/// QuantizationError, EmptyNeurons or PriorVariance, a line per method and side. The last shows one `component`, or
/// the median and range of all.
ChartFigure mapChart(const Project& project, Measure measure, Index component = noIndex);
ChartFigure likelihoodChart(const Project& project);
/// The same as a gain over the global chain, which puts training and held-out rows on one footing.
ChartFigure likelihoodGainChart(const Project& project);

/// The charts that follow the stage at which the project is.
std::vector<ChartFigure> liveCharts(const Project& project, Index component);

} // namespace hazemap
