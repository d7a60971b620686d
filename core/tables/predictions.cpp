#include "core/tables/predictions.h"

#include "core/factors/fold_in.h"
#include "core/model/new_rows.h"

#include <numeric>

namespace hazemap {
namespace {

/// Rows are answered in blocks of about this many lines, which bounds the memory.
constexpr std::size_t linesPerBlock = 1 << 18;

const char* knownPart(const Rating& pair) {
    if (pair.user != noIndex) {
        return pair.item != noIndex ? "both" : "user";
    }
    return pair.item != noIndex ? "item" : "neither";
}

std::size_t linesPerRow(std::size_t top, std::size_t available) {
    return top == 0 ? available : std::min(top, available);
}

Index rowsPerBlock(std::size_t lines) {
    return static_cast<Index>(std::max<std::size_t>(1, linesPerBlock / std::max<std::size_t>(1, lines)));
}

/// Users to recommend to: rows `first` to `last` (exclusive) of the other members.
struct Audience {
    const StringList& ids;
    const FactorSide& beliefs;
    const SparseRows& rated;
    Index first;
    Index last;
};

void writeFor(CsvWriter& csv, const Project& project, const Audience& audience, const RecommendOptions& options) {
    const Entities& items = rowsOf(project.data(), Side::Items);
    const std::size_t count = linesPerRow(options.top, items.size());
    csv.row("user", "rank", "item", "label", "mean", "low", "high");
    for (Index user = audience.first; user < audience.last;) {
        const Index last = user + std::min(rowsPerBlock(count), audience.last - user);
        for (const auto& picks :
             recommendAll(project.factors(), audience.beliefs, audience.rated, user, last, count, options.order)) {
            std::size_t rank = 0;
            for (const auto& [item, rating] : picks) {
                csv.row(audience.ids[user], ++rank, items.ids[item], items.label(item), rating.mean, rating.low,
                        rating.high);
            }
            ++user;
        }
    }
}

} // namespace

void writePredictions(CsvWriter& csv, const Project& project, const RatingPairs& pairs, std::optional<Method> fromMap) {
    const Factors& factors = project.factors();
    const NeuronPair neurons =
        fromMap ? project.trained->neurons(project.chooseMap(Side::Users, fromMap).method) : NeuronPair();
    const std::vector<Rating> matched = matchPairs(project.data(), pairs);
    csv.row("user", "item", "mean", "sd", "low", "high", "known");
    for (std::size_t line = 0; line < matched.size(); ++line) {
        const Prediction rating = predict(factors, matched[line].user, matched[line].item, neurons);
        csv.row(pairs.users[line], pairs.items[line], rating.mean, rating.sd, rating.low, rating.high,
                knownPart(matched[line]));
    }
}

void writeForecasts(CsvWriter& csv, const Project& project, const Dataset& prefixes, std::size_t top) {
    const Gtm& model = project.gtm();
    const StringList& ids = rowsOf(prefixes).ids;
    const Index block = rowsPerBlock(linesPerRow(top, model.chain->outcomeCount()));
    csv.row("id", "symbol", "probability");
    for (Index row = 0; row < ids.size();) {
        std::vector<Index> rows(std::min<std::size_t>(block, ids.size() - row));
        std::iota(rows.begin(), rows.end(), row);
        for (const Forecast& forecast : predictNext(model, prefixes, rows, top)) {
            for (const Chance& chance : forecast) {
                csv.row(ids[row], model.vocabulary().label(chance.outcome), chance.probability);
            }
            ++row;
        }
    }
}

void writeRecommendations(CsvWriter& csv, const Project& project, std::optional<Index> user,
                          const RecommendOptions& options) {
    const FactorSide& users = project.factors().users;
    const auto& ratings = *pairsOf(project.data());
    const Index last = user ? *user + 1 : static_cast<Index>(users.size());
    writeFor(csv, project, {ratings.users.ids, users, ratings.byUser, user.value_or(0), last}, options);
}

void writeNewRecommendations(CsvWriter& csv, const Project& project, const Dataset& newUsers,
                             const RecommendOptions& options) {
    const Factors& factors = project.factors();
    const SparseRows rated = matchItems(project.data(), newUsers);
    const FactorSide users = foldIn(factors, rated);
    writeFor(csv, project, {rowsOf(newUsers).ids, users, rated, 0, static_cast<Index>(users.size())}, options);
}

void writeSimilarItems(CsvWriter& csv, const Project& project, Index item, std::size_t top) {
    const FactorSide& beliefs = project.factors().items;
    const Entities& items = rowsOf(project.data(), Side::Items);
    csv.row("item", "rank", "similar", "label", "similarity");
    std::size_t rank = 0;
    for (const SimilarRow& other : mostSimilar(beliefs, item, linesPerRow(top, items.size()))) {
        csv.row(items.ids[item], ++rank, items.ids[other.row], items.label(other.row), other.similarity);
    }
}

} // namespace hazemap
