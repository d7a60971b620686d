#include "core/data/indices.h"
#include "core/scene/list_scores.h"
#include "core/scene/update.h"
#include "ui/cards/card_text.h"
#include "ui/cards/cards.h"
#include "ui/cards/listings.h"
#include "ui/plots/board.h"
#include "ui/plots/focus_rows.h"

namespace hazemap {

namespace {

Card surpriseCard(const ScenePointer& scene) {
    constexpr std::size_t shown = 1000;
    const auto& atlas = scene->chains();
    const std::vector<float>& surprise = atlas.surprise();
    std::vector<Index> rows = atlas.mostSurprising(scene->shown(Side::Users).rows, shown);
    std::vector<double> values(rows.size());
    std::ranges::transform(rows, values.begin(), [&surprise](Index row) { return surprise[row]; });
    return {.heading = CardText::tr("Most surprising"),
            .subheading = CardText::tr("What the model explains worst, such as robots and broken flows."),
            .listings = {valueListing(scene, Side::Users, std::move(rows), std::move(values), rowsTitle(scene->data()),
                                      CardText::tr("Surprise"))}};
}

Card dropOffCard(const ScenePointer& scene, MapId map, const Focus& focus) {
    const std::vector<std::string> steps = scene->funnelSteps();
    if (focus.step >= steps.size()) {
        return {.subheading = CardText::tr("Nothing matches.")};
    }
    const auto drop = std::make_shared<const DropOff>(dropOffInView(*scene, focus));
    Card card{
        .heading =
            CardText::tr("Reached %1, but not %2").arg(fromUtf8(steps[focus.step - 1]), fromUtf8(steps[focus.step])),
        .subheading = rowsCounted(scene->data(), Side::Users, drop->rows.size())};
    const auto next = [scene, drop](Index line) {
        return drop->instead[line].first == noIndex
                   ? CardText::tr("(they left)")
                   : fromUtf8(scene->project().visits().symbols[drop->instead[line].first]);
    };
    card.listings = {{CardText::tr("Instead"),
                      {textColumn(CardText::tr("Next step"), next, true),
                       percentColumn(CardText::tr("Share"),
                                     [drop](Index line) {
                                         return drop->instead[line].second / static_cast<double>(drop->rows.size());
                                     })},
                      firstIndices(drop->instead.size())},
                     rowListing(scene, Side::Users, drop->rows, rowsTitle(scene->data()))};
    describeRows(card, *scene, map, card.heading, drop->rows);
    return card;
}

void addUpdate(Card& card, const ScenePointer& scene, MapId map) {
    using Line = Update::Segment;
    const auto update = std::make_shared<const Update>(updateOf(*scene, map));
    const auto column = [update](const QString& name, double Line::* share) {
        return percentColumn(name, [update, share](Index segment) { return update->segments[segment].*share; });
    };
    const auto nameOf = [update](Index segment) { return update->segments[segment].name; };
    const auto lineName = [update, nameOf](Index segment) {
        return update->segments[segment].holds ? nameOf(segment)
                                               : CardText::tr("No longer holds: %1").arg(nameOf(segment));
    };
    card.listings.push_back(
        {rowsTitle(scene->data(), map.side),
         {textColumn(CardText::tr("Region"), lineName, true), column(CardText::tr("Before"), &Line::oldShare),
          column(CardText::tr("Now"), &Line::share), column(CardText::tr("Stayed"), &Line::stayed)},
         firstIndices(update->segments.size())});
    Listing moved =
        rowListing(scene, map.side, update->moved, CardText::tr("Moved: %1").arg(countText(update->moved.size())));
    const SideSegments* side = scene->atlas(map).segments();
    moved.columns = {
        moved.columns.front(),
        textColumn(
            CardText::tr("From"), [scene, side, nameOf](Index row) { return nameOf(side->earlier[row]); }, true),
        textColumn(
            CardText::tr("To"), [scene, side, nameOf](Index row) { return nameOf(side->membership.segments[row]); },
            true)};
    card.listings.push_back(std::move(moved));
}

Card rankingCard(const ScenePointer& scene, MapId map, const RatingPairs* theirs) {
    const std::vector<ListScores> all = scoreListsPerRegion(*scene, map, theirs);
    std::vector<QString> names = scene->regions(map)->names;
    names.insert(names.begin(), CardText::tr("Everyone"));
    Card card{.heading = CardText::tr("Recommendations"),
              .subheading = CardText::tr(
                  "How well the first ten places find the items that were held out, per region of users.")};
    for (const auto& [title, score] : {std::pair(CardText::tr("NDCG@10"), &RankingScores::ndcg),
                                       {CardText::tr("Recall@10"), &RankingScores::recall},
                                       {CardText::tr("Coverage"), &RankingScores::coverage}}) {
        Listing listing{title,
                        {textColumn(
                            CardText::tr("Region"), [names](Index line) { return names[line]; }, true)},
                        firstIndices(names.size())};
        for (const ListScores& lists : all) {
            listing.columns.push_back(numberColumn(lists.label, [scores = lists.scores, member = score](Index line) {
                return std::round(scores[line].*member * 1000) / 1000;
            }));
        }
        card.listings.push_back(std::move(listing));
    }
    return card;
}

} // namespace

Card questionCard(const ScenePointer& scene, const ViewOptions& view, const Focus& focus) {
    const std::vector<MapId> maps = mapsInView(scene->project(), {.method = view.method});
    if (focus.question == Question::Ranking) {
        return rankingCard(scene, maps.front(), focus.lists.get());
    }
    if (focus.question == Question::DropOff) {
        return dropOffCard(scene, maps.front(), focus);
    }
    if (focus.question == Question::Surprises) {
        return surpriseCard(scene);
    }
    Card card{.heading = CardText::tr("Since the last training"),
              .subheading = CardText::tr("Which segments grew, which no longer hold, and who moved.")};
    for (const MapId map : maps) {
        if (wasContinued(scene->atlas(map))) {
            addUpdate(card, scene, map);
        }
    }
    return card;
}

} // namespace hazemap
