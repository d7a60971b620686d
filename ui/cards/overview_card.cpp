#include "core/data/indices.h"
#include "core/explore/population.h"
#include "core/scene/update.h"
#include "ui/cards/card_text.h"
#include "ui/cards/cards.h"
#include "ui/plots/board.h"
#include "ui/plots/colour_choices.h"
#include "ui/plots/palette.h"

namespace hazemap {
namespace {

Column conversionColumn(const QString& name, std::span<const Share> perCell, const Regions& regions) {
    std::vector<double> rates(regions.size());
    for (Index region = 0; region < regions.size(); ++region) {
        rates[region] = rateOf(sumOver(perCell, regions.cellsOf(region)));
    }
    Column column = percentColumn(name, [rates](Index region) { return rates[region]; });
    column.help = CardText::tr("How many of the visits that were here before the goal go on to reach it.");
    return column;
}

Listing regionListing(const ScenePointer& scene, MapId map, const NamedRegions& named, const Focus& focus) {
    const bool compared = focus.population && focus.population->maps.contains(map);
    const Population everyone{scene->atlas(map).cells().hits(), scene->conversionPerCell()};
    const Comparison comparison = compared ? focus.population->maps.at(map) : Comparison{everyone, everyone};
    const std::vector<ShareChange> shares = comparison.perRegion(named.regions);
    Listing listing{rowsTitle(scene->data(), map.side),
                    {textColumn(
                         CardText::tr("Region"), [names = named.names](Index region) { return names[region]; }, true),
                     percentColumn(compared ? CardText::tr("B") : CardText::tr("Share"),
                                   [shares](Index region) { return shares[region].before; })},
                    firstIndices(named.regions.size()),
                    [map, regions = named.regions](Focus& next, Index region) {
                        next.select({map, regions.cellsOf(region), region});
                    }};
    if (compared) {
        listing.columns.push_back(
            percentColumn(CardText::tr("A"), [shares](Index region) { return shares[region].after; }));
        listing.faint = [shares](Index region) { return shares[region].certainty < 2.0F / 3; };
    }
    if (!comparison.baseline.conversion.empty()) {
        listing.columns.push_back(conversionColumn(compared ? CardText::tr("Goal B") : CardText::tr("Goal"),
                                                   comparison.baseline.conversion, named.regions));
        if (compared) {
            listing.columns.push_back(
                conversionColumn(CardText::tr("Goal A"), comparison.subject.conversion, named.regions));
        }
    }
    if (!compared && scene->atlas(map).segments() != nullptr) {
        listing.columns.push_back(
            percentColumn(CardText::tr("Stable"), [all = named.stabilities](Index region) { return all[region]; }));
        listing.columns.back().help = CardText::tr("How many of its members stay together without a random fifth of "
                                                   "the data. It is not measured for a part of a segment.");
    }
    return listing;
}

} // namespace

Card overviewCard(const ScenePointer& scene, const ViewOptions& view, const Focus& focus) {
    const Project& project = scene->project();
    Card card{.heading = CardText::tr("Regions"),
              .subheading = CardText::tr("Click a region here, or any cell of a map, to see who and what is there.")};
    if (focus.population) {
        card.subheading = CardText::tr("A is %1, and B is %2. Differences that chance explains are grey.")
                              .arg(focus.population->name, focus.population->baselineName);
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
        card.links.push_back(
            {CardText::tr("Rank by surprise"), [](Focus& next) { next.question = Question::Surprises; }});
    }
    if (project.part<RankingTrial>()) {
        card.links.push_back(
            {CardText::tr("Score the recommendations"), [](Focus& next) { next.question = Question::Ranking; }});
    }
    if (wasContinued(scene->atlas(project.chooseMap()))) {
        card.links.push_back({CardText::tr("What changed since the last training"),
                              [](Focus& next) { next.question = Question::Update; }});
    }
    return card;
}

} // namespace hazemap
