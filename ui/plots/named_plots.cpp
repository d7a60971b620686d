#include "ui/plots/named_plots.h"

#include "core/scene/nouns.h"
#include "ui/plots/board.h"
#include "ui/plots/colour_choices.h"
#include "ui/plots/curve_plots.h"
#include "ui/plots/plot_text.h"

namespace hazemap {
namespace {

/// One request for a plot of one scene.
class Plotter {
public:
    Plotter(const Scene& scene, const PlotRequest& request)
        : scene_(scene), project_(scene.project()), request_(request) {}

    Page map(Colour colour) const {
        require(colour != Colour::Expanded || !isGtm());
        return board(view(isGtm() ? Arrangement::Projection : sides(), {colour}));
    }

    Page component() const {
        require(!isGtm());
        return board(view(sides(), {.kind = Colour::Component, .index = checkedComponent().value_or(0)}));
    }

    Page gtm(Arrangement arrangement) const {
        require(std::ranges::count(project_.kind().arrangements, arrangement) > 0);
        return board(view(arrangement, {}));
    }

    Page chart(Arrangement arrangement) const {
        require(canShow(project_, arrangement));
        if (!request_.around.isEmpty()) {
            checkedEvents(project_.visits(), {request_.around});
        }
        return pageOf(project_,
                      {sideChart(scene_, project_.chooseMap(request_.side.value_or(Side::Users), request_.method),
                                 arrangement, {.around = request_.around})
                           .figure});
    }

    Page mapCurve(Measure measure) const {
        require(!isGtm());
        return charts({mapChart(project_, measure, checkedComponent().value_or(noIndex))});
    }

    Page rmse() const { return charts({factorChart(project_), mapRmseChart(project_)}); }
    Page likelihood() const { return charts({likelihoodChart(project_), likelihoodGainChart(project_)}); }

    Page profile() const {
        if (request_.id.isEmpty()) {
            throw UsageError(PlotText::tr("A profile needs --id."));
        }
        const Subject subject = findSubject();
        ViewOptions options = view(Arrangement::Overview, {});
        options.compare = false;
        Page page = board(options, {.subject = subject});
        page.subtitle = page.title + QStringLiteral(" · ") + page.subtitle;
        page.title = subject.isVisitor ? PlotText::tr("Visitor %1").arg(request_.id)
                                       : rowTitle(project_.data(), subject.side, subject.index);
        return page;
    }

private:
    bool isGtm() const { return project_.can(Ability::Chains); }

    void require(bool holds) const {
        if (!holds) {
            throw UserError(PlotText::tr("This project has no plot “%1”.").arg(request_.name));
        }
    }

    Arrangement sides() const {
        return !request_.side ? Arrangement::Overview
                              : (*request_.side == Side::Users ? Arrangement::Users : Arrangement::Items);
    }

    std::optional<Index> checkedComponent() const {
        const std::size_t count = componentCount(project_);
        if (request_.component && *request_.component >= count) {
            throw UserError(PlotText::tr("The components of this project go from 1 to %1.").arg(count));
        }
        return request_.component;
    }

    ColourChoice attributeChoice() const {
        for (const MapId map : project_.maps()) {
            const std::vector<Attribute>& attributes = rowsOf(project_.data(), map.side).attributes;
            for (Index index = 0; index < attributes.size(); ++index) {
                const QString name = fromUtf8(attributes[index].name);
                const Index level = attributes[index].levels.find(request_.colour.mid(name.size() + 1).toStdString());
                if (request_.colour == name || (request_.colour.startsWith(name + u'=') && level != noIndex)) {
                    return {Colour::Attribute, map.side, index, request_.colour == name ? noIndex : level};
                }
            }
        }
        throw UserError(PlotText::tr("The data has no attribute “%1”.").arg(request_.colour));
    }

