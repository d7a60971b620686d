#include "ui/plots/colourings.h"

#include "core/explore/som_atlas.h"
#include "core/scene/nouns.h"
#include "ui/plots/colour_choices.h"
#include "ui/plots/palette.h"
#include "ui/plots/plot_text.h"

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

Colouring ramped(std::vector<float> values, const QString& title, const QString& howToRead,
                 Scale::Unit unit = Scale::Unit::Plain) {
    const Scale scale = Scale::covering(values, Scale::Shape::Linear, unit);
    return {.title = title, .howToRead = howToRead, .values = std::move(values), .scale = scale};
}

Colouring fadedWhereThin(Colouring colouring, const Atlas& atlas) {
    // A cell counts in full once it has as many members as the average one, and ten are always enough.
    const float enough = std::min(static_cast<float>(std::max<std::size_t>(atlas.cells().members.entries.size(), 1)) /
                                      static_cast<float>(atlas.lattice().size()),
                                  10.0F);
    for (const float hits : atlas.cells().hits()) {
        colouring.strength.push_back(0.3F + 0.7F * std::min(hits / enough, 1.0F));
    }
    return colouring;
}

/// Cells by category, with a legend of those in use, the most widespread first.
Colouring categorical(const std::vector<Index>& categoryOfCell,
                      const std::function<Colouring::Category(Index)>& describe, const QString& title,
                      const QString& howToRead) {
    Colouring colouring{.title = title, .howToRead = howToRead};
    std::map<Index, int> cellsWith;
    for (const Index category : categoryOfCell) {
        colouring.categories.push_back(category == noIndex ? Colouring::Category() : describe(category));
        ++cellsWith[category];
    }
    cellsWith.erase(noIndex);
    std::vector<std::pair<Index, int>> used(cellsWith.begin(), cellsWith.end());
    std::ranges::stable_sort(used, std::greater(), &std::pair<Index, int>::second);
    for (const auto& [category, cells] : used) {
        const auto [name, colour] = describe(category);
        colouring.legend.push_back({name, colour});
    }
    return colouring;
}

Colouring uMatrix(const Atlas& atlas) {
    Colouring colouring =
        ramped(atlas.neighbourDistances(), PlotText::tr("Distance to neighbours"),
               PlotText::tr("Similar members lie close together; ridges of high distance separate the groups."));
    colouring.scale = Scale::coveringMost(colouring.values);
    return colouring;
}

Colouring expandedUMatrix(const SomAtlas& atlas) {
    Colouring colouring = uMatrix(atlas);
    const Lattice& lattice = atlas.lattice();
    std::vector<float> distances = colouring.values;
    const auto add = [&](Index a, Index b, float value) {
        const Point from = lattice.position(a);
        const Point step = lattice.displacement(from, lattice.position(b));
        const Point to = lattice.position(b);
        if (std::abs(from.x + step.x - to.x) + std::abs(from.y + step.y - to.y) < 0.1) { // not across a seam
            colouring.between.push_back({{from.x + step.x / 2, from.y + step.y / 2}, value});
            distances.push_back(value);
        }
    };
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        for (const Index other : lattice.neighbours(cell)) {
            if (other > cell) {
                add(cell, other, atlas.map().distance(cell, other));
            }
        }
        if (lattice.grid == Grid::Rect && lattice.rowOf(cell) + 1 < lattice.rows &&
            lattice.colOf(cell) + 1 < lattice.cols) {
            const Index below = cell + lattice.cols;
            add(cell, below + 1, (atlas.map().distance(cell, below + 1) + atlas.map().distance(cell + 1, below)) / 2);
        }
    }
    colouring.scale = Scale::coveringMost(distances);
    return colouring;
}

Colouring hits(const Atlas& atlas) {
    Colouring colouring = ramped(atlas.cells().hits(), PlotText::tr("Members"),
                                 PlotText::tr("Each cell is coloured by how many members it has."), Scale::Unit::Whole);
    colouring.scale = colouring.scale.fromZero();
    if (colouring.scale.high > 100) {
        colouring.scale.shape = Scale::Shape::Root;
    }
    return colouring;
}

Colouring emptyNeurons(const Atlas& atlas) {
    std::vector<Index> isEmpty;
    std::ranges::transform(atlas.cells().hits(), std::back_inserter(isEmpty), [](float hits) { return hits == 0; });
    const auto describe = [](Index empty) -> Colouring::Category {
        return {empty == 1 ? PlotText::tr("Empty") : PlotText::tr("In use"), categoryColour(empty)};
    };
    return categorical(isEmpty, describe, PlotText::tr("Neuron"),
                       PlotText::tr("An empty neuron is nobody's best match; PSOM leaves more of them by design."));
}

