#include "core/data/indices.h"
#include "core/explore/som_atlas.h"
#include "ui/cards/card_text.h"
#include "ui/cards/cards.h"
#include "ui/cards/listings.h"
#include "ui/plots/board.h"
#include "ui/plots/focus_rows.h"

#include <QDateTime>
#include <QTimeZone>

namespace hazemap {
namespace {

constexpr std::size_t similarCount = 50;

Listing nearestListing(const ScenePointer& scene, MapId map, Index row) {
    std::vector<ScoredItem> nearest;
    for (const auto& [other, distance] : scene->firstShown(
             map.side, scene->atlas(map).neurons()->nearestRows(row, scene->depthFor(map.side, similarCount)),
             similarCount)) {
        nearest.push_back({other, distance});
    }
    return scoredListing(scene, map.side, nearest, CardText::tr("Nearest"), CardText::tr("Distance"));
}

/// The item's rank for this user, and those of their own items that count most towards it.
void explainItem(Card& card, const Scene& scene, Index user, Index item) {
    constexpr std::size_t shown = 3;
    const Recommender::Explanation why = scene.recommender().explain(pairsOf(scene.data())->byUser, user, item);
    const QString title = rowTitle(scene.data(), Side::Items, item);
    card.question = why.rank == 0 ? CardText::tr("%1 is already one of their own.").arg(title)
                                  : CardText::tr("%1 is number %2 for them, with a score of %3.")
                                        .arg(title, countText(why.rank), numberText(why.score));
    for (const ScoredItem reason : std::span(why.reasons).first(std::min(shown, why.reasons.size()))) {
        if (reason.score > 0) {
            card.findingsTitle = CardText::tr("Mostly because of");
            card.findings.push_back({QStringLiteral("%1  %2").arg(countText(card.findings.size() + 1),
                                                                  rowTitle(scene.data(), Side::Items, reason.item)),
                                     u'+' + numberText(reason.score), reason.score / why.reasons.front().score});
        }
    }
    card.links.push_back({CardText::tr("Open %1").arg(shortLabel(scene.data(), Side::Items, item)),
                          [item](Focus& focus) { focus.open({Side::Items, item}); }});
}

/// A user's ratings or an item's, the highest first.
Listing historyListing(const ScenePointer& scene, Side side, Index row) {
    const SparseRows& byUser = pairsOf(scene->data())->byUser;
    std::vector<Index> others;
    std::vector<double> values;
    if (side == Side::Users) {
        others.assign(byUser.columnsOf(row).begin(), byUser.columnsOf(row).end());
        values.assign(byUser.valuesOf(row).begin(), byUser.valuesOf(row).end());
    }
    for (Index user = 0; side == Side::Items && user < byUser.rowCount(); ++user) {
        const auto items = byUser.columnsOf(user);
        if (const auto found = std::ranges::lower_bound(items, row); found != items.end() && *found == row) {
            others.push_back(user);
            values.push_back(byUser.valuesOf(user)[found - items.begin()]);
        }
    }
    Listing listing = valueListing(scene, side == Side::Users ? Side::Items : Side::Users, std::move(others),
                                   std::move(values), scene->project().kind().words.activity,
                                   hasStars(scene->data()) ? CardText::tr("Rating") : CardText::tr("Amount"));
    listing.rows = sortedRows(listing.rows, listing.columns.back(), Qt::DescendingOrder);
    return listing;
}

CardAction replayLink(const ScenePointer& scene, Index row) {
    return {CardText::tr("Replay this history"),
            [trial = replayOf(*scene, row)](Focus& focus) { focus.trial = trial; }};
}

Listing pageListing(const ScenePointer& scene, Index row) {
    const auto& sequences = *pathsOf(scene->data());
    const auto events = sequences.events[row];
    return {CardText::tr("Pages"),
            {numberColumn(CardText::tr("Step"), [](Index step) { return step + 1.0; }),
             textColumn(
                 CardText::tr("Page"),
                 [scene, &sequences, events](Index step) { return fromUtf8(sequences.symbols[events[step]]); }, true)},
            firstIndices(events.size())};
}

Listing nextSteps(const ScenePointer& scene, Index row) {
    return forecastListing(scene, scene->project().gtmFit().forecast(scene->data(), std::span(&row, 1), 0).front());
}

QString startText(const Sequences& visits, Index row) {
    return std::isnan(visits.startTimes[row])
               ? QString()
               : QLocale().toString(QDateTime::fromSecsSinceEpoch(qRound64(visits.startTimes[row]), QTimeZone::utc()),
                                    QLocale::ShortFormat);
}

void describeVisit(Card& card, QStringList& facts, const ScenePointer& scene, Index row) {
    const auto& sequences = *pathsOf(scene->data());
    if (!sequences.startTimes.empty()) {
        facts << startText(sequences, row) + QStringLiteral(" UTC");
    }
    card.steps = sequenceColumn(scene).steps(row);
    card.listings.push_back(pageListing(scene, row));
    card.links.push_back(replayLink(scene, row));
    if (const Index visitor = sequences.visitorOf.empty() ? noIndex : sequences.visitorOf[row]; visitor != noIndex) {
        card.links.push_back({CardText::tr("All visits of %1").arg(fromUtf8(sequences.visitors[visitor])),
                              [visitor](Focus& focus) { focus.open({Side::Users, visitor, true}); }});
    }
}

Listing valuesListing(const ScenePointer& scene, Index row) {
    const auto& table = *numbersOf(scene->data());
    return {
        CardText::tr("Values"),
        {textColumn(
             CardText::tr("Column"), [scene, &table](Index column) { return fromUtf8(table.columns[column]); }, true),
         exactColumn(CardText::tr("Value"), [scene, &table, row](Index column) { return table.values(row, column); })},
        firstIndices(table.columns.size())};
}

void addPart(ProfilePart part, Card& card, QStringList& facts, const ScenePointer& scene, MapId map, Index row) {
    const Side side = map.side;
    const bool stars = hasStars(scene->data());
    switch (part) {
    case ProfilePart::Recommended:
    case ProfilePart::HighestRated:
        if (side == Side::Users) {
            const FactorView belief = stars ? scene->project().factors().users[row] : FactorView();
            card.listings.push_back(recommendationListing(scene, pairsOf(scene->data())->byUser, row,
                                                          stars ? &belief : nullptr,
                                                          part == ProfilePart::HighestRated));
        }
        break;
    case ProfilePart::OwnPairs:
        facts << (!stars ? CardText::tr("Choices: %1").arg(numberText(scene->index().activity(side)[row]))
                         : CardText::tr("Ratings: %1, mean %2")
                               .arg(numberText(scene->index().activity(side)[row]),
                                    numberText(scene->index().meanRating(side)[row])));
        card.listings.push_back(historyListing(scene, side, row));
        if (side == Side::Users) {
            card.links.push_back(replayLink(scene, row));
        }
        break;
    case ProfilePart::Similar: // what is asked first of an item
        if (side == Side::Items) {
            card.listings.insert(
                card.listings.begin(),
                scoredListing(scene, side,
                              scene->firstShown(side,
                                                scene->recommender().similar(row, scene->depthFor(side, similarCount)),
                                                similarCount),
                              CardText::tr("Similar"), CardText::tr("Similarity")));
        }
        break;
    case ProfilePart::Nearest:
        if (side == Side::Users) {
            card.listings.push_back(nearestListing(scene, map, row));
        }
        break;
    case ProfilePart::NextSteps:
        card.listings.push_back(nextSteps(scene, row));
        break;
    case ProfilePart::Path:
        describeVisit(card, facts, scene, row);
        break;
    case ProfilePart::Text:
        card.listings.push_back({.title = CardText::tr("Text"), .text = fromUtf8(textsOf(scene->data())->texts[row])});
        break;
    case ProfilePart::Values:
        card.listings.push_back(valuesListing(scene, row));
        break;
    }
}

Card visitorCard(const ScenePointer& scene, const Subject& subject) {
    const std::vector<Index> visits = subjectRows(*scene, subject);
    const QString id = fromUtf8(pathsOf(scene->data())->visitors[subject.index]);
    Card card{.heading = CardText::tr("Visitor %1").arg(id),
              .subheading = rowsCounted(scene->data(), Side::Users, visits.size()),
              .listings = {rowListing(scene, Side::Users, visits, rowsTitle(scene->data()))}};
    std::vector<Column>& columns = card.listings.front().columns;
    const Sequences& log = scene->project().visits();
    if (!log.startTimes.empty()) {
        columns.front() = {CardText::tr("Start"), [scene, &log](Index row) { return startText(log, row); },
                           [scene, &log](Index row) { return log.startTimes[row]; }};
    }
    if (const MapId map = scene->project().chooseMap(); scene->isExact()) {
        const auto regionOf = [scene, map](Index row) {
            return scene->regions(map)->regions.regionOfCell[scene->chains().placement()[row].cell];
        };
        columns.insert(columns.begin() + 1, textColumn(CardText::tr("Region"), [scene, map, regionOf](Index row) {
                           return scene->regions(map)->names[regionOf(row)];
                       }));
    }
    offerFilter(card, card.heading, Side::Users, visits);
    if (!visits.empty()) {
        card.listings.push_back(nextSteps(scene, visits.back()));
    }
    return card;
}

} // namespace

Card profileCard(const ScenePointer& scene, const ViewOptions& view, const Subject& subject) {
    if (subject.isVisitor) {
        return visitorCard(scene, subject);
    }
    const Index row = subject.index;
    Card card{.heading = rowTitle(scene->data(), subject.side, row)};
    QStringList facts;
    for (const Attribute& attribute : rowsOf(scene->data(), subject.side).attributes) {
        if (const QString value = attributeText(attribute, row); !value.isEmpty()) {
            facts << CardText::tr("%1: %2").arg(fromUtf8(attribute.name), value);
        }
    }
    constexpr qsizetype mostAttributes = 8;
    facts = facts.mid(0, mostAttributes);

    const MapId map{subject.side, mapsInView(scene->project(), {.method = view.method}).front().method};
    if (const SideSegments* segments = scene->atlas(map).segments();
        segments != nullptr && segments->membership.certainties[row] < leastCertainty) {
        facts << CardText::tr("Its segment is mostly a guess");
    }
    for (const ProfilePart part : scene->project().kind().profile) {
        addPart(part, card, facts, scene, map, row);
    }
    if (const Index item = askedItem(*scene, subject); item != noIndex) {
        explainItem(card, *scene, row, item);
    } else if (!subject.lookFor.isEmpty()) {
        card.question = CardText::tr("Nothing matches.");
    }
    card.subheading = joinedByDots(facts);

    if (const Index cell = scene->atlas(map).cells().cellOfRow[row]; cell != noIndex) {
        card.links.push_back(
            {CardText::tr("Show its cell"), [map, cell](Focus& focus) { focus.select({map, {cell}}); }});
    }
    return card;
}

} // namespace hazemap
