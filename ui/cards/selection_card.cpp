#include "core/data/indices.h"
#include "core/explore/sequence_rows.h"
#include "core/gtm/generation.h"
#include "core/output/text.h"
#include "ui/cards/card_text.h"
#include "ui/cards/cards.h"
#include "ui/cards/listings.h"
#include "ui/plots/focus_rows.h"
#include "ui/plots/journey_plots.h"
#include "ui/plots/palette.h"

#include <cmath>

namespace hazemap {
namespace {

Finding findingOf(const Trait& trait) {
    using Kind = Trait::Kind;
    if (trait.kind != Kind::High && trait.kind != Kind::Low) {
        return {traitText(trait), CardText::tr("%1 vs %2").arg(percentText(trait.inside), percentText(trait.outside)),
                trait.inside, trait.outside, conditionOf(trait)};
    }
    // Means have no natural scale, so the bar shows the size of the effect, from the middle.
    const double effect = std::tanh(std::sqrt(trait.score)) * (trait.kind == Kind::Low ? -1 : 1);
    return {traitText(trait), CardText::tr("%1 vs %2").arg(numberText(trait.inside), numberText(trait.outside)),
            0.5 + effect / 2, 0.5, conditionOf(trait)};
}

/// The levels that most of a few rows share. So few rows prove nothing, but they can still be described.
std::vector<Finding> commonestLevels(const Entities& entities, std::span<const Index> rows, std::size_t count) {
    std::vector<Finding> findings;
    for (const Attribute& attribute : entities.attributes) {
        std::map<Index, int> members;
        for (const Index row : attribute.isNumeric() ? std::span<const Index>() : rows) {
            for (const Index level : attribute.levelsOfRow[row]) {
                ++members[level];
            }
        }
        for (const auto& [level, having] : members) {
            const auto everywhere = std::ranges::count(attribute.levelsOfRow.entries, level);
            findings.push_back({CardText::tr("%1: %2").arg(fromUtf8(attribute.name), fromUtf8(attribute.levels[level])),
                                CardText::tr("%1 of %2").arg(having).arg(rows.size()),
                                having / static_cast<double>(rows.size()),
                                static_cast<double>(everywhere) / static_cast<double>(entities.size())});
        }
    }
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Finding& finding) { return finding.inside - finding.outside; });
    findings.resize(std::min(findings.size(), count));
    return findings;
}

/// The rows of the other side with the strongest taste for these, or that these have the strongest taste for.
Listing tasteListing(const ScenePointer& scene, Side side, std::span<const Index> rows, std::span<const Index> others) {

    const std::vector<float> more = scene->project().taste(side, rows, others);
    std::vector<Index> ranked = firstIndices(more.size());
    std::ranges::stable_sort(ranked, std::greater(), [&more](Index row) { return more[row]; });
    std::vector<double> values(ranked.size());
    std::ranges::transform(ranked, values.begin(), [&more](Index row) { return std::round(more[row] * 100) / 100; });
    Listing listing = valueListing(scene, opposite(side), std::move(ranked), std::move(values),
                                   side == Side::Users ? CardText::tr("They like") : CardText::tr("Liked by"),
                                   CardText::tr("More by"));
    listing.columns.back().help =
        hasStars(scene->data())
            ? CardText::tr("How much higher the predicted rating is for the selection than for the others.")
            : CardText::tr("How much larger the share of choices is in the selection than among the others.");
    return listing;
}

QString lengthText(const Sequences& visits, std::span<const Index> rows) {
    std::vector<double> lengths(rows.size());
    std::vector<double> times(rows.size());
    std::ranges::transform(rows, lengths.begin(),
                           [&visits](Index row) { return static_cast<double>(visits.events[row].size()); });
    std::ranges::transform(rows, times.begin(), [&visits](Index row) { return secondsOf(visits, row); });
    const double seconds = medianOf(std::move(times));
    const QString length = CardText::tr("median length %1").arg(numberText(medianOf(std::move(lengths))));
    return std::isnan(seconds) ? length : length + QStringLiteral(", ") + secondsText(seconds);
}

