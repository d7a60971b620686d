#include "core/factors/fold_in.h"
#include "ui/cards/card_text.h"
#include "ui/cards/cards.h"
#include "ui/cards/listings.h"
#include "ui/plots/focus_rows.h"
#include "ui/plots/palette.h"

#include <cmath>

namespace hazemap {
namespace {

/// A card can outlive its trial by a moment, so its actions check that there still is one.
FocusChange onTrial(const std::function<void(Trial&)>& change) {
    return [change](Focus& focus) {
        if (focus.trial) {
            change(*focus.trial);
        }
    };
}

CardAction takeBackLink() {
    return {CardText::tr("Take back the last one"), onTrial([](Trial& trial) {
                trial.entries.resize(std::max<std::size_t>(trial.counted().size(), 1) - 1);
                trial.shown = noIndex;
            })};
}

/// Five ratings from the bottom of the scale to its top, or one choice of a typical amount; and a way out.
std::vector<CardAction> answersOn(const Project& project, Index item) {
    std::vector<CardAction> answers;
    const auto offer = [&answers, item](const QString& text, float value) {
        answers.push_back({text, onTrial([item, value](Trial& trial) {
                               trial.entries.resize(trial.counted().size());
                               std::erase_if(trial.entries, [item](Trial::Entry old) { return old.index == item; });
                               trial.add({item, value});
                           })});
    };
    if (const auto factors = project.part<Factors>()) {
        const float lowest = factors->lowest == 0.5F ? 1 : factors->lowest; // whole stars
        for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
            offer(numberText(std::lerp(lowest, factors->highest, share), 2),
                  std::lerp(lowest, factors->highest, share));
        }
    } else {
        offer(CardText::tr("Yes"), typicalAmount(pairsOf(project.data())->byUser.values));
    }
    answers.push_back({CardText::tr("Skip"), onTrial([item](Trial& trial) {
                           trial.skipped.push_back(item);
                           trial.asking = noIndex;
                           trial.text.clear();
                       })});
    return answers;
}

Index questionOf(const Scene& scene, const Trial& trial, const SparseRows& pairs, const FactorView* belief,
                 std::span<const Index> matches) {
    if (trial.asking != noIndex || !matches.empty()) {
        return trial.asking != noIndex ? trial.asking : matches.front();
    }
    const std::size_t count = trial.skipped.size() + 1;
    const std::vector<ScoredItem> candidates =
        belief != nullptr ? nextQuestions(scene.project().factors(), *belief, pairs.columns,
                                          scene.recommender().scores(pairs, 0), count)
                          : scene.recommender().top(pairs, std::array{Index{0}}, count).front();
    for (const ScoredItem next : candidates) {
        if (std::ranges::count(trial.skipped, next.item) == 0) {
            return next.item;
        }
    }
    return noIndex;
}

Listing givenRatings(const ScenePointer& scene, const Trial& trial) {
    std::vector<Index> items;
    std::vector<double> ratings;
    for (const Trial::Entry& entry : trial.counted()) {
        items.push_back(entry.index);
        ratings.push_back(entry.rating);
    }
    Listing listing = valueListing(scene, Side::Items, items, std::move(ratings),
                                   scene->project().kind().words.activity, CardText::tr("Rating"));
    listing.columns.resize(hasStars(scene->data()) ? 2 : 1);
    listing.open = [items](Focus& focus, Index position) {
        onTrial([&](Trial& next) { next.asking = items[position]; })(focus);
    };
    std::ranges::reverse(listing.rows);
    return listing;
}

Card ratingTrial(const ScenePointer& scene, const Trial& trial) {
    const SparseRows pairs = trialPairs(*scene, trial);
    const bool stars = hasStars(scene->data());
    const FactorRow user = stars ? foldIn(scene->project().factors(), pairs.columns, pairs.values) : FactorRow();
    const FactorView view = user;
    const FactorView* belief = stars ? &view : nullptr;
    const std::vector<Index> matches = scene->index().findRows(Side::Items, trial.text);
    Card card{.heading = CardText::tr("A new user"),
              .subheading = (stars ? CardText::tr("Ratings so far: %1") : CardText::tr("Choices so far: %1"))
                                .arg(countText(pairs.entryCount())),
              .listings = {recommendationListing(scene, pairs, 0, belief), givenRatings(scene, trial)}};
    if (!trial.text.isEmpty()) {
        card.subheading = matches.empty() ? CardText::tr("Nothing matches.") : card.subheading;
        card.listings = {rowListing(scene, Side::Items, matches, CardText::tr("Matches"))};
        card.listings.front().open = [](Focus& focus, Index item) {
            onTrial([item](Trial& next) { next.asking = item; })(focus);
        };
    }
    if (const Index item = questionOf(*scene, trial, pairs, belief, matches); item != noIndex) {
        card.question = (stars ? CardText::tr("How do they rate %1?") : CardText::tr("Do they choose %1?"))
                            .arg(rowTitle(scene->data(), Side::Items, item));
        card.answers = answersOn(scene->project(), item);
    }
    return card;
}

Listing rowsNearby(const ScenePointer& scene, std::span<const Index> symbols, const QString& title) {
    const std::vector<float> posterior = profileOfTyped(scene->project().gtm(), symbols).points;
    const auto cell = static_cast<Index>(std::ranges::max_element(posterior) - posterior.begin());
    return rowListing(scene, Side::Users,
                      symbols.empty() ? std::vector<Index>() : scene->chains().cells().rowsIn(std::span(&cell, 1)),
                      title);
}

Card visitTrial(const ScenePointer& scene, const Trial& trial) {
    constexpr std::size_t mostShown = 40;
    const Gtm& model = scene->project().gtm();
    const std::vector<Index> symbols = trialSymbols(*scene, trial);
    Forecast forecast = scene->project().gtmFit().forecastOfTyped(symbols);
    std::erase_if(forecast, [&](const Chance& chance) {
        return !fromUtf8(model.vocabulary().label(chance.outcome)).contains(trial.text, Qt::CaseInsensitive);
    });
    Listing next = forecastListing(scene, forecast);
    next.open = [end = model.chain->end()](Focus& focus, Index outcome) {
        if (focus.trial && outcome != end) {
            focus.trial->add({outcome});
        }
    };
    return {.heading = CardText::tr("A new visit"),
            .subheading = CardText::tr("Click a page below to add it to the visit."),
            .steps = stepsOf(model.vocabulary(), std::span(symbols).last(std::min(symbols.size(), mostShown))),
            .listings = {next, rowsNearby(scene, symbols, CardText::tr("Visits there"))}};
}

Card textTrial(const ScenePointer& scene, const Trial& trial) {
    std::vector<Index> words = trialSymbols(*scene, trial);
    std::erase(words, noIndex);
    return {.heading = CardText::tr("A new document"),
            .subheading = CardText::tr("Words that the model knows: %1").arg(countText(words.size())),
            .listings = {rowsNearby(scene, words, CardText::tr("Documents there"))}};
}

} // namespace

Card trialCard(const ScenePointer& scene, const Trial& trial) {
    const WhatIf input = scene->project().kind().whatIf;
    if (input == WhatIf::Type) {
        return textTrial(scene, trial);
    }
    Card card = input == WhatIf::Click ? visitTrial(scene, trial) : ratingTrial(scene, trial);
    if (trial.shown != noIndex) {
        card.heading = CardText::tr("Replay");
    }
    if (!trial.entries.empty()) {
        card.links.push_back(takeBackLink());
        card.links.push_back({CardText::tr("Start again"), onTrial([](Trial& next) { next = {}; })});
    }
    return card;
}

} // namespace hazemap
