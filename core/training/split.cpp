#include "core/training/split.h"

#include "core/data/indices.h"
#include "core/settings/options.h"
#include "core/model/new_rows.h"
#include "core/output/text.h"

#include <cmath>
#include <numeric>
#include <set>

namespace hazemap {
namespace {

Holdout drawHoldout(const Dataset& data, const HoldoutOptions& options) {
    Holdout holdout;
    if (const auto* ratings = std::get_if<Ratings>(&data)) {
        holdout.ratings = holdOutRatings(ratings->byUser, ratings->times, options);
        holdout.scored = ratingsAt(ratings->byUser, holdout.ratings);
    } else if (const auto* sequences = std::get_if<Sequences>(&data)) {
        holdout.rows = holdOutRows(*sequences, options);
    } else {
        holdout.rows = holdOutRows(rowsOf(data).size(), options);
    }
    return holdout;
}

/// Ascending positions of the pairs that the data rates. Every user and item keeps a rating to train on.
std::vector<Offset> positionsOf(const SparseRows& byUser, const std::vector<Rating>& pairs) {
    std::vector<Offset> leftOfUser(byUser.rowCount());
    std::vector<Offset> leftOfItem(byUser.columnCount);
    std::adjacent_difference(byUser.offsets.begin() + 1, byUser.offsets.end(), leftOfUser.begin());
    for (const Index item : byUser.columns) {
        ++leftOfItem[item];
    }
    std::set<Offset> positions;
    for (const Rating& pair : pairs) {
        if (pair.user == noIndex || pair.item == noIndex || leftOfUser[pair.user] < 2 || leftOfItem[pair.item] < 2) {
            continue;
        }
        const std::span<const Index> items = byUser.columnsOf(pair.user);
        const auto at = std::ranges::lower_bound(items, pair.item);
        if (at != items.end() && *at == pair.item &&
            positions.insert(byUser.offsets[pair.user] + (at - items.begin())).second) {
            --leftOfUser[pair.user];
            --leftOfItem[pair.item];
        }
    }
    return {positions.begin(), positions.end()};
}

/// A file of pairs alone, such as the Netflix Prize's probe, names the ratings of the data that are to be held out.
void useTestRatings(const QString& path, const Imported& input, const std::stop_token& stop, Holdout& holdout) {
    const RatingPairs pairs = importPairs(path, input.recipe, {}, {stop});
    const auto& known = std::get<Ratings>(input.data);
    holdout.scored = matchPairs(known, pairs);
    if (pairs.values.empty()) {
        holdout.ratings = positionsOf(known.byUser, holdout.scored);
        holdout.scored = ratingsAt(known.byUser, holdout.ratings);
    }
    if (holdout.scored.empty() || std::ranges::any_of(pairs.values, [](float value) { return std::isnan(value); })) {
        throw UserError(
            CoreText::tr("The test file %1 needs a rating on every line, or pairs that the data has ratings for.")
                .arg(path));
    }
}

bool isBlank(std::span<const double> row, const ColumnScaling& scaling) {
    return std::ranges::all_of(scaling.columns, [row](Index column) { return std::isnan(row[column]); });
}

void warnOfRatings(const Model& snapshot, const Dataset& data, std::vector<QString>& warnings) {
    if (!canMap(std::get<Ratings>(data)) && !methodsOption(snapshot.settings, data).empty()) {
        warnings.push_back(CoreText::tr("Fewer than four users or items cannot be mapped, so there are no maps."));
    }
    const std::vector<Rating>& scored = snapshot.holdout->scored;
    const qlonglong unknown =
        std::ranges::count_if(scored, [](const Rating& pair) { return pair.user == noIndex || pair.item == noIndex; });
    if (2 * unknown > std::ssize(scored)) {
        warnings.push_back(CoreText::tr("Test ratings whose user or item is not in the data: %L1 of %L2.")
                               .arg(unknown)
                               .arg(scored.size()));
    }
}

void warnOfTable(const ColumnScaling& scaling, const Table& table, std::vector<QString>& warnings) {
    QStringList names;
    for (const Index column : scaling.leftOut()) {
        names << fromUtf8(table.columns[column]);
    }
    if (!names.empty()) {
        warnings.push_back(CoreText::tr("Columns left out because they do not vary: %1.").arg(names.join(", ")));
    }
    qlonglong blank = 0;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        blank += isBlank(table.values.row(row), scaling) ? 1 : 0;
    }
    if (blank > 0) {
        warnings.push_back(CoreText::tr("Rows left off the map because they have no value: %L1.").arg(blank));
    }
}

void warnOfGtm(const Model& snapshot, std::vector<QString>& warnings) {
    const Vocabulary& vocabulary = snapshot.gtm->vocabulary();
    if (vocabulary.pools && vocabulary.pooledSymbols > 0) {
        warnings.push_back(CoreText::tr("Rare symbols pooled as (other): %L1, with %L2% of the events.")
                               .arg(vocabulary.pooledSymbols)
                               .arg(100 * vocabulary.pooledShare, 0, 'f', 1));
    }
}

} // namespace

Split splitData(const Imported& input, const Settings& settings, const std::stop_token& stop) {
    const Dataset& data = input.data;
    Holdout holdout = drawHoldout(data, holdoutOptions(settings, data));
    Split split;
    if (const QString test = settings.value("test", kindOf(data)); !test.isEmpty()) {
        if (kindOf(data) == DataKind::Ratings) {
            useTestRatings(test, input, stop, holdout);
        } else {
            split.test = std::make_shared<const Imported>(importLike(test, input, {}, {stop}));
        }
    }
    split.holdout = std::make_shared<const Holdout>(std::move(holdout));
    return split;
}

ColumnScaling scaleTable(const Table& table, const Settings& settings, const Holdout& holdout) {
    ColumnScaling scaling = ColumnScaling::fit(table, scalingOption(settings));
    if (scaling.columns.empty() && table.rows.size() >= minimumMapRows) {
        throw UserError(CoreText::tr("No column of this table varies, so there is nothing to map."));
    }
    const auto usable = std::ranges::count_if(otherRows(table.rows.size(), holdout.rows),
                                              [&](Index row) { return !isBlank(table.values.row(row), scaling); });
    if (static_cast<std::size_t>(usable) < minimumMapRows) {
        throw UserError(CoreText::tr("Fewer than four rows with values cannot be mapped."));
    }
    return scaling;
}

bool canMap(const Ratings& ratings) {
    return std::min(ratings.users.size(), ratings.items.size()) >= minimumMapRows;
}

std::vector<QString> warningsAbout(const Model& snapshot, const Dataset& data) {
    std::vector<QString> warnings;
    if (kindOf(data) == DataKind::Ratings) {
        warnOfRatings(snapshot, data, warnings);
    } else if (snapshot.scaling) {
        warnOfTable(*snapshot.scaling, std::get<Table>(data), warnings);
    } else if (snapshot.gtm) {
        warnOfGtm(snapshot, warnings);
    }
    const bool noneHeldOut = snapshot.holdout->ratings.empty() && snapshot.holdout->rows.empty();
    if (snapshot.stage != Stage::Preparing && noneHeldOut && holdoutOptions(snapshot.settings, data).fraction > 0) {
        warnings.push_back(CoreText::tr("There is too little data to hold any out, so quality is not measured."));
    }
    return warnings;
}

} // namespace hazemap
