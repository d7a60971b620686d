#include "core/data/indices.h"
#include "core/explore/population.h"
#include "ui/cards/card_text.h"
#include "ui/cards/cards.h"
#include "ui/plots/board.h"
#include "ui/plots/colour_choices.h"
#include "ui/plots/palette.h"

namespace hazemap {
namespace {

Column conversionColumn(const Scene& scene, const Atlas& atlas, const Regions& regions) {
    std::vector<double> rates;
    rates.reserve(regions.size());
    for (Index region = 0; region < regions.size(); ++region) {
        rates.push_back(scene.conversionOf(atlas.cells().rowsIn(regions.cellsOf(region))));
    }
    return percentColumn(CardText::tr("Goal"), [rates](Index region) { return rates[region]; });
}

Listing regionListing(const ScenePointer& scene, MapId map, const NamedRegions& named, const Focus& focus) {
    const Atlas& atlas = scene->atlas(map);
    const bool compared = focus.population && focus.population->hits.contains(map);

    const std::vector<ShareChange> shares =
        regionChanges(named.regions, compared ? focus.population->hits.at(map) : atlas.cells().hits());

    Column name =
        textColumn(CardText::tr("Region"), [names = named.names](Index region) { return names[region]; }, true);

    Listing listing{
        rowsTitle(scene->data(), map.side),
        {name, percentColumn(CardText::tr("Share"), [shares](Index region) { return shares[region].before; })},
        firstIndices(named.regions.size()),
        [map, regions = named.regions](Focus& next, Index region) {
            next.select({map, regions.cellsOf(region), region});
        }};
    if (compared) {
        listing.columns.push_back(
            percentColumn(CardText::tr("New"), [shares](Index region) { return shares[region].after; }));
    }
    if (!scene->conversions().empty()) {
        listing.columns.push_back(conversionColumn(*scene, atlas, named.regions));
    }
    return listing;
}

} // namespace

Card overviewCard(const ScenePointer& scene, const ViewOptions& view, const Focus& focus) {
    const Project& project = scene->project();
    Card card{.heading = CardText::tr("Regions"),
              .subheading = CardText::tr("Click a region here, or any cell of a map, to see who and what is there.")};
    if (focus.population) {
        card.subheading = CardText::tr("Each region's share of everything, and of %1.").arg(focus.population->name);
    }
    if (focus.baseline) {
        card.subheading = CardText::tr("Now select the cells or the region to compare with.");
    }
    for (const MapId map : mapsInView(project, {.arrangement = view.arrangement, .method = view.method})) {
        if (const NamedRegions* named = scene->regions(map)) {
            card.listings.push_back(regionListing(scene, map, *named, focus));
            if (colourInForce(project, view).choice.kind == Colour::Regions) {
                card.listings.back().columns.front().swatch = regionColour;
            }
        }
    }
    if (card.listings.empty()) {
        card.subheading = CardText::tr("Only the finished map has regions, but you can click this one too.");
    }
    if (project.kind().whatIf != WhatIf::None) {
        card.links.push_back({project.kind().words.whatIf, [](Focus& next) { next.trial.emplace(); }});
    }
    if (project.can(Ability::Chains) && project.gtm().hasLikelihood()) {
        card.links.push_back({CardText::tr("Rank by surprise"), [](Focus& next) { next.surprises = true; }});
    }
    return card;
}

} // namespace hazemap
