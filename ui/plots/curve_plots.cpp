#include "ui/plots/curve_plots.h"

#include "core/scene/nouns.h"
#include "ui/plots/colour_choices.h"
#include "ui/plots/palette.h"
#include "ui/plots/plot_text.h"

#include <numeric>

namespace hazemap {
namespace {

const Curve* curveOf(const Project& project, Measure measure, MapId map = {}) {
    return project.trained->history->find(measure, map);
}

ChartFigure emptyChart(const Project& project, Stage stage, const QString& title, const QString& howToRead) {
    ChartFigure chart;
    chart.title = chart.y.title = title;
    chart.howToRead = howToRead;
    chart.x = {.title = stage == Stage::Maps ? PlotText::tr("Epoch") : PlotText::tr("Iteration"),
               .unit = Scale::Unit::Whole,
               .include = {0}};
    if (project.trained->stage == stage) {
        chart.x.include.push_back(static_cast<float>(project.trained->progress.total));
    }
    return chart;
}

/// Adds `curve`, if there is one, in the style of `line`.
void addCurve(ChartFigure& chart, const Curve* curve, ChartLine line, Index component = noIndex) {
    if (curve == nullptr) {
        return;
    }
    line.x.resize(curve->steps());
    std::iota(line.x.begin(), line.x.end(), 1.0F);
    for (std::size_t step = 0; step < curve->steps(); ++step) {
        if (curve->width == 1 || component < curve->width) {
            line.y.push_back(curve->at(step)[curve->width == 1 ? 0 : component]);
            continue;
        }
        std::vector<float> sorted(curve->at(step).begin(), curve->at(step).end());
        std::ranges::sort(sorted);
        line.y.push_back(std::midpoint(sorted[(sorted.size() - 1) / 2], sorted[sorted.size() / 2]));
        line.low.push_back(sorted.front());
        line.high.push_back(sorted.back());
    }
    chart.lines.push_back(std::move(line));
}

/// Adds the last value of `curve`, if there is one, as a level line across the chart.
void addLevel(ChartFigure& chart, const Curve* curve, const QString& name, Qt::PenStyle dashes) {
    if (curve != nullptr && !chart.lines.empty()) {
        const float end = std::max(chart.lines.front().x.back(), chart.x.include.back());
        chart.lines.push_back({name, {}, dashes, {0, end}, {curve->values.back(), curve->values.back()}});
    }
}

std::optional<Curve> gainOver(const Curve* curve, const Curve* baseline) {
    if (curve == nullptr || baseline == nullptr) {
        return std::nullopt;
    }
    Curve gain = *curve;
    for (float& value : gain.values) {
        value -= baseline->values.back();
    }
    return gain;
}

} // namespace

ChartFigure factorChart(const Project& project) {
    ChartFigure chart =
        emptyChart(project, Stage::Factors, PlotText::tr("Factor RMSE"),
                   PlotText::tr("How far predicted ratings are from the true ones; the held-out line is what counts."));
    if (const Curve* tried = curveOf(project, Measure::Components);
        tried != nullptr && std::ranges::min(tried->values) < std::ranges::max(tried->values)) {
        chart.subtitle = PlotText::tr("Steps come from trying numbers of components");
    }
    addCurve(chart, curveOf(project, Measure::TrainRmse), {PlotText::tr("Training"), categoryColour(4)});
    addCurve(chart, curveOf(project, Measure::TestRmse), {PlotText::tr("Held out"), categoryColour(5)});
    addLevel(chart, curveOf(project, Measure::BaselineRmse), PlotText::tr("Biases alone"), Qt::DotLine);
    return chart;
}

ChartFigure mapRmseChart(const Project& project) {
    ChartFigure chart = emptyChart(
        project, Stage::Maps, PlotText::tr("Map RMSE"),
        PlotText::tr(
            "The held-out error when neurons stand in for users and items; a map at best equals the factors."));
    for (const Method method : project.methods()) {
        addCurve(chart, curveOf(project, Measure::MapRmse, {Side::Users, method}),
                 {choiceOf(method).label, methodColour(method)});
    }
    addLevel(chart, curveOf(project, Measure::TestRmse), PlotText::tr("Factors"), Qt::SolidLine);
    addLevel(chart, curveOf(project, Measure::BaselineRmse), PlotText::tr("Biases alone"), Qt::DotLine);
    return chart;
}

ChartFigure mapChart(const Project& project, Measure measure, Index component) {
    ChartFigure chart;
    if (measure == Measure::QuantizationError) {
        chart = emptyChart(project, Stage::Maps, PlotText::tr("Quantization error"),
                           PlotText::tr("The mean distance from a member to its neuron; PSOM's is higher by design, "
                                        "since it does not chase uncertain members."));
    } else if (measure == Measure::EmptyNeurons) {
        chart = emptyChart(project, Stage::Maps, PlotText::tr("Empty neurons"),
                           PlotText::tr("Neurons that are nobody's best match; PSOM leaves more of them by design."));
        chart.y.unit = Scale::Unit::Whole;
        chart.y.include = {0};
    } else {
        chart = emptyChart(project, Stage::Maps, PlotText::tr("Spread σ²"),
                           PlotText::tr("The prior variance σ²_B0 of a neuron, on a log axis: one component, or the "
                                        "median and range of all."));
        chart.y = {PlotText::tr("Prior variance σ²_B0"), Scale::Shape::Log};
    }
    for (const MapId map : project.maps()) {
        const Curve* curve = curveOf(project, measure, map);
        QString name = choiceOf(map.method).label;
        if (project.can(Ability::Pairs)) {
            name += QStringLiteral(" · ") + rowsTitle(project.data(), map.side);
        }
        addCurve(chart, curve, {name, methodColour(map.method), map.side == Side::Users ? Qt::SolidLine : Qt::DashLine},
                 component);
        if (measure == Measure::PriorVariance && curve != nullptr && component < curve->width) {
            chart.subtitle = componentName(project, component);
        }
    }
    return chart;
}

ChartFigure likelihoodChart(const Project& project) {
    ChartFigure chart = emptyChart(
        project, Stage::Gtm, PlotText::tr("Log likelihood"),
        PlotText::tr(
            "How well the model explains a row, in nats; higher is better, and held-out rows are what counts."));
    addCurve(chart, curveOf(project, Measure::TrainLikelihood), {PlotText::tr("Training"), categoryColour(4)});
    addCurve(chart, curveOf(project, Measure::TestLikelihood), {PlotText::tr("Held out"), categoryColour(5)});
    addLevel(chart, curveOf(project, Measure::GlobalTrainLikelihood), PlotText::tr("Global chain, training"),
             Qt::DotLine);
    addLevel(chart, curveOf(project, Measure::GlobalTestLikelihood), PlotText::tr("Global chain, held out"),
             Qt::DashLine);
    return chart;
}

ChartFigure likelihoodGainChart(const Project& project) {
    ChartFigure chart =
        emptyChart(project, Stage::Gtm, PlotText::tr("Gain over the global chain"),
                   PlotText::tr("In nats per row; above zero, the map explains more than one model for everyone."));
    chart.y.include = {0};
    if (const auto gain =
            gainOver(curveOf(project, Measure::TrainLikelihood), curveOf(project, Measure::GlobalTrainLikelihood))) {
        addCurve(chart, &*gain, {PlotText::tr("Training"), categoryColour(4)});
    }
    if (const auto gain =
            gainOver(curveOf(project, Measure::TestLikelihood), curveOf(project, Measure::GlobalTestLikelihood))) {
        addCurve(chart, &*gain, {PlotText::tr("Held out"), categoryColour(5)});
    }
    return chart;
}

std::vector<ChartFigure> liveCharts(const Project& project, Index component) {
    std::vector<ChartFigure> charts;
    if (!project.trained) {
        return charts;
    }
    if (project.can(Ability::Chains)) {
        charts = {likelihoodChart(project), likelihoodGainChart(project)};
    } else if (project.maps().empty()) {
        charts = {factorChart(project)};
    } else {
        charts = {mapRmseChart(project), mapChart(project, Measure::QuantizationError),
                  mapChart(project, Measure::EmptyNeurons), mapChart(project, Measure::PriorVariance, component)};
        if (charts.front().lines.empty()) {
            charts.front() = factorChart(project);
        }
    }
    std::erase_if(charts, [](const ChartFigure& chart) { return chart.lines.empty(); });
    return charts;
}

} // namespace hazemap