Listing pathListing(const ScenePointer& scene, std::span<const Index> rows) {
    constexpr std::size_t count = 100;
    std::vector<Index> examples;
    std::vector<double> counts;
    for (const CommonPath& path : commonestPaths(scene->project().visits(), rows, count)) {
        examples.push_back(path.row);
        counts.push_back(path.count);
    }
    Listing listing = valueListing(scene, Side::Users, std::move(examples), std::move(counts), CardText::tr("Paths"),
                                   rowsTitle(scene->data()));
    listing.columns.erase(listing.columns.begin());
    return listing;
}

Listing generatedListing(const ScenePointer& scene, const Selection& selection, bool likeliest) {
    constexpr std::size_t count = 30;
    const Gtm& model = scene->project().gtm();
    const Index point = scene->chains().cells().busiest(selection.cells);
    const std::vector<GeneratedSequence> sequences =
        likeliest ? mostProbableSequences(model, point, count) : sampleSequences(model, point, count, point);
    Listing listing{likeliest ? CardText::tr("Generated") : CardText::tr("Sampled"),
                    {stepsColumn(CardText::tr("Pages, made by the model"),
                                 [scene, sequences](Index row) {
                                     Steps steps = stepsOf(scene->project().gtm().vocabulary(), sequences[row].symbols);
                                     if (!sequences[row].ended) {
                                         steps.push_back({QStringLiteral("…"), Qt::lightGray});
                                     }
                                     return steps;
                                 })},
                    firstIndices(sequences.size())};
    if (likeliest) {
        listing.columns.push_back(percentColumn(
            CardText::tr("Chance"), [sequences](Index row) { return std::exp(sequences[row].logProbability); }));
    }
    return listing;
}

} // namespace

QString sizeText(const Scene& scene, const Selection& selection) {
    const CellMap& cells = scene.atlas(selection.map).cells();
    std::size_t rows = 0;
    for (const Index cell : selection.cells) {
        rows += cells.members[cell].size();
    }
    QStringList facts{rowsCounted(scene.data(), selection.map.side, rows),
                      percentText(static_cast<double>(rows) / static_cast<double>(cells.members.entries.size()))};
    if (const NamedRegions* named = scene.regions(selection.map); named != nullptr &&
                                                                  selection.region < named->stabilities.size() &&
                                                                  !std::isnan(named->stabilities[selection.region])) {
        facts << CardText::tr("%1 stay together").arg(percentText(named->stabilities[selection.region]));
    }
    if (const Share share = scene.conversion().empty() ? Share() : sumOver(scene.conversionPerCell(), selection.cells);
        share.total > 0) {
        facts << CardText::tr("%1 go on to the goal").arg(percentText(share.value()));
    }
    return joinedByDots(facts);
}

std::vector<Finding> findingsOf(const Atlas& atlas, const Contrast& contrast, std::size_t count) {
    std::vector<Trait> traits = atlas.traits(contrast, count);
    // Each further trait of one kind counts for less, so that entries, exits and attributes get their turn.
    std::map<Trait::Kind, int> seen;
    std::vector<std::pair<double, Finding>> ranked;
    for (const Trait& trait : traits) {
        const int earlier = seen[trait.kind]++;
        ranked.emplace_back(trait.score / (1 + earlier * earlier), findingOf(trait));
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, Finding>::first);
    std::vector<Finding> findings;
    for (std::size_t rank = 0; rank < std::min(count, ranked.size()); ++rank) {
        findings.push_back(ranked[rank].second);
    }
    return findings;
}

void offerFilter(Card& card, const QString& label, Side side, std::vector<Index> rows) {
    std::ranges::sort(rows);
    const auto shared = std::make_shared<const std::vector<Index>>(std::move(rows));
    if (!shared->empty()) {
        card.answers = {{CardText::tr("Keep only these"), {}, Chip{label, side, shared}},
                        {CardText::tr("Exclude"), {}, Chip{CardText::tr("without %1").arg(label), side, shared, true}}};
    }
}