    Subject findSubject() const {
        const Side side = request_.side.value_or(Side::Users);
        const std::string id = request_.id.toStdString();
        if (const Index row = rowsOf(project_.data(), side).ids.find(id); row != noIndex) {
            return {side, row};
        }
        const auto* sequences = pathsOf(project_.data());
        if (const Index visitor = sequences != nullptr ? sequences->visitors.find(id) : noIndex; visitor != noIndex) {
            return {side, visitor, true};
        }
        throw UserError(PlotText::tr("The project has no id “%1”.").arg(request_.id));
    }

    ViewOptions view(Arrangement arrangement, ColourChoice colour) const {
        project_.chooseMap(request_.side.value_or(Side::Users), request_.method); // throws if there is none
        return {.arrangement = arrangement,
                .colour = request_.colour.isEmpty() ? colour : attributeChoice(),
                .method = request_.method,
                .compare = !request_.method,
                .labels = request_.labels,
                .regions = request_.regions};
    }

    Page board(const ViewOptions& options, const Focus& focus = {}) const {
        return pageOf(project_, makeBoard(scene_, options, focus));
    }

    Page charts(std::initializer_list<ChartFigure> candidates) const {
        std::vector<FigurePointer> figures;
        for (const ChartFigure& chart : candidates) {
            if (!chart.lines.empty()) {
                figures.push_back(std::make_shared<ChartFigure>(chart));
            }
        }
        require(!figures.empty());
        return pageOf(project_, std::move(figures));
    }

    const Scene& scene_;
    const Project& project_;
    const PlotRequest& request_;
};

struct NamedPlot {
    const char* name;
    Page (*make)(const Plotter&);
};

constexpr auto plots = std::to_array<NamedPlot>({
    {"umatrix", [](const Plotter& plot) { return plot.map(Colour::UMatrix); }},
    {"expanded", [](const Plotter& plot) { return plot.map(Colour::Expanded); }},
    {"hits", [](const Plotter& plot) { return plot.map(Colour::Hits); }},
    {"regions", [](const Plotter& plot) { return plot.map(Colour::Regions); }},
    {"component", [](const Plotter& plot) { return plot.component(); }},
    {"quantization", [](const Plotter& plot) { return plot.mapCurve(Measure::QuantizationError); }},
    {"empty", [](const Plotter& plot) { return plot.mapCurve(Measure::EmptyNeurons); }},
    {"prior-variance", [](const Plotter& plot) { return plot.mapCurve(Measure::PriorVariance); }},
    {"rmse", [](const Plotter& plot) { return plot.rmse(); }},
    {"likelihood", [](const Plotter& plot) { return plot.likelihood(); }},
    {"aspects", [](const Plotter& plot) { return plot.gtm(Arrangement::Aspects); }},
    {"transitions", [](const Plotter& plot) { return plot.gtm(Arrangement::Transitions); }},
    {"projection", [](const Plotter& plot) { return plot.gtm(Arrangement::Projection); }},
    {"typical", [](const Plotter& plot) { return plot.gtm(Arrangement::Typical); }},
    {"flow", [](const Plotter& plot) { return plot.chart(Arrangement::Flow); }},
    {"funnel", [](const Plotter& plot) { return plot.chart(Arrangement::Funnel); }},
    {"trend", [](const Plotter& plot) { return plot.chart(Arrangement::Trend); }},
    {"returns", [](const Plotter& plot) { return plot.chart(Arrangement::Returns); }},
    {"profile", [](const Plotter& plot) { return plot.profile(); }},
});

} // namespace

QStringList plotNames() {
    QStringList names;
    for (const NamedPlot& plot : plots) {
        names << QLatin1String(plot.name);
    }
    return names;
}

Page namedPlot(const Scene& scene, const PlotRequest& request) {
    const qsizetype index = plotNames().indexOf(request.name);
    if (index < 0) {
        throw UsageError(PlotText::tr("There is no plot “%1”. The plots are: %2.")
                             .arg(request.name, plotNames().join(QStringLiteral(", "))));
    }
    if (!scene.project().trained) {
        throw UserError(PlotText::tr("This project has not been trained."));
    }
    return plots[index].make(Plotter(scene, request));
}

} // namespace hazemap
