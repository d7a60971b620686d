#include "core/training/split.h"

#include "core/data/subset.h"
#include "core/model/new_rows.h"
#include "core/output/text.h"

#include <numeric>
#include <set>

namespace hazemap {
namespace {

Holdout drawHoldout(const Dataset& data, const HoldoutOptions& options) {
    Holdout holdout;
    if (const auto* pairs = pairsOf(data)) {
        holdout.ratings = holdOutRatings(pairs->byUser, pairs->times, options);
        holdout.scored = ratingsAt(pairs->byUser, holdout.ratings);
    } else if (const auto* paths = pathsOf(data)) {
        holdout.rows = holdOutRows(paths->rows.size(), options, paths->visitorOf, paths->startTimes);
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
    const RatingPairs pairs = importPairsLike(path, input, {}, {stop});
    const SparseRows& known = pairsOf(input.data)->byUser;
    holdout.scored = matchPairs(input.data, pairs);
    if (!hasStars(input.data)) { // a choice needs no value, whether the data has it or not
        holdout.ratings = positionsOf(known, holdout.scored);
        std::ranges::for_each(holdout.scored, [](Rating& pair) { pair.value = 1; });
        return;
    }
    if (pairs.values.empty()) {
        holdout.ratings = positionsOf(known, holdout.scored);
        holdout.scored = ratingsAt(known, holdout.ratings);
    }
    if (holdout.scored.empty() || std::ranges::any_of(pairs.values, [](float value) { return std::isnan(value); })) {
        throw UserError(
            CoreText::tr("The test file %1 needs a rating on every line, or pairs that the data has ratings for.")
                .arg(path));
    }
}

} // namespace

Split splitData(const Imported& input, const Options& options, const std::stop_token& stop) {
    Holdout holdout = drawHoldout(input.data, options.holdout);
    Split split;
    if (!options.test.isEmpty() && pairsOf(input.data) != nullptr) {
        useTestRatings(options.test, input, stop, holdout);
    } else if (!options.test.isEmpty()) {
        split.test = std::make_shared<const Dataset>(importLike(options.test, input, {}, {stop}).data);
    } else if (!holdout.rows.empty()) {
        split.test = std::make_shared<const Dataset>(subsetOf(input.data, holdout.rows));
    }
    split.holdout = std::make_shared<const Holdout>(std::move(holdout));
    return split;
}

std::vector<StoredText> warningsAbout(const Holdout& holdout, const Options& options) {
    const auto unknown = std::ranges::count_if(
        holdout.scored, [](const Rating& pair) { return pair.user == noIndex || pair.item == noIndex; });
    if (2 * unknown > std::ssize(holdout.scored)) {
        return {StoredText::of(
                    QT_TRANSLATE_NOOP("StoredText", "Test ratings whose user or item is not in the data: %L1 of %L2."))
                    .arg(unknown, holdout.scored.size())};
    }
    if (holdout.ratings.empty() && holdout.rows.empty() && options.holdout.fraction > 0) {
        return {StoredText::of(
            QT_TRANSLATE_NOOP("StoredText", "There is too little data to hold any out, so quality is not measured."))};
    }
    return {};
}

} // namespace hazemap
