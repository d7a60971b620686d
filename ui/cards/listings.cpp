#include "ui/cards/listings.h"

#include "core/data/indices.h"
#include "ui/cards/card_text.h"
#include "ui/plots/palette.h"

#include <cmath>

namespace hazemap {
namespace {

Column nameColumn(const ScenePointer& scene, Side side, bool wide) {
    const Entities& rows = rowsOf(scene->data(), side);
    return textColumn(
        rows.labels.empty() ? CardText::tr("Id") : CardText::tr("Name"),
        [scene, &rows](Index row) { return fromUtf8(rows.label(row)); }, wide);
}

Column countColumn(const QString& name, const ScenePointer& scene, Side side) {
    return numberColumn(name, [scene, &counts = scene->index().activity(side)](Index row) { return counts[row]; });
}

Column meanRatingColumn(const ScenePointer& scene, Side side) {
    const auto mean = [scene, &means = scene->index().meanRating(side)](Index row) { return means[row]; };
    const auto text = [mean](Index row) {
        return std::isnan(mean(row)) ? numberText(mean(row)) : decimalText(mean(row), 2);
    };
    return {.name = CardText::tr("Mean"), .text = text, .number = mean};
}

Column probabilityColumn(const ScenePointer& scene) {
    Column column = percentColumn(CardText::tr("In cell"),
                                  [scene](Index row) { return scene->chains().placement()[row].probability; });
    column.help = CardText::tr("The probability that it belongs in its own cell, and not in another.");
    return column;
}

void addValueColumns(std::vector<Column>& columns, const ScenePointer& scene) {
    constexpr std::size_t mostColumns = 50;
    const auto& table = *numbersOf(scene->data());
    for (Index column = 0; column < std::min(table.columns.size(), mostColumns); ++column) {
        columns.push_back(exactColumn(fromUtf8(table.columns[column]),
                                      [scene, &table, column](Index row) { return table.values(row, column); }));
    }
}

std::vector<Column> ownColumns(const ScenePointer& scene, Side side) {
    const Kind& kind = scene->project().kind();
    const bool namesAreLong = scene->project().can(Ability::Words) ||
                              (scene->project().can(Ability::Pairs) && !rowsOf(scene->data(), side).labels.empty());
    std::vector<Column> columns{nameColumn(scene, side, namesAreLong)};
    for (const MemberColumn column : kind.memberColumns) {
        switch (column) {
        case MemberColumn::Activity:
            columns.push_back(countColumn(kind.words.activity, scene, side));
            break;
        case MemberColumn::MeanRating:
            columns.push_back(meanRatingColumn(scene, side));
            break;
        case MemberColumn::Path:
            columns.push_back(sequenceColumn(scene));
            break;
        case MemberColumn::CellProbability:
            columns.push_back(probabilityColumn(scene));
            break;
        case MemberColumn::Values:
            addValueColumns(columns, scene);
            break;
        }
    }
    return columns;
}

/// `column` for a listing whose rows are positions in `rows`.
Column through(const std::shared_ptr<const std::vector<Index>>& rows, Column column) {
    const auto redirect = [&rows](auto& function) {
        if (function) {
            function = [rows, inner = function](Index position) { return inner((*rows)[position]); };
        }
    };
    redirect(column.text);
    redirect(column.number);
    redirect(column.steps);
    return column;
}

} // namespace

Column sequenceColumn(const ScenePointer& scene) {
    const auto& sequences = *pathsOf(scene->data());
    const Vocabulary& vocabulary = scene->project().gtm().vocabulary();
    const auto symbolOf = std::make_shared<const std::vector<Index>>(vocabulary.encode(sequences.symbols));
    Column column = stepsColumn(CardText::tr("Pages"), [scene, &sequences, &vocabulary, symbolOf](Index row) {
        constexpr std::size_t mostShown = 80;
        const auto events = sequences.events[row];
        Steps steps;
        for (const Index event : events.first(std::min(events.size(), mostShown))) {
            // A pooled page has the pool's colour, but keeps its own name.
            steps.push_back({fromUtf8(sequences.symbols[event]), stepOf(vocabulary, (*symbolOf)[event]).colour});
        }
        return steps;
    });
    column.number = [scene, &sequences](Index row) { return static_cast<double>(sequences.events[row].size()); };
    return column;
}

Listing rowListing(const ScenePointer& scene, Side side, std::vector<Index> rows, const QString& title) {
    Listing listing{title, ownColumns(scene, side), std::move(rows),
                    [side](Focus& focus, Index row) { focus.open({side, row}); }};
    if (const auto found = scene->project().part<Segmentation>()) {
        const auto certainty = [found, side](Index row) { return found->of(side).membership.certainties[row]; };
        listing.columns.push_back(percentColumn(CardText::tr("Certainty"), certainty));
        listing.columns.back().help = CardText::tr(
            "The chance that other data on it would give the same segment. Those that are mostly guesses are grey.");
        listing.faint = [certainty](Index row) { return certainty(row) < leastCertainty; };
    }
    for (const Attribute& attribute : rowsOf(scene->data(), side).attributes) {
        const QString name = fromUtf8(attribute.name);
        listing.columns.push_back(
            attribute.isNumeric()
                ? numberColumn(name, [scene, &attribute](Index row) { return attribute.numbers[row]; })
                : textColumn(name, [scene, &attribute](Index row) { return attributeText(attribute, row); }));
    }
    return listing;
}

Listing valueListing(const ScenePointer& scene, Side side, std::vector<Index> rows, std::vector<double> values,
                     const QString& title, const QString& valueName) {
    const auto sharedRows = std::make_shared<const std::vector<Index>>(std::move(rows));
    const auto sharedValues = std::make_shared<const std::vector<double>>(std::move(values));
    const bool sequences = scene->project().can(Ability::Events);
    Listing listing{title,
                    {through(sharedRows, nameColumn(scene, side, !sequences))},
                    firstIndices(sharedRows->size()),
                    [side, sharedRows](Focus& focus, Index position) { focus.open({side, (*sharedRows)[position]}); }};
    if (sequences) {
        listing.columns.push_back(through(sharedRows, sequenceColumn(scene)));
    }
    listing.columns.push_back(
        numberColumn(valueName, [sharedValues](Index position) { return (*sharedValues)[position]; }));
    return listing;
}

Listing scoredListing(const ScenePointer& scene, Side side, std::span<const ScoredItem> rows, const QString& title,
                      const QString& valueName) {
    std::vector<Index> items(rows.size());
    std::vector<double> scores(rows.size());
    std::ranges::transform(rows, items.begin(), &ScoredItem::item);
    std::ranges::transform(rows, scores.begin(), &ScoredItem::score);
    return valueListing(scene, side, std::move(items), std::move(scores), title, valueName);
}

Listing recommendationListing(const ScenePointer& scene, const SparseRows& pairs, Index user, const FactorView* belief,
                              bool byRating) {
    constexpr std::size_t count = 100;
    const std::size_t depth = scene->depthFor(Side::Items, count);
    const std::vector<ScoredItem> best =
        scene->firstShown(Side::Items,
                          byRating ? highestRated(scene->project().factors(), *belief, pairs.columnsOf(user), depth)
                                   : scene->recommender().top(pairs, {&user, 1}, depth).front(),
                          count);
    Listing listing =
        scoredListing(scene, Side::Items, best, byRating ? CardText::tr("Highest") : CardText::tr("Recommended"),
                      CardText::tr("Score"));
    listing.columns.back().help = CardText::tr(
        "What the list is sorted by: the sum of what the user's own items say for this one. Click a line to see them.");
    listing.open = [best](Focus& focus, Index position) {
        if (focus.trial) {
            focus.trial->asking = best[position].item;
        } else if (focus.subject) {
            focus.subject = {Side::Users, focus.subject->index, false, best[position].item};
        }
    };
    if (belief == nullptr) {
        return listing;
    }

    const Factors& factors = scene->project().factors();
    std::vector<Prediction> picks(best.size());
    std::ranges::transform(best, picks.begin(),
                           [&](ScoredItem pick) { return predict(factors, *belief, factors.items[pick.item]); });
    listing.columns.resize(byRating ? 1 : 2);
    listing.columns.push_back(
        numberColumn(CardText::tr("Rating, 90%"), [picks](Index position) { return picks[position].mean; }));
    listing.columns.back().help =
        CardText::tr("The predicted rating, and the range that holds the true one nine times in ten.");
    listing.columns.back().interval = [picks, low = factors.lowest, high = factors.highest](Index position) {
        const auto along = [=](float rating) { return high > low ? (rating - low) / (high - low) : 0.5F; };
        const Prediction& rating = picks[position];
        return Span{along(rating.low), along(rating.mean), along(rating.high)};
    };
    listing.columns.push_back(
        numberColumn(CardText::tr("Low"), [picks](Index position) { return picks[position].low; }));
    listing.columns.push_back(
        numberColumn(CardText::tr("High"), [picks](Index position) { return picks[position].high; }));
    return listing;
}

Listing forecastListing(const ScenePointer& scene, const Forecast& forecast) {
    const Vocabulary& vocabulary = scene->project().gtm().vocabulary();
    Listing listing{CardText::tr("Likely next")};
    std::vector<float> chances(vocabulary.size() + 1);
    for (const Chance& chance : forecast) {
        listing.rows.push_back(chance.outcome);
        chances[chance.outcome] = chance.probability;
    }
    Column page = textColumn(
        CardText::tr("Page"), [scene, &vocabulary](Index outcome) { return stepOf(vocabulary, outcome).name; }, true);
    page.swatch = [scene, &vocabulary](Index outcome) { return stepOf(vocabulary, outcome).colour; };
    listing.columns = {page,
                       percentColumn(CardText::tr("Chance"), [chances](Index outcome) { return chances[outcome]; })};
    return listing;
}

QString attributeText(const Attribute& attribute, Index row) {
    if (attribute.isNumeric()) {
        return std::isnan(attribute.numbers[row]) ? QString() : numberText(attribute.numbers[row]);
    }
    QStringList levels;
    for (const Index level : attribute.levelsOfRow[row]) {
        levels << fromUtf8(attribute.levels[level]);
    }
    return levels.join(QStringLiteral(", "));
}

} // namespace hazemap
