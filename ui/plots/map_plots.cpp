#include "ui/plots/map_plots.h"

#include "core/output/text.h"
#include "core/scene/nouns.h"
#include "ui/plots/colourings.h"
#include "ui/plots/focus_colourings.h"
#include "ui/plots/focus_rows.h"
#include "ui/plots/plot_text.h"

#include <QHash>

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

/// Each cell's most distinctive symbol. Every symbol's strongest cell comes before any repeat.
std::vector<CellLabel> symbolLabels(const GtmAtlas& atlas) {
    const std::vector<CellSummary>& summaries = atlas.summaries(GtmLevel::Points);
    std::vector<Index> cells;
    for (Index cell = 0; cell < summaries.size(); ++cell) {
        if (!summaries[cell].symbols.empty()) {
            cells.push_back(cell);
        }
    }
    std::ranges::stable_sort(cells, std::greater(), [&](Index cell) { return summaries[cell].symbols.front().score; });
    std::vector<bool> named(atlas.model().vocabulary().size());
    std::vector<CellLabel> labels;
    std::vector<CellLabel> repeats;
    for (const Index cell : cells) {
        const Index symbol = summaries[cell].symbols.front().symbol;
        (named[symbol] ? repeats : labels).push_back({cell, shortSymbol(atlas.model().vocabulary().label(symbol))});
        named[symbol] = true;
    }
    labels.insert(labels.end(), repeats.begin(), repeats.end());
    return labels;
}

/// The rows' posterior means, gathered on a fine grid. A mean counts for less the more its posterior is spread.
std::vector<Dot> meanDots(const GtmAtlas& atlas) {
    constexpr double dotsPerSide = 130;
    const GtmPlacement& placement = atlas.placement();
    std::vector<float> copies(placement.cell.size());
    for (const Index row : atlas.cells().members.entries) {
        ++copies[placement.merged->distinctOf[row]];
    }
    const QRectF bounds = MapShape::of(atlas.lattice())->bounds();
    const double perUnit = dotsPerSide / std::max(bounds.width(), bounds.height());
    QHash<QPoint, std::size_t> dotAt;
    std::vector<Dot> dots;
    for (std::size_t distinct = 0; distinct < copies.size(); ++distinct) {
        const QPointF place(placement.x[distinct], placement.y[distinct]);
        std::size_t& number = dotAt[(place * perUnit).toPoint()];
        if (number == 0) {
            dots.push_back({place, 0});
            number = dots.size();
        }
        dots[number - 1].weight += copies[distinct] / (1 + placement.spread[distinct] * placement.spread[distinct] / 4);
    }
    // On large data only the denser places get a dot, or the dots would hide the map.
    const float faintest = static_cast<float>(atlas.cells().members.entries.size()) / 40000;
    std::erase_if(dots, [faintest](const Dot& dot) { return dot.weight == 0 || dot.weight < faintest; });
    const float unit = std::max(faintest, 0.3F);
    for (Dot& dot : dots) {
        dot.weight = std::min(std::log1p(dot.weight / unit) / 5, 1.0F);
    }
    return dots;
}

/// Beside a legend of percentages, a bare share would be read as one of those.
QString figureOf(const Scene& scene, std::span<const Index> cells, double share, const Colouring& colouring,
                 bool isConversion) {
    if (isConversion) {
        return percentText(rateOf(sumOver(scene.conversionPerCell(), cells)));
    }
    return colouring.isCategorical() ? percentText(share) : PlotText::tr("%1 of all").arg(percentText(share));
}

void fadeWhatIsFilteredOut(MapFigure& figure) {
    figure.colouring.strength.resize(figure.hits.size(), 1);
    std::ranges::transform(figure.colouring.strength, figure.hits, figure.colouring.strength.begin(),
                           [](float strength, float hits) { return hits > 0 ? strength : 0.1F; });
}

/// Rings and names the item asked for, and pins the user's own that count most towards it.
void markReasons(MapFigure& figure, const Scene& scene, const Atlas& items, Index user, Index asked) {
    constexpr std::size_t shown = 3;
    const std::vector<ScoredItem> reasons =
        scene.recommender().explain(pairsOf(scene.data())->byUser, user, asked).reasons;
    for (const ScoredItem reason : std::span(reasons).first(std::min(shown, reasons.size()))) {
        if (const Index cell = items.cells().cellOfRow[reason.item]; cell != noIndex && reason.score > 0) {
            figure.pins << figure.shape->centre(cell);
        }
    }
    figure.labels.clear();
    if (const Index cell = items.cells().cellOfRow[asked]; cell != noIndex) {
        figure.labels = {{cell, shortLabel(scene.data(), Side::Items, asked), true}};
        figure.marked = {cell};
    }
    figure.namesRegions = false;
}

