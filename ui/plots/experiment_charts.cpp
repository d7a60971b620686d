#include "ui/plots/experiment_charts.h"

#include "ui/figures/colours.h"
#include "ui/plots/map_plots.h"
#include "ui/plots/palette.h"
#include "ui/plots/plot_text.h"

#include <QLocale>

#include <cmath>

namespace hazemap {
namespace {

bool isCount(Score score) {
    return score == Score::UserEmpty || score == Score::ItemEmpty;
}

/// Invalid for a baseline.
QColor variantColour(const QString& variant) {
    const Method method = methodNamed(variant).value_or(Method::Global);
    return method == Method::Global ? QColor() : methodColour(method);
}

QString seriesName(const SpreadSeries& series) {
    const QString name = variantLabel(series.variant);
    return series.published ? PlotText::tr("%1, published").arg(name) : name;
}

QString axisTitle(SweepAxis axis, const Kind& kind) {
    if (axis == SweepAxis::Size) {
        return kind.abilities.testFlag(Ability::Neurons) ? PlotText::tr("Neurons") : PlotText::tr("Aspects");
    }
    return kind.words.trainingSize;
}

/// What is held fixed, where an experiment varies along both axes.
QString heldFixed(const ExperimentResults& results, SweepAxis axis) {
    const std::vector<const RunResult*> rows = rowsAlong(results, axis);
    if (rows.empty() || axesOf(results.plan).size() < 2) {
        return {};
    }
    return axis == SweepAxis::Size ? PlotText::tr("trained on %1").arg(countText(rows.front()->trainSize))
                                   : PlotText::tr("at %1").arg(rows.front()->spec.size);
}

void describe(Figure& figure, const ExperimentResults& results, Score score, SweepAxis axis) {
    figure.title = scoreLabel(score, results.abilities());
    figure.subtitle = heldFixed(results, axis);
    if (results.rows.size() < results.queue.size()) {
        figure.howToRead =
            PlotText::tr("Unfinished: %L1 of %L2 runs. Bands and ± give one standard deviation over the seeds so far.")
                .arg(results.rows.size())
                .arg(results.queue.size());
    } else if (results.plan.seeds > 1) {
        figure.howToRead =
            PlotText::tr("Means over %1 seeds; bands and ± give one standard deviation.").arg(results.plan.seeds);
    } else {
        figure.howToRead = PlotText::tr("One seed, so the part of chance is not shown.");
    }
    if (std::ranges::any_of(seriesOf(results, score, axis), &SpreadSeries::published)) {
        figure.howToRead +=
            u' ' + PlotText::tr("Published values are those of Sovilj, Raiko and Oja, on their own split.");
    }
}

QString spreadText(Score score, const SpreadPoint& point) {
    const QString mean = scoreText(score, point.mean);
    return point.seeds > 1 ? QStringLiteral("%1 ± %2").arg(mean, scoreText(score, point.sd)) : mean;
}

} // namespace

ChartFigure spreadChart(const ExperimentResults& results, Score score, SweepAxis axis) {
    const Kind& kind = kindFor(results.input->data);
    ChartFigure chart;
    describe(chart, results, score, axis);
    chart.x = {axisTitle(axis, kind), axis == SweepAxis::Size ? Scale::Shape::Linear : Scale::Shape::Log,
               Scale::Unit::Whole};
    chart.y = {.title = chart.title, .unit = isCount(score) ? Scale::Unit::Whole : Scale::Unit::Plain};
    for (const SpreadSeries& series : seriesOf(results, score, axis)) {
        ChartLine line{seriesName(series), variantColour(series.variant),
                       series.published ? Qt::DashLine : Qt::SolidLine};
        line.markPoints = true;
        for (const SpreadPoint& point : series.points) {
            line.x.push_back(static_cast<float>(point.x));
            line.y.push_back(static_cast<float>(point.mean));
            if (results.plan.seeds > 1 && !series.published) {
                line.low.push_back(static_cast<float>(point.mean - point.sd));
                line.high.push_back(static_cast<float>(point.mean + point.sd));
            }
        }
        // Room for the markers at both ends.
        chart.x.include.insert(chart.x.include.end(),
                               {0.8F * line.x.front(), (axis == SweepAxis::Size ? 1.03F : 1.25F) * line.x.back()});
        chart.lines.push_back(std::move(line));
    }
    return chart;
}

TableFigure spreadTable(const ExperimentResults& results, Score score, SweepAxis axis) {
    const Kind& kind = kindFor(results.input->data);
    const std::vector<SpreadSeries> all = seriesOf(results, score, axis);
    std::map<double, QString> columns;
    for (const SpreadSeries& series : all) {
        for (const SpreadPoint& point : series.points) {
            columns[point.x] = axis == SweepAxis::Size ? point.size : countText(std::llround(point.x));
        }
    }
    TableFigure table;
    describe(table, results, score, axis);
    table.header << axisTitle(axis, kind);
    for (const auto& [x, name] : columns) {
        table.header << name;
    }
    for (const SpreadSeries& series : all) {
        TableFigure::Row row{{seriesName(series)}, series.published};
        for (const auto& [x, name] : columns) {
            const auto point = std::ranges::find(series.points, x, &SpreadPoint::x);
            row.cells << (point == series.points.end() ? QString() : spreadText(score, *point));
        }
        table.rows.push_back(row);
    }
    return table;
}

std::vector<FigurePointer> paperUMatrices(const ExperimentResults& results) {
    const ViewOptions view{.colour = {Colour::Expanded}, .labels = false, .regions = false, .dots = false};
    QStringList sizes{results.queue.front().size, results.queue.back().size};
    sizes.removeDuplicates();
    std::vector<FigurePointer> figures;
    for (const QString& size : sizes) {
        std::vector<std::shared_ptr<MapFigure>> pair;
        for (const RunResult* row : rowsAlong(results, SweepAxis::Size)) {
            if (row->trained && !row->trained->maps.empty() && row->spec.size == size &&
                row->spec.variant != u"weighted") {
                const Project project{results.input, {}, row->trained};
                pair.push_back(std::make_shared<MapFigure>(mapFigure(Scene(project), project.chooseMap(), view)));
                pair.back()->subtitle = variantLabel(row->spec.variant) + u' ' + size;
            }
        }
        for (const auto& figure : pair) {
            figure->colouring.scale = pair.front()->colouring.scale.joined(pair.back()->colouring.scale);
            figures.push_back(figure);
        }
    }
    return figures;
}

ChartFigure paperVarianceChart(const ExperimentResults& results) {
    ChartFigure chart;
    chart.title = PlotText::tr("Prior variance");
    chart.subtitle = PlotText::tr("PSOM, items, component 1");
    chart.howToRead = PlotText::tr("As the prior variance falls, PSOM's neurons move less and less.");
    chart.x = {.title = PlotText::tr("Epoch"), .unit = Scale::Unit::Whole, .include = {0}};
    chart.y = {PlotText::tr("Prior variance σ²_B0"), Scale::Shape::Log};
    for (const RunResult* row : rowsAlong(results, SweepAxis::Size)) {
        const Curve* curve =
            row->trained ? row->trained->history->find(Measure::PriorVariance, {Side::Items, Method::Psom}) : nullptr;
        if (curve != nullptr) {
            ChartLine line{row->spec.size, categoryColour(3 + chart.lines.size())};
            for (std::size_t step = 0; step < curve->steps(); ++step) {
                line.x.push_back(static_cast<float>(step + 1));
                line.y.push_back(curve->at(step).front());
            }
            chart.lines.push_back(std::move(line));
        }
    }
    return chart;
}

QString scoreText(Score score, double value) {
    const int decimals = isCount(score) ? 0 : std::abs(value) >= 100 ? 1 : score >= Score::LogLikelihood ? 3 : 4;
    return decimalText(value, decimals);
}

} // namespace hazemap
