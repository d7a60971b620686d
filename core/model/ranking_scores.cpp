#include "core/model/ranking_scores.h"
#include "core/model/new_rows.h"
#include "core/output/text.h"

namespace hazemap {

Matrix<Index> packedLists(const RankedLists& lists) {
    Matrix<Index> packed(lists.size(), scoredPlaces, noIndex);
    for (std::size_t user = 0; user < lists.size(); ++user) {
        std::ranges::transform(std::span(lists[user]).first(std::min(lists[user].size(), scoredPlaces)),
                               packed.row(user).begin(), &ScoredItem::item);
    }
    return packed;
}

std::vector<RankingScores> scoreTrial(const RankingTrial& trial, const Matrix<Index>& lists,
                                      std::span<const Index> groupOf, std::size_t groupCount) {
    RankedLists unpacked(lists.rows());
    for (std::size_t user = 0; user < lists.rows(); ++user) {
        std::ranges::transform(lists.row(user), std::back_inserter(unpacked[user]),
                               [](Index item) { return ScoredItem{item}; });
    }
    return scoreLists(unpacked, trial.users, trial.hidden, groupOf, groupCount);
}

Matrix<Index> foreignLists(const Dataset& data, const RankingTrial& trial, const RatingPairs& ranked) {
    RankedLists lists(trial.users.size());
    for (const Rating& line : matchPairs(data, ranked)) {
        const auto user = std::ranges::lower_bound(trial.users, line.user);
        const auto has = [&line](const SparseRows& pairs) {
            return std::ranges::binary_search(pairs.columnsOf(line.user), line.item);
        };
        if (user != trial.users.end() && *user == line.user && !std::isnan(line.value) &&
            (has(trial.hidden) || !has(pairsOf(data)->byUser))) {
            lists[user - trial.users.begin()].push_back({line.item, line.value});
        }
    }
    if (std::ranges::all_of(lists, [](const auto& list) { return list.empty(); })) {
        throw UserError(CoreText::tr("These lists name none of the users who have held-out items."));
    }
    for (auto& list : lists) {
        std::ranges::stable_sort(list, {}, &ScoredItem::score);
    }
    return packedLists(lists);
}

} // namespace hazemap