std::vector<RegionLabel> regionLabels(const NamedRegions& named, const MapShape& shape, const auto& describe) {
    const Regions& regions = named.regions;
    const double total = std::accumulate(regions.weights.begin(), regions.weights.end(), 0.0);
    std::vector<RegionLabel> labels;
    for (Index region = 0; region < regions.size(); ++region) {
        std::vector<Index> cells = regions.cellsOf(region);
        QPointF middle;
        for (const Index cell : cells) {
            middle += shape.centre(cell) / static_cast<double>(cells.size());
        }
        std::ranges::stable_sort(cells, {}, [&](Index cell) { return QLineF(shape.centre(cell), middle).length(); });
        labels.push_back({named.names[region], describe(cells, regions.weights[region] / total), std::move(cells)});
    }
    return labels;
}

} // namespace

std::vector<CellLabel> labelsOfRows(const Scene& scene, const Atlas& atlas, std::span<const Index> rows) {
    if (atlas.rows().labels.empty()) {
        return {};
    }
    const auto fame = [&activity = scene.index().activity(atlas.side())](Index row) { return activity[row]; };
    std::vector<Index> best(atlas.lattice().size(), noIndex);
    for (const Index row : rows) {
        if (const Index cell = atlas.cells().cellOfRow[row];
            cell != noIndex && (best[cell] == noIndex || fame(row) > fame(best[cell]))) {
            best[cell] = row;
        }
    }
    std::erase(best, noIndex);
    std::ranges::stable_sort(best, std::greater(), fame);
    std::vector<CellLabel> labels(best.size());
    std::ranges::transform(best, labels.begin(), [&](Index row) {
        return CellLabel{atlas.cells().cellOfRow[row], shortLabel(scene.data(), atlas.side(), row), true};
    });
    return labels;
}

MapFigure mapFigure(const Scene& scene, MapId map, const ViewOptions& view, const Focus& focus) {
    const Atlas& atlas = scene.atlas(map);
    const auto* gtm = atlas.chains();
    std::optional<Colouring> ofFocus = focusColouring(scene, map, focus, view.linked);
    const bool showsCloud = ofFocus && ofFocus->ramp == Ramp::Glow;

    MapFigure figure;
    figure.title = rowsTitle(scene.data(), map.side);
    figure.subtitle = QStringLiteral("%1 · %2×%3")
                          .arg(choiceOf(map.method).label, QString::number(atlas.lattice().rows),
                               QString::number(atlas.lattice().cols));
    figure.shape = MapShape::of(atlas.lattice());
    figure.hits = atlas.cells().hits();
    figure.colouring = ofFocus ? std::move(*ofFocus) : colouringOf(scene, map, view.colour);
    figure.howToRead = figure.colouring.howToRead;
    if (figure.colouring.isCategorical()) { // a legend has no title of its own
        figure.subtitle += QStringLiteral(" · ") + figure.colouring.title;
    }
    if (std::ranges::count(scene.project().work.filter, map.side, &Chip::side) > 0 && !ofFocus) {
        fadeWhatIsFilteredOut(figure);
    } else if (gtm == nullptr && !showsCloud) {
        figure.emptyText = PlotText::tr("Empty");
    }
    if (view.labels && !showsCloud) {
        figure.labels = gtm != nullptr ? symbolLabels(*gtm) : labelsOfRows(scene, atlas, atlas.cells().members.entries);
        std::erase_if(figure.labels, [&](const CellLabel& label) {
            return !scene.project().work.filter.empty() && figure.hits[label.cell] == 0;
        });
        figure.landmarks = map.side == Side::Items ? 4 : 0;
    }
    if (gtm != nullptr && view.dots && !ofFocus) {
        figure.dots = meanDots(*gtm);
    }
    if (const NamedRegions* named = view.regions ? scene.regions(map) : nullptr) {
        figure.regionOfCell = named->regions.regionOfCell;
        figure.regions = regionLabels(*named, *figure.shape, [&](std::span<const Index> cells, double share) {
            return figureOf(scene, cells, share, figure.colouring,
                            !ofFocus && view.colour.kind == Colour::Conversion && !scene.conversion().empty());
        });
        figure.namesRegions = !showsCloud;
        if (figure.colouring.isCategorical()) {
            figure.howToRead += u' ' + PlotText::tr("The number by a name is the region's share of all.");
        }
    }
    if (showsCloud && !focus.trial && focus.subject->isVisitor) {
        for (const Point place : atlas.placesOf(subjectRows(scene, *focus.subject)).means) {
            figure.pins << QPointF(place.x, place.y);
        }
        figure.joinsPins = true;
    }
    if (showsCloud && !focus.trial && !focus.subject->isVisitor) {
        if (const Index home = atlas.cells().cellOfRow[focus.subject->index]; home != noIndex) {
            figure.marked = {home};
        }
    }
    if (const Index asked =
            focus.subject && !focus.trial && map.side == Side::Items ? askedItem(scene, *focus.subject) : noIndex;
        asked != noIndex) {
        markReasons(figure, scene, scene.wholeAtlas(map), focus.subject->index, asked);
    }
    return figure;
}

} // namespace hazemap