/// A map in training has only its territories.
Colouring regions(const Atlas& atlas, const NamedRegions* named) {
    const auto describe = [named](Index region) {
        return Colouring::Category{named != nullptr ? named->names[region] : PlotText::tr("Segment %1").arg(region + 1),
                                   regionColour(region)};
    };
    return fadedWhereThin(
        categorical(named != nullptr ? named->regions.regionOfCell
                                     : std::vector(atlas.territories().begin(), atlas.territories().end()),
                    describe, PlotText::tr("Region"),
                    PlotText::tr("Each region is named after what sets it apart; cells with few members are faded.")),
        atlas);
}

Colouring component(const Project& project, const SomMap& map, Index index) {
    const auto scaling = project.part<ColumnScaling>();
    const Matrix<double> restored = scaling ? scaling->restore(map.codebook) : Matrix<double>();
    std::vector<float> values(map.lattice.size());
    for (Index cell = 0; cell < values.size(); ++cell) {
        values[cell] =
            scaling ? static_cast<float>(restored(cell, scaling->columns[index])) : map.codebook(cell, index);
    }
    Colouring colouring = ramped(std::move(values), componentName(project, index),
                                 PlotText::tr("Each neuron is coloured by its value in this one dimension."));
    if (!scaling) {
        colouring.ramp = Ramp::Diverging;
        colouring.scale = colouring.scale.centredOnZero();
    }
    return colouring;
}

Colouring uncertainty(const SomAtlas& atlas) {
    const Samples& samples = atlas.samples();
    std::vector<double> deviations(samples.size());
    for (Index row = 0; row < samples.size(); ++row) {
        ValueSums variance;
        for (Index column = 0; column < samples.components(); ++column) {
            if (!std::isnan(samples.means(row, column))) {
                variance.add(samples.variances(row, column));
            }
        }
        deviations[row] = std::sqrt(variance.mean());
    }
    return meanColouring(atlas, std::move(deviations), PlotText::tr("Uncertainty (standard deviation)"),
                         PlotText::tr("Where the value is high, little is known about the members."));
}

Colouring attribute(const Atlas& atlas, const Attribute& attribute, Index level) {
    const QString name = fromUtf8(attribute.name);
    const QString howToRead = PlotText::tr("Training never saw this attribute; cells with few members are faded.");
    if (attribute.isNumeric()) {
        return meanColouring(atlas, attribute.numbers, PlotText::tr("Mean %1").arg(name), howToRead);
    }
    const Groups& members = atlas.cells().members;
    if (level != noIndex) {
        return fadedWhereThin(ramped(sharePerCell(attribute, level, members),
                                     PlotText::tr("%1: %2").arg(name, fromUtf8(attribute.levels[level])), howToRead,
                                     Scale::Unit::Percent),
                              atlas);
    }
    const auto describe = [&attribute](Index shown) {
        return Colouring::Category{fromUtf8(attribute.levels[shown]), categoryColour(shown)};
    };
    return fadedWhereThin(categorical(distinctiveLevelPerCell(attribute, members), describe, name, howToRead), atlas);
}

Colouring activity(const Scene& scene, const Atlas& atlas) {

    Colouring colouring =
        meanColouring(atlas, scene.index().activity(atlas.side()), scene.project().kind().words.meanActivity,
                      PlotText::tr("Each cell is coloured by how much data its members bring."));
    colouring.scale = Scale::covering(colouring.values, Scale::Shape::Log);
    return colouring;
}

Colouring exitRate(const GtmAtlas& atlas) {
    std::vector<float> rates;
    std::ranges::transform(atlas.summaries(GtmLevel::Points), std::back_inserter(rates), &CellSummary::exitRate);
    return ramped(std::move(rates), PlotText::tr("Exit rate"),
                  PlotText::tr("The chance that a page view is the visit's last; at 100% everyone leaves at once."),
                  Scale::Unit::Percent);
}