void describeRows(Card& card, const Scene& scene, MapId map, const QString& label, const std::vector<Index>& rows) {
    constexpr std::size_t findingCount = 4;
    card.findings = findingsOf(scene.atlas(map), {rows}, findingCount);
    card.findingsTitle = card.findings.empty() ? QString() : CardText::tr("Compared with everyone else");
    if (!scene.conversion().empty() && !rows.empty()) {
        const auto reached =
            std::ranges::count_if(rows, [&all = scene.conversion().reached](Index row) { return all[row]; });
        card.subheading = joinedByDots(
            {card.subheading, CardText::tr("%1 reach the goal")
                                  .arg(percentText(static_cast<double>(reached) / static_cast<double>(rows.size())))});
    }
    offerFilter(card, label, map.side, rows);
}

Card selectionCard(const ScenePointer& scene, const Focus& focus) {
    constexpr std::size_t findingCount = 6;
    constexpr std::size_t fewRows = 20;
    const Selection& selection = *focus.selection;
    const Side side = selection.map.side;
    const Atlas& atlas = scene->atlas(selection.map);

    std::vector<Index> rows = selectedRows(*scene, selection);
    const std::optional<std::vector<Index>> others = baselineRows(*scene, focus);

    QStringList facts{sizeText(*scene, selection)};
    if (const Sequences* visits = pathsOf(scene->data()); visits != nullptr && !rows.empty()) {
        facts << lengthText(*visits, rows);
    }
    if (const NamedRegions* named = scene->regions(selection.map); named != nullptr && selection.cells.size() == 1) {
        facts << CardText::tr("in “%1”").arg(named->names[named->regions.regionOfCell[selection.cells.front()]]);
    }
    Card card{.heading = selectionTitle(*scene, selection), .subheading = joinedByDots(facts)};

    offerFilter(card, card.heading, side, rows);
    const bool isNoise = scene->project().part<Segmentation>() && scene->project().part<Segmentation>()->resemblesNoise;
    card.findings = isNoise ? std::vector<Finding>() : findingsOf(atlas, {rows, others}, findingCount);
    if (others) {
        card.findingsTitle =
            (card.findings.empty() ? CardText::tr("No clear difference from “%1”") : CardText::tr("Compared with “%1”"))
                .arg(selectionTitle(*scene, *focus.baseline));
    } else if (!card.findings.empty()) {
        card.findingsTitle = CardText::tr("Compared with everyone else");
    } else if (rows.size() > 1 && rows.size() <= fewRows) {
        card.findings = commonestLevels(atlas.rows(), rows, findingCount / 2);
        card.findingsTitle = card.findings.empty() ? QString() : CardText::tr("What they share");
    }

    if (scene->project().can(Ability::Pairs)) {
        std::ranges::stable_sort(rows, std::greater(),
                                 [&counts = scene->index().activity(side)](Index row) { return counts[row]; });
    }
    card.listings = {rowListing(scene, side, rows, rowsTitle(scene->data(), side))};
    for (const SelectionPart part : scene->project().kind().selection) {
        switch (part) {
        case SelectionPart::Taste:
            if (!rows.empty()) {
                card.listings.push_back(tasteListing(scene, side, rows, others.value_or(std::vector<Index>())));
            }
            break;
        case SelectionPart::CommonPaths:
            card.listings.insert(card.listings.begin(), pathListing(scene, rows));
            break;
        case SelectionPart::GeneratedPaths:
            card.listings.push_back(generatedListing(scene, selection, true));
            card.listings.push_back(generatedListing(scene, selection, false));
            break;
        }
    }
    if (focus.baseline) {
        card.links.push_back({CardText::tr("Stop comparing"), [](Focus& next) { next.baseline.reset(); }});
    } else if (!rows.empty()) {
        card.links.push_back({CardText::tr("Compare with another selection"),
                              [](Focus& next) { next.baseline = std::exchange(next.selection, {}); }});
    }
    return card;
}

} // namespace hazemap
