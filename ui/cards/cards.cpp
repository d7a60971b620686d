#include "ui/cards/cards.h"

#include "ui/cards/card_text.h"
#include "ui/cards/listings.h"
#include "ui/plots/board.h"

#include <ranges>

namespace hazemap {
namespace {

Listing visitorListing(const ScenePointer& scene, std::vector<Index> visitors) {
    const auto name = [scene](Index visitor) { return fromUtf8(pathsOf(scene->data())->visitors[visitor]); };
    return {CardText::tr("Visitors"),
            {textColumn(CardText::tr("Id"), name, true)},
            std::move(visitors),
            [](Focus& focus, Index visitor) { focus.open({Side::Users, visitor, true}); }};
}

Card searchCard(const ScenePointer& scene, Method method, const QString& text) {
    Card card{.heading = CardText::tr("Search: %1").arg(text)};
    QStringList counts;
    Side firstSide = Side::Users;
    const std::vector<Side> sides = scene->project().sides();
    for (const Side side : sides | std::views::reverse) {
        SearchHits hits = scene->search(side, text);
        if (!hits.rows.empty()) {
            counts << rowsCounted(scene->data(), side, hits.rows.size());
            // Users are looked up by id, so the one that has it comes before titles that merely hold the number.
            const bool isWanted = fromUtf8(rowsOf(scene->data(), side).ids[hits.rows.front()]) == text;
            firstSide = isWanted || card.listings.empty() ? side : firstSide;
            card.listings.insert(isWanted ? card.listings.begin() : card.listings.end(),
                                 rowListing(scene, side, std::move(hits.rows), rowsTitle(scene->data(), side)));
        }
        if (!hits.visitors.empty()) {
            card.listings.push_back(visitorListing(scene, std::move(hits.visitors)));
        }
    }
    card.subheading = counts.empty() ? CardText::tr("Nothing matches.") : joinedByDots(counts);
    if (!counts.empty()) {
        describeRows(card, *scene, {firstSide, method}, QStringLiteral("“%1”").arg(text), card.listings.front().rows);
    }
    return card;
}

} // namespace

Card cardOf(const ScenePointer& scene, const ViewOptions& view, const Focus& focus) {
    if (!scene->hasMaps()) {
        return {.subheading = CardText::tr("Once there is a map, click it to see who and what is there.")};
    }
    if (focus.trial) {
        return trialCard(scene, *focus.trial);
    }
    if (focus.subject) {
        return profileCard(scene, view, *focus.subject);
    }
    if (!focus.search.isEmpty()) {
        return searchCard(scene, mapsInView(scene->project(), {.method = view.method}).front().method, focus.search);
    }
    if (focus.question != Question::None && scene->isExact()) {
        return questionCard(scene, view, focus);
    }
    return focus.selection ? selectionCard(scene, focus) : overviewCard(scene, view, focus);
}

} // namespace hazemap