Colouring conversion(const Scene& scene) {
    constexpr double enough = 30;
    std::vector<float> rates;
    std::vector<float> strength;
    for (const Share share : std::span(scene.conversionPerCell()).first(scene.chains().lattice().size())) {
        rates.push_back(static_cast<float>(rateOf(share)));
        strength.push_back(static_cast<float>(0.3 + 0.7 * std::min(share.total / enough, 1.0)));
    }
    Colouring colouring =
        ramped(std::move(rates), PlotText::tr("Visits that reach %1").arg(scene.project().settings.given()["goal"]),
               PlotText::tr("Each cell is coloured by how many of its visits go on to the goal. A visit is placed by "
                            "what came before it."),
               Scale::Unit::Percent);
    colouring.strength = std::move(strength);
    return colouring;
}

bool hasAttribute(const Entities& rows, ColourChoice choice) {
    return choice.index < rows.attributes.size() &&
           (choice.level == noIndex || choice.level < rows.attributes[choice.index].levels.size());
}

std::optional<Colouring> chosen(const Scene& scene, MapId map, ColourChoice choice) {
    const Atlas& atlas = scene.atlas(map);
    const auto* som = atlas.neurons();
    const auto* gtm = atlas.chains();
    const auto when = [](bool applies, const auto& make) { return applies ? std::optional(make()) : std::nullopt; };
    switch (choice.kind) {
    case Colour::UMatrix:
        return uMatrix(atlas);
    case Colour::Expanded:
        return when(som != nullptr, [&] { return expandedUMatrix(*som); });
    case Colour::Hits:
        return hits(atlas);
    case Colour::Empty:
        return emptyNeurons(atlas);
    case Colour::Regions:
        return when(scene.regions(map) != nullptr || !atlas.territories().empty(),
                    [&] { return regions(atlas, scene.regions(map)); });
    case Colour::Component:
        return when(som != nullptr && choice.index < som->map().codebook.cols(),
                    [&] { return component(scene.project(), som->map(), choice.index); });
    case Colour::Uncertainty:
        return when(som != nullptr && som->samples().hasVariances(), [&] { return uncertainty(*som); });
    case Colour::MeanRating:
        return when(scene.project().can(Ability::Stars), [&] {
            return meanColouring(atlas, scene.index().meanRating(map.side), PlotText::tr("Mean rating"),
                                 PlotText::tr("Each neuron is coloured by its members' mean rating."));
        });
    case Colour::Activity:
        return activity(scene, atlas);
    case Colour::Attribute:
        return when(choice.side == map.side && hasAttribute(atlas.rows(), choice),
                    [&] { return attribute(atlas, atlas.rows().attributes[choice.index], choice.level); });
    case Colour::Symbol:
        return when(gtm != nullptr, [&] { return symbolColouring(*gtm, GtmLevel::Points); });
    case Colour::ExitRate:
        return when(gtm != nullptr, [&] { return exitRate(*gtm); });
    case Colour::Conversion:
        return when(!scene.conversion().empty(), [&] { return conversion(scene); });
    case Colour::Usual:
        break;
    }
    return std::nullopt;
}

} // namespace

Colouring colouringOf(const Scene& scene, MapId map, ColourChoice choice) {
    for (const ColourChoice candidate :
         {choice, ColourChoice{usualColour(scene.project())}, ColourChoice{scene.project().kind().colours[1].what}}) {
        if (auto colouring = chosen(scene, map, candidate)) {
            return std::move(*colouring);
        }
    }
    return uMatrix(scene.atlas(map));
}

Colouring meanColouring(const Atlas& atlas, std::vector<double> valueOfRow, const QString& title,
                        const QString& howToRead) {
    return fadedWhereThin(
        ramped(meanPerCell({.numbers = std::move(valueOfRow)}, atlas.cells().members), title, howToRead), atlas);
}

Colouring symbolColouring(const GtmAtlas& atlas, GtmLevel level) {
    std::vector<Index> symbols;
    std::vector<float> strength;
    for (const CellSummary& summary : atlas.summaries(level)) {
        symbols.push_back(summary.symbols.empty() ? noIndex : summary.symbols.front().symbol);
        strength.push_back(summary.symbols.empty() ? 0 : 0.25F + 0.75F * std::sqrt(summary.symbols.front().share));
    }
    const auto describe = [&atlas](Index symbol) {
        const auto [name, colour] = stepOf(atlas.model().vocabulary(), symbol);
        return Colouring::Category{name, colour};
    };
    Colouring colouring = categorical(
        symbols, describe, PlotText::tr("Distinctive page"),
        PlotText::tr("Similar visits lie close together, in the colour of the page that sets them apart; the "
                     "stronger the colour, the more of their time they spend there."));
    colouring.strength = std::move(strength);
    return colouring;
}

} // namespace hazemap
