#include "core/data/indices.h"
#include "ui/cards/card_text.h"
#include "ui/cards/cards.h"
#include "ui/cards/listings.h"
#include "ui/plots/board.h"
#include "ui/plots/focus_rows.h"

#include <QDateTime>
#include <QTimeZone>

namespace hazemap {
namespace {

Listing similarListing(const ScenePointer& scene, Side side, Index row) {
    constexpr std::size_t count = 50;
    const Factors& factors = scene->project().factors();
    std::vector<Index> rows;
    std::vector<double> similarities;
    for (const SimilarRow& similar : mostSimilar(side == Side::Users ? factors.users : factors.items, row, count)) {
        rows.push_back(similar.row);
        similarities.push_back(similar.similarity);
    }
    return valueListing(scene, side, std::move(rows), std::move(similarities), CardText::tr("Similar"),
                        CardText::tr("Similarity"));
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
                                   std::move(values), CardText::tr("Ratings"), CardText::tr("Rating"));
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
    return forecastListing(scene, predictNext(scene->project().gtm(), scene->data(), std::span(&row, 1), 0).front());
}

void describeVisit(Card& card, QStringList& facts, const ScenePointer& scene, Index row) {
    const auto& sequences = *pathsOf(scene->data());
    if (!sequences.startTimes.empty()) {
        const auto start = QDateTime::fromSecsSinceEpoch(qRound64(sequences.startTimes[row]), QTimeZone::utc());
        facts << QLocale().toString(start, QLocale::ShortFormat) + QStringLiteral(" UTC");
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

void addPart(ProfilePart part, Card& card, QStringList& facts, const ScenePointer& scene, Side side, Index row) {
    switch (part) {
    case ProfilePart::Recommended:
    case ProfilePart::HighestRated:
        if (side == Side::Users) {
            card.listings.push_back(recommendationListing(
                scene, scene->project().factors().users[row], pairsOf(scene->data())->byUser.columnsOf(row),
                part == ProfilePart::Recommended ? RecommendOrder::KnowAndLike : RecommendOrder::Rating));
        }
        break;
    case ProfilePart::OwnPairs:
        facts << CardText::tr("Ratings: %1, mean %2")
                     .arg(numberText(scene->index().activity(side)[row]),
                          numberText(scene->index().meanRating(side)[row]));
        card.listings.push_back(historyListing(scene, side, row));
        if (side == Side::Users) {
            card.links.push_back(replayLink(scene, row));
        }
        break;
    case ProfilePart::Similar: // what is asked first of an item
        card.listings.insert(side == Side::Items ? card.listings.begin() : card.listings.end(),
                             similarListing(scene, side, row));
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

    for (const ProfilePart part : scene->project().kind().profile) {
        addPart(part, card, facts, scene, subject.side, row);
    }
    card.subheading = joinedByDots(facts);

    const MapId map{subject.side, mapsInView(scene->project(), {.method = view.method}).front().method};
    if (const Index cell = scene->atlas(map).cells().cellOfRow[row]; cell != noIndex) {
        card.links.push_back(
            {CardText::tr("Show its cell"), [map, cell](Focus& focus) { focus.select({map, {cell}}); }});
    }
    return card;
}

} // namespace hazemap
