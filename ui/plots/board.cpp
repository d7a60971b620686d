#include "ui/plots/board.h"

#include "core/scene/nouns.h"
#include "ui/plots/focus_rows.h"
#include "ui/plots/plot_text.h"
#include "ui/plots/tile_plots.h"

namespace hazemap {
namespace {

std::vector<MapFigure> gtmFigures(const Scene& scene, MapId map, const ViewOptions& view, const Focus& focus) {
    switch (view.arrangement) {
    case Arrangement::Aspects:
        return {aspectFigure(scene, focus)};
    case Arrangement::Transitions:
        return {transitionFigure(scene, focus)};
    case Arrangement::Projection:
        return {mapFigure(scene, map, view, focus)};
    case Arrangement::Typical:
        return {typicalFigure(scene)};
    default:
        return {aspectFigure(scene, focus), mapFigure(scene, map, view, focus)};
    }
}

/// The methods of one side share a scale, so that their colours can be compared.
void shareScales(std::vector<Board::Slot>& panels) {
    for (Board::Slot& panel : panels) {
        for (const Board::Slot& other : panels) {
            // A guided map lies in a space of its own.
            if (other.map.side == panel.map.side &&
                (other.map.method == Method::Guided) == (panel.map.method == Method::Guided)) {
                panel.figure->colouring.scale = panel.figure->colouring.scale.joined(other.figure->colouring.scale);
            }
        }
    }
}

/// The cells that hold a hit; where hits are everywhere, those in which they are commoner than overall.
std::vector<Index> foundCells(const Atlas& atlas, std::span<const Index> rows) {
    std::vector<double> hits(atlas.lattice().size());
    for (const Index row : rows) {
        if (const Index cell = atlas.cells().cellOfRow[row]; cell != noIndex) {
            ++hits[cell];
        }
    }
    const auto inUse = [](const auto& counts) { return std::ssize(counts) - std::ranges::count(counts, 0); };
    const bool everywhere = 2 * inUse(hits) > inUse(atlas.cells().hits());
    const double overall = static_cast<double>(rows.size()) / static_cast<double>(atlas.cells().members.entries.size());
    std::vector<Index> cells;
    for (Index cell = 0; cell < hits.size(); ++cell) {
        const double expected = everywhere ? overall * static_cast<double>(atlas.cells().members[cell].size()) : 0;
        if (hits[cell] > 0 && hits[cell] >= expected) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Lights up the hits, and names nothing else.
void showHits(Board& board, const Scene& scene, const Focus& focus) {
    std::map<Side, std::vector<Index>> hits;
    for (Board::Slot& panel : board.slots) {
        const Side side = panel.map.side;
        if (!hits.contains(side)) {
            hits[side] = listedRows(scene, focus, side);
        }
        const Atlas& atlas = scene.atlas(panel.map);
        panel.found = foundCells(atlas, hits[side]);
        panel.figure->namesRegions = false;
        if (!panel.figure->labels.empty()) {
            panel.figure->labels = labelsOfRows(scene, atlas, hits[side]);
        }
    }
}

QString captionOf(const std::vector<FigurePointer>& figures) {
    QStringList sentences;
    for (const FigurePointer& figure : figures) {
        sentences << figure->howToRead;
    }
    sentences.removeDuplicates();
    return sentences.join(u' ').trimmed();
}

std::vector<FigurePointer> figuresOf(const Board& board) {
    std::vector<FigurePointer> figures(board.slots.size());
    std::ranges::transform(board.slots, figures.begin(), &Board::Slot::figure);
    if (board.chart.figure) {
        figures.front() = board.chart.figure;
    }
    return figures;
}

} // namespace

std::vector<MapId> mapsInView(const Project& project, const ViewOptions& view) {
    std::vector<MapId> maps = project.maps();
    if (maps.empty()) {
        return maps;
    }
    const Method method =
        view.method && std::ranges::count(maps, *view.method, &MapId::method) > 0 ? *view.method : maps.front().method;
    std::erase_if(maps, [&](MapId map) {
        const Arrangement hiding = map.side == Side::Users ? Arrangement::Items : Arrangement::Users;
        return view.arrangement == hiding || (!view.compare && map.method != method);
    });
    std::ranges::sort(maps);
    return maps;
}

Board makeBoard(const Scene& scene, const ViewOptions& view, const Focus& focus) {
    Board board;
    if (!scene.hasMaps()) {
        return board;
    }
    const MapId first = mapsInView(scene.project(), {.method = view.method}).front();
    board.chart = sideChart(scene, first, view.arrangement, focus);
    if (board.chart.figure) {
        ViewOptions beside = view; // in the colours that the chart has
        beside.colour = view.colour == ColourChoice() &&
                                (view.arrangement == Arrangement::Trend || view.arrangement == Arrangement::Returns)
                            ? ColourChoice{Colour::Regions}
                            : view.colour;
        board.slots.assign(2, {first, std::make_shared<MapFigure>(mapFigure(scene, first, beside, focus))});
    } else if (scene.project().can(Ability::Chains)) {
        const MapId map = scene.project().chooseMap();
        for (MapFigure& figure : gtmFigures(scene, map, view, focus)) {
            board.slots.push_back({map, std::make_shared<MapFigure>(std::move(figure))});
        }
    } else {
        for (const MapId map : mapsInView(scene.project(), view)) {
            board.slots.push_back({map, std::make_shared<MapFigure>(mapFigure(scene, map, view, focus))});
        }
        shareScales(board.slots);
    }
    const auto methods = static_cast<int>(scene.project().methods().size());
    const bool comparing = view.compare && methods > 1 && !board.chart.figure;
    board.columns = comparing ? methods : static_cast<int>(board.slots.size());
    if (comparing && std::ssize(board.slots) > methods) { // two rows of small maps, which names would cover
        for (const Board::Slot& panel : board.slots) {
            panel.figure->labels.clear();
            panel.figure->namesRegions = false;
        }
    }
    board.howToRead = captionOf(figuresOf(board));
    board.searching =
        (!focus.search.isEmpty() || focus.question == Question::DropOff) && !focus.subject && !focus.trial;
    if (board.searching) {
        showHits(board, scene, focus);
    }
    return board;
}

std::vector<Offer<Arrangement>> arrangementOffers(const Project& project) {
    const std::map<Arrangement, QString> names{{Arrangement::Overview, PlotText::tr("Overview")},
                                               {Arrangement::Users, rowsTitle(project.data(), Side::Users)},
                                               {Arrangement::Items, rowsTitle(project.data(), Side::Items)},
                                               {Arrangement::Flow, PlotText::tr("Paths")},
                                               {Arrangement::Funnel, PlotText::tr("Funnel")},
                                               {Arrangement::Trend, PlotText::tr("Trend")},
                                               {Arrangement::Returns, PlotText::tr("Returns")},
                                               {Arrangement::Aspects, PlotText::tr("Aspects")},
                                               {Arrangement::Transitions, PlotText::tr("Transitions")},
                                               {Arrangement::Projection, PlotText::tr("Projection")},
                                               {Arrangement::Typical, PlotText::tr("Generated")}};
    std::vector<Offer<Arrangement>> offers;
    for (const Arrangement arrangement : project.kind().arrangements) {
        if (canShow(project, arrangement)) {
            offers.push_back({arrangement, names.at(arrangement)});
        }
    }
    return offers;
}

Page pageOf(const Project& project, std::vector<FigurePointer> figures, int columns) {
    Page page;
    page.title = project.input->name;
    page.subtitle = rowsCounted(project.data(), Side::Users, rowsOf(project.data()).size());
    if (project.can(Ability::Pairs)) {
        page.subtitle += QStringLiteral(" · ") +
                         rowsCounted(project.data(), Side::Items, rowsOf(project.data(), Side::Items).size());
    }
    if (!project.work.filter.empty()) {
        page.subtitle += QStringLiteral(" · ") + PlotText::tr("only %1").arg(filterText(project.work.filter));
    }
    if (project.input->synthetic) {
        page.subtitle += QStringLiteral(" · ") + PlotText::tr("synthetic data");
    }
    page.howToRead = captionOf(figures);
    page.panels = std::move(figures);
    page.columns = columns;
    return page;
}

Page pageOf(const Project& project, const Board& board) {
    return pageOf(project, figuresOf(board), board.columns);
}

} // namespace hazemap
