#include "ui/plots/tile_plots.h"

#include "core/data/indices.h"
#include "core/gtm/generation.h"
#include "core/output/text.h"
#include "core/scene/nouns.h"
#include "ui/plots/colourings.h"
#include "ui/plots/focus_colourings.h"
#include "ui/plots/palette.h"
#include "ui/plots/plot_text.h"

#include <cmath>
#include <set>

namespace hazemap {
namespace {

MapFigure tiledFigure(const GtmAtlas& atlas, const Lattice& tiles) {
    MapFigure figure;
    figure.shape = MapShape::of(tiles);
    figure.cellsOfTile = atlas.pointsUnder(tiles);
    figure.hits.resize(tiles.size());
    for (Index tile = 0; tile < tiles.size(); ++tile) {
        for (const Index point : figure.cellsOfTile[tile]) {
            figure.hits[tile] += static_cast<float>(atlas.cells().members[point].size());
        }
    }
    return figure;
}

Colouring useColouring(const GtmAtlas& atlas) {
    Colouring colouring{.title = PlotText::tr("Share of all words")};
    std::ranges::transform(atlas.summaries(GtmLevel::Aspects), std::back_inserter(colouring.values), &CellSummary::use);
    colouring.scale = Scale::covering(colouring.values, Scale::Shape::Linear, Scale::Unit::Percent);
    return colouring;
}

MapFigure aspectTiles(const Scene& scene, const Focus& focus, const QString& howToRead) {
    const GtmAtlas& atlas = scene.chains();
    MapFigure figure = tiledFigure(atlas, atlas.model().aspectLattice);
    figure.howToRead = howToRead;
    if (auto cloud = aspectCloud(scene, focus)) {
        figure.colouring = std::move(*cloud);
        figure.howToRead = figure.colouring.howToRead;
    } else if (scene.project().can(Ability::Words)) {
        figure.colouring = useColouring(atlas);
    } else {
        figure.colouring = symbolColouring(atlas, GtmLevel::Aspects);
        std::ranges::transform(atlas.summaries(GtmLevel::Aspects), std::back_inserter(figure.bars), &CellSummary::use);
    }
    return figure;
}

/// Whether most of the visits at some points have a single page.
bool mostLeaveAtOnce(const Scene& scene, std::span<const Index> points) {
    const std::vector<double>& lengths = scene.index().activity(Side::Users);
    std::ptrdiff_t majority = 0;
    for (const Index point : points) {
        const auto members = scene.chains().cells().members[point];
        majority +=
            2 * std::ranges::count(members, 1, [&lengths](Index row) { return lengths[row]; }) - std::ssize(members);
    }
    return majority > 0;
}

/// `rowUse` is how often each row applies, from 0 to 1.
Transitions transitionTile(const Steps& from, const Steps& to, Matrix<float> chances, std::span<const float> rowUse) {
    constexpr std::size_t mostNamed = 5;
    const auto rowOf = [&](Index entry) { return entry / chances.cols(); };
    const auto frequency = [&](Index entry) { return chances.values()[entry] * rowUse[rowOf(entry)]; };
    std::vector<Index> entries = firstIndices(chances.values().size());
    const std::size_t named = std::min(mostNamed, entries.size());
    std::ranges::partial_sort(entries, entries.begin() + static_cast<std::ptrdiff_t>(named), std::greater(), frequency);
    QStringList commonest;
    for (const Index entry : std::span(entries).first(named)) {
        commonest << PlotText::tr("%1: %2").arg(from[rowOf(entry)].name + QStringLiteral(" › ") +
                                                    to[entry % chances.cols()].name,
                                                percentText(chances.values()[entry]));
    }
    for (Index row = 0; row < chances.rows(); ++row) {
        for (float& shade : chances.row(row)) {
            shade = std::sqrt(shade) * std::min(2.5F * std::sqrt(rowUse[row]), 1.0F);
        }
    }
    return {from, to, std::move(chances), commonest};
}

Lattice typicalPlaces(const Lattice& points) {
    constexpr Index side = 5;
    return {std::min(points.rows, side), std::min(points.cols, side), Grid::Rect,
            points.topology == Topology::Ring ? Topology::Ring : Topology::Sheet};
}

} // namespace

MapFigure aspectFigure(const Scene& scene, const Focus& focus) {
    const GtmAtlas& atlas = scene.chains();
    const bool documents = scene.project().can(Ability::Words);
    MapFigure figure = aspectTiles(
        scene, focus,
        documents ? PlotText::tr("Each tile is a topic, with the words that set it apart; related topics lie together.")
                  : PlotText::tr("Each tile is a way of browsing, named after the pages that set it apart; its bar "
                                 "shows its share of the page views."));
    figure.title = PlotText::tr("Aspects");
    figure.subtitle = documents ? PlotText::tr("Distinctive words") : PlotText::tr("Distinctive pages");
    for (const CellSummary& summary : atlas.summaries(GtmLevel::Aspects)) {
        constexpr float weakest = 0.1F; // of the best symbol's score
        QStringList words;
        for (const DistinctiveSymbol& symbol : summary.symbols) {
            if (documents || (symbol.score >= weakest * summary.symbols.front().score && words.size() < 3)) {
                words << shortSymbol(atlas.model().vocabulary().label(symbol.symbol));
            }
        }
        if (!documents && mostLeaveAtOnce(scene, figure.cellsOfTile[figure.tiles.size()])) {
            words.insert(std::min<qsizetype>(words.size(), 1), PlotText::tr("› leave"));
        }
        figure.tiles.emplace_back(words);
    }
    return figure;
}

MapFigure transitionFigure(const Scene& scene, const Focus& focus) {
    constexpr Index mostSymbols = 18;
    const Gtm& model = scene.chains().model();
    const Chain& chain = *model.chain;
    const bool poolsNothing = chain.vocabulary.pools && chain.vocabulary.pooledSymbols == 0;
    std::vector<Index> outcomes = firstIndices(std::min(chain.vocabulary.size() - (poolsNothing ? 1 : 0), mostSymbols));
    std::vector<Index> contexts{chain.start()};
    if (chain.order == 1) {
        contexts.insert(contexts.end(), outcomes.begin(), outcomes.end());
    }
    const Steps order = stepsOf(chain.vocabulary, outcomes);
    if (chain.endState) {
        outcomes.push_back(chain.end());
    }

    MapFigure figure = aspectTiles(
        scene, focus,
        PlotText::tr("Each tile is a matrix of steps from a page (rows, after the start) to a page (columns, then "
                     "the end), in the legend's order; rows that are seldom used there are faint."));
    figure.title = PlotText::tr("Transitions");
    figure.bars.clear();
    if (figure.colouring.isCategorical()) {
        figure.colouring.strength.assign(figure.hits.size(), 0.22F);
        figure.colouring.legend.clear();
        for (const Step& step : order) {
            figure.colouring.legend.push_back({step.name, step.colour});
        }
    }
    Steps from = stepsOf(chain.vocabulary, std::span(contexts).subspan(1));
    from.insert(from.begin(),
                {chain.order == 1 ? PlotText::tr("(start)") : PlotText::tr("(any page)"), plainStepColour});
    const Steps to = stepsOf(chain.vocabulary, outcomes);
    const GtmUse use = expectedUse(model, GtmLevel::Aspects);
    std::vector<Matrix<float>> matrices = transitionMatrices(model, GtmLevel::Aspects, contexts, outcomes);
    for (Index aspect = 0; aspect < matrices.size(); ++aspect) {
        std::vector<float> rowUse{1};
        for (const Index context : std::span(contexts).subspan(1)) {
            rowUse.push_back(use.symbols(context, aspect) / std::max(use.events[aspect], 1e-9F));
        }
        figure.tiles.emplace_back(transitionTile(from, to, std::move(matrices[aspect]), rowUse));
    }
    return figure;
}

MapFigure typicalFigure(const Scene& scene) {
    constexpr std::size_t perTile = 6;
    const GtmAtlas& atlas = scene.chains();
    const Vocabulary& vocabulary = atlas.model().vocabulary();
    MapFigure figure = tiledFigure(atlas, typicalPlaces(atlas.lattice()));
    figure.title = PlotText::tr("Generated paths");
    figure.howToRead = PlotText::tr("Each tile shows the most probable visits at its place on the map, likeliest "
                                    "first, with a block per page view.");
    figure.colouring.title = PlotText::tr("Distinctive page");
    figure.colouring.categories.resize(figure.hits.size());

    std::set<Index> shown;
    for (Index tile = 0; tile < figure.hits.size(); ++tile) {
        const Index busiest = atlas.cells().busiest(figure.cellsOfTile[tile]);
        std::vector<Steps> sequences;
        for (const GeneratedSequence& sequence : mostProbableSequences(atlas.model(), busiest, perTile)) {
            sequences.push_back(stepsOf(vocabulary, sequence.symbols));
            shown.insert(sequence.symbols.begin(), sequence.symbols.end());
        }
        figure.tiles.emplace_back(std::move(sequences));
    }
    for (const Index symbol : shown) {
        const auto [name, colour] = stepOf(vocabulary, symbol);
        figure.colouring.legend.push_back({name, colour});
    }
    return figure;
}

} // namespace hazemap
