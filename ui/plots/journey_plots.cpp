#include "ui/plots/journey_plots.h"
#include "core/data/indices.h"
#include "core/output/text.h"
#include "core/scene/nouns.h"
#include "ui/figures/flow_figure.h"
#include "ui/figures/funnel_figure.h"
#include "ui/figures/text.h"
#include "ui/figures/trend_figure.h"
#include "ui/plots/focus_rows.h"
#include "ui/plots/palette.h"
#include "ui/plots/plot_text.h"

namespace hazemap {

namespace {

QString whoIsInView(const Scene& scene, const Focus& focus) {
    return focus.selection ? selectionTitle(scene, *focus.selection)
                           : (scene.project().work.filter.empty() ? PlotText::tr("Everyone")
                                                                  : filterText(scene.project().work.filter));
}

/// `lookOf` is asked about the nodes that are symbols or regions.
std::shared_ptr<FlowFigure> flowFigure(Flow flow, const QString& endName, const auto& lookOf) {
    const std::map<Index, QString> names{
        {Flow::other, PlotText::tr("other")}, {Flow::ended, endName}, {Flow::unbegun, PlotText::tr("start")}};
    auto figure = std::make_shared<FlowFigure>();
    for (const auto& column : flow.columns) {
        std::ranges::transform(column, std::back_inserter(figure->nodes.emplace_back()), [&](Flow::Node node) {
            return names.contains(node.what) ? Step{names.at(node.what), plainStepColour} : lookOf(node.what);
        });
    }
    figure->flow = std::move(flow);
    return figure;
}

SideChart pathChart(const Scene& scene, const Focus& focus) {
    constexpr std::size_t mostNodes = 6;
    const Sequences& visits = scene.project().visits();
    const Vocabulary& vocabulary = scene.project().gtm().vocabulary();
    const auto figure =
        flowFigure(flowOfVisits(visits, rowsInView(scene, focus), focus.around.toStdString(), mostNodes),
                   PlotText::tr("exit"), [&](Index symbol) {
                       return Step{shortSymbol(visits.symbols[symbol]),
                                   stepOf(vocabulary, vocabulary.encode({visits.symbols[symbol]}).front()).colour};
                   });
    figure->title = focus.around.isEmpty() ? PlotText::tr("Paths") : PlotText::tr("Paths around %1").arg(focus.around);
    figure->subtitle = whoIsInView(scene, focus);
    figure->howToRead = PlotText::tr("The paths that these visits really take, step by step.");
    QStringList pages;
    for (int column = 0; column < std::ssize(figure->flow.columns); ++column) {
        figure->headings << (focus.around.isEmpty() ? PlotText::tr("Step %1").arg(column + 1)
                                                    : QString::asprintf(column == 2 ? "%d" : "%+d", column - 2));
        for (const Flow::Node node : figure->flow.columns[column]) {
            pages << (node.what < Flow::unbegun ? fromUtf8(visits.symbols[node.what]) : QString());
        }
    }
    return {figure,
            [pages](Focus& next, int part) { next.around = next.around == pages[part] ? QString() : pages[part]; }};
}

SideChart returnsChart(const Scene& scene, MapId map, const Focus& focus) {
    const auto figure =
        flowFigure(flowOfReturns(scene.project().visits(), rowsInView(scene, focus), scene.regionOfRow(map)),
                   PlotText::tr("never returns"),
                   [&](Index region) { return Step{scene.regions(map)->names[region], regionColour(region)}; });
    figure->title = PlotText::tr("Returns");
    figure->subtitle = whoIsInView(scene, focus);
    figure->howToRead = PlotText::tr("From the region of each visit to that of the same visitor's next one.");
    figure->headings = {PlotText::tr("A visit"), PlotText::tr("The next")};
    return {figure};
}

FunnelFigure::Group funnelGroup(const Scene& scene, const QString& name, std::span<const Index> rows,
                                std::span<const std::string> steps) {
    FunnelFigure::Group group{name, static_cast<double>(rows.size())};
    for (const FunnelStep& step : funnelOf(scene.project().visits(), rows, steps)) {
        const auto reached = static_cast<double>(step.reached.size());
        QStringList note;
        if (!group.reached.empty() && group.reached.back() > 0) {
            note << PlotText::tr("%1 drop off").arg(percentText(1 - reached / group.reached.back()));
        }
        if (!std::isnan(step.medianSeconds)) {
            note << PlotText::tr("the rest take %1").arg(secondsText(step.medianSeconds));
        }
        group.notes << note.join(QStringLiteral(" · "));
        group.reached.push_back(reached);
        group.medianSeconds.push_back(step.medianSeconds);
    }
    return group;
}

SideChart funnelChart(const Scene& scene, const Focus& focus) {
    const std::vector<std::string> steps = scene.funnelSteps();
    const auto figure = std::make_shared<FunnelFigure>();
    figure->title = PlotText::tr("Funnel");
    figure->subtitle = scene.project().work.funnel.empty() && !steps.empty()
                           ? PlotText::tr("Steps suggested by the paths to the goal")
                           : QString();
    figure->howToRead = steps.empty() ? PlotText::tr("Add steps above, or choose a goal.")
                                      : PlotText::tr("How many visits take these steps in order, and the median time "
                                                     "between them.");
    std::ranges::transform(steps, std::back_inserter(figure->steps), QString::fromStdString);
    figure->groups = {funnelGroup(scene, PlotText::tr("Everyone"), firstIndices(rowsOf(scene.data()).size()), steps)};
    if (!scene.project().work.filter.empty()) {
        figure->groups.push_back(funnelGroup(scene, whoIsInView(scene, {}), scene.shown(Side::Users).rows, steps));
    }
    if (focus.selection) {
        figure->groups.push_back(funnelGroup(scene, whoIsInView(scene, focus), rowsInView(scene, focus), steps));
    }
    figure->marked = focus.question == Question::DropOff ? static_cast<int>(focus.step) : -1;
    return {figure, [](Focus& next, int step) {
                next = {next.population, next.baseline,
                        next.selection,  step > 0 ? Question::DropOff : Question::None,
                        nullptr,         static_cast<Index>(step)};
            }};
}

SideChart trendChart(const Scene& scene, MapId map) {
    const auto figure = std::make_shared<TrendFigure>();
    figure->trend = Trend::of(scene, map);
    figure->title = figure->trend.daysPerPeriod == 1 ? PlotText::tr("By day") : PlotText::tr("By week");
    figure->subtitle =
        scene.project().can(Ability::Pairs) ? scene.project().kind().words.activity : rowsTitle(scene.data());
    figure->howToRead = PlotText::tr("How much of each period belongs to each region.");
    figure->conversionTitle = PlotText::tr("Visits that reach %1").arg(scene.project().options().goal);
    for (const QString& name : scene.regions(map)->names) {
        figure->regions.push_back({name, regionColour(static_cast<Index>(figure->regions.size()))});
    }
    return {figure};
}

} // namespace

bool canShow(const Project& project, Arrangement arrangement) {
    const bool offered = std::ranges::count(project.kind().arrangements, arrangement) > 0;
    if (!offered || arrangement == Arrangement::Trend) {
        return offered && hasTimes(project.data());
    }
    if (arrangement == Arrangement::Flow || arrangement == Arrangement::Funnel) {
        return project.visits().ordered;
    }
    return arrangement != Arrangement::Returns || !project.visits().visitors.empty();
}

SideChart sideChart(const Scene& scene, MapId map, Arrangement arrangement, const Focus& focus) {
    // The first thing to see of a segment is where its visits go.
    if (arrangement == Arrangement::Overview && focus.isSelection() && focus.selection->region != noIndex) {
        arrangement = Arrangement::Flow;
    }
    if (!scene.isExact() || !canShow(scene.project(), arrangement)) {
        return {};
    }
    switch (arrangement) {
    case Arrangement::Flow:
        return pathChart(scene, focus);
    case Arrangement::Funnel:
        return funnelChart(scene, focus);
    case Arrangement::Trend:
        return trendChart(scene, map);
    case Arrangement::Returns:
        return returnsChart(scene, map, focus);
    default:
        return {};
    }
}

QString selectionTitle(const Scene& scene, const Selection& selection) {
    const NamedRegions* named = scene.regions(selection.map);
    if (named != nullptr && selection.region < named->names.size()) {
        return named->names[selection.region];
    }
    const bool gtm = scene.atlas(selection.map).neurons() == nullptr;
    if (selection.cells.size() > 1) {
        return (gtm ? PlotText::tr("%1 cells") : PlotText::tr("%1 neurons")).arg(countText(selection.cells.size()));
    }
    const Lattice& lattice = scene.atlas(selection.map).lattice();
    return (gtm ? PlotText::tr("Cell %1, %2") : PlotText::tr("Neuron %1, %2"))
        .arg(lattice.rowOf(selection.cells.front()))
        .arg(lattice.colOf(selection.cells.front()));
}

} // namespace hazemap
