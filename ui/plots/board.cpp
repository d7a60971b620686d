#include "ui/plots/board.h"

#include "core/scene/nouns.h"
#include "ui/plots/plot_text.h"
#include "ui/plots/tile_plots.h"

namespace hazemap {
namespace {

std::vector<MapFigure> gtmFigures(const Scene& scene, const ViewOptions& view, const Focus& focus) {
    switch (view.arrangement) {
    case Arrangement::Aspects:
        return {aspectFigure(scene, focus)};
    case Arrangement::Transitions:
        return {transitionFigure(scene, focus)};
    case Arrangement::Projection:
        return {mapFigure(scene, {}, view, focus)};
    case Arrangement::Typical:
        return {typicalFigure(scene)};
    default:
        return {aspectFigure(scene, focus), mapFigure(scene, {}, view, focus)};
    }
}

/// The methods of one side share a scale, so that their colours can be compared.
void shareScales(std::vector<Board::Panel>& panels) {
    for (Board::Panel& panel : panels) {
        for (const Board::Panel& other : panels) {
            if (other.map.side == panel.map.side) {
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
    const double overall = static_cast<double>(rows.size()) / static_cast<double>(atlas.rows().size());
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
void showHits(Board& board, const Scene& scene, const QString& text) {
    std::map<Side, SearchHits> hits;
    for (Board::Panel& panel : board.panels) {
        const Side side = panel.map.side;
        if (!hits.contains(side)) {
            hits[side] = scene.index().search(side, text);
        }
        const Atlas& atlas = scene.atlas(panel.map);
        panel.found = foundCells(atlas, hits[side].rows);
        panel.figure->namesRegions = false;
        if (!panel.figure->labels.empty()) {
            panel.figure->labels = labelsOfRows(scene, atlas, hits[side].rows);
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
    std::vector<FigurePointer> figures(board.panels.size());
    std::ranges::transform(board.panels, figures.begin(), &Board::Panel::figure);
    return figures;
}

} // namespace

std::vector<MapId> mapsInView(const Project& project, const ViewOptions& view) {
    std::vector<MapId> maps = project.maps();
    if (maps.empty()) {
        return maps;
    }
    const SomMethod method =
        view.method && project.trained->find(*view.method) != nullptr ? *view.method : maps.front().method;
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
    if (scene.project().trained->gtm) {
        for (MapFigure& figure : gtmFigures(scene, view, focus)) {
            board.panels.push_back({{}, std::make_shared<MapFigure>(std::move(figure))});
        }
    } else {
        for (const MapId map : mapsInView(scene.project(), view)) {
            board.panels.push_back({map, std::make_shared<MapFigure>(mapFigure(scene, map, view, focus))});
        }
        shareScales(board.panels);
    }
    const auto methods = static_cast<int>(scene.project().trained->maps.size());
    const bool comparing = view.compare && methods > 1;
    board.columns = comparing ? methods : static_cast<int>(board.panels.size());
    if (comparing && std::ssize(board.panels) > methods) { // two rows of small maps, which names would cover
        for (const Board::Panel& panel : board.panels) {
            panel.figure->labels.clear();
            panel.figure->namesRegions = false;
        }
    }
    board.howToRead = captionOf(figuresOf(board));
    board.searching = !focus.search.isEmpty() && !focus.subject && !focus.trial;
    if (board.searching) {
        showHits(board, scene, focus.search);
    }
    return board;
}

std::vector<ArrangementOffer> arrangementOffers(const Project& project) {
    const ArrangementOffer overview{Arrangement::Overview, PlotText::tr("Overview")};
    const ArrangementOffer aspects{Arrangement::Aspects, PlotText::tr("Aspects")};
    const ArrangementOffer projection{Arrangement::Projection, PlotText::tr("Projection")};
    switch (project.kind()) {
    case DataKind::Ratings:
        return {overview,
                {Arrangement::Users, rowsTitle(project.data(), Side::Users)},
                {Arrangement::Items, rowsTitle(project.data(), Side::Items)}};
    case DataKind::Sequences:
        return {overview,
                aspects,
                {Arrangement::Transitions, PlotText::tr("Transitions")},
                projection,
                {Arrangement::Typical, PlotText::tr("Typical sequences")}};
    case DataKind::Documents:
        return {overview, aspects, projection};
    case DataKind::Table:
        break;
    }
    return {overview};
}

Page pageOf(const Project& project, std::vector<FigurePointer> figures, int columns) {
    Page page;
    page.title = project.input->name;
    page.subtitle = rowsCounted(project.data(), Side::Users, rowsOf(project.data()).size());
    if (project.kind() == DataKind::Ratings) {
        page.subtitle += QStringLiteral(" · ") +
                         rowsCounted(project.data(), Side::Items, rowsOf(project.data(), Side::Items).size());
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
