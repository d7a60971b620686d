#include "core/data/indices.h"
#include "core/scene/update.h"
#include "ui/cards/card_text.h"
#include "ui/cards/cards.h"
#include "ui/plots/board.h"
#include "ui/plots/colour_choices.h"
#include "ui/plots/palette.h"

namespace hazemap {
namespace {

/// The regions, with no column but their names.
Listing namesOfRegions(const QString& title, MapId map, const NamedRegions& named) {
    return {title,
            {textColumn(
                CardText::tr("Region"), [names = named.names](Index region) { return names[region]; }, true)},
            firstIndices(named.regions.size()),
            [map, regions = named.regions](Focus& next, Index region) {
                next.select({map, regions.cellsOf(region), region});
            }};
}

QString pointsText(double change) {
    return (change >= 0 ? u'+' : u'−') + decimalText(100 * std::abs(change), 1);
}

void addComparison(Card& card, const Scene& scene, MapId map, const Comparison& comparison) {
    using Figures = Population::Figures;
    const NamedRegions& named = *scene.regions(map);
    const std::vector<Difference> lines = comparison.differences(named.regions.regionOfCell, named.regions.size());
    const auto add = [&](const QString& title, Estimate Figures::* measure, std::function<bool(Index)> byChance) {
        Listing& listing = card.listings.emplace_back(namesOfRegions(title, map, named));
        for (const auto& [name, side] :
             {std::pair(CardText::tr("A"), &Difference::subject), {CardText::tr("B"), &Difference::baseline}}) {
            const auto estimate = [lines, measure, population = side](Index region) {
                return lines[region].*population.*measure;
            };
            listing.columns.push_back({name,
                                       [estimate](Index region) {
                                           const auto [value, margin] = estimate(region);
                                           return percentText(value) +
                                                  (margin > 0 ? QStringLiteral(" ±") + decimalText(100 * margin, 1)
                                                              : QString());
                                       },
                                       [estimate](Index region) { return estimate(region).value; }});
            listing.columns.back().help = CardText::tr("With its 95% interval, which counts each visitor once.");
        }
        listing.faint = std::move(byChance);
    };
    add(rowsTitle(scene.data(), map.side), &Figures::share,
        [lines](Index region) { return lines[region].certainty < 2.0 / 3; });
    if (comparison.subject.hasGoal()) {
        add(CardText::tr("Goal"), &Figures::conversion, [lines](Index region) {
            const Estimate a = lines[region].subject.conversion;
            const Estimate b = lines[region].baseline.conversion;
            return !(std::abs(a.value - b.value) > std::hypot(a.margin, b.margin));
        });
        const Difference& all = lines.back();
        card.question =
            CardText::tr(
                "A converts %1 and B %2: %3 points because the mix moved, and %4 because the segments changed.")
                .arg(percentText(all.subject.conversion.value), percentText(all.baseline.conversion.value),
                     pointsText(all.fromMix), pointsText(all.fromRate));
    }
}

Listing regionListing(const ScenePointer& scene, MapId map, const NamedRegions& named) {
    Listing listing = namesOfRegions(rowsTitle(scene->data(), map.side), map, named);
    const auto total = static_cast<double>(scene->atlas(map).cells().members.entries.size());
    listing.columns.push_back(percentColumn(
        CardText::tr("Share"), [total, sizes = named.regions.weights](Index region) { return sizes[region] / total; }));
    if (!scene->conversion().empty()) {
        std::vector<double> rates(named.regions.size());
        for (Index region = 0; region < rates.size(); ++region) {
            rates[region] = rateOf(sumOver(scene->conversionPerCell(), named.regions.cellsOf(region)));
        }
        listing.columns.push_back(percentColumn(CardText::tr("Goal"), [rates](Index region) { return rates[region]; }));
        listing.columns.back().help =
            CardText::tr("How many of the visits that were here before the goal go on to reach it.");
    }
    if (scene->atlas(map).segments() != nullptr) {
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
        if (const NamedRegions* named = scene->regions(map);
            named != nullptr && focus.population && focus.population->maps.contains(map)) {
            addComparison(card, *scene, map, focus.population->maps.at(map));
        } else if (named != nullptr) {
            card.listings.push_back(regionListing(scene, map, *named));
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
