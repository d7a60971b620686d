#include "core/ranking/list_scores.h"

#include <array>
#include <cmath>

namespace hazemap {
namespace {

bool isWantedAmount(float amount) {
    return amount > 0;
}

std::span<const ScoredItem> scoredPart(std::span<const ScoredItem> list) {
    return list.first(std::min(list.size(), scoredPlaces));
}

} // namespace

double gainOfPlace(std::size_t place) {
    return 1 / std::log2(static_cast<double>(place + 2));
}

double idealGain(std::size_t wanted) {
    double gain = 0;
    for (std::size_t place = 0; place < std::min(wanted, scoredPlaces); ++place) {
        gain += gainOfPlace(place);
    }
    return gain;
}

SplitAmounts splitAmounts(const SparseRows& amounts, std::span<const Offset> hidden) {
    SplitAmounts split{{.columnCount = amounts.columnCount}, {.columnCount = amounts.columnCount}};
    split.shown.columns.reserve(amounts.entryCount() - hidden.size());
    split.shown.values.reserve(amounts.entryCount() - hidden.size());
    auto next = hidden.begin();
    for (std::size_t user = 0; user < amounts.rowCount(); ++user) {
        for (Offset entry = amounts.offsets[user]; entry < amounts.offsets[user + 1]; ++entry) {
            const bool hide = next != hidden.end() && *next == entry;
            next += hide ? 1 : 0;
            (hide ? split.hidden : split.shown).add(amounts.columns[entry], amounts.values[entry]);
        }
        split.shown.endRow();
        split.hidden.endRow();
    }
    return split;
}

std::vector<Index> usersToScore(const SparseRows& hidden) {
    std::vector<Index> users;
    for (Index user = 0; user < hidden.rowCount(); ++user) {
        if (std::ranges::any_of(hidden.valuesOf(user), isWantedAmount)) {
            users.push_back(user);
        }
    }
    return users;
}

RankedLists popularLists(const SparseRows& amounts, std::span<const Index> users, std::size_t count) {
    std::vector<Index> choosers(amounts.columnCount);
    for (std::size_t entry = 0; entry < amounts.entryCount(); ++entry) {
        choosers[amounts.columns[entry]] += isWantedAmount(amounts.values[entry]) ? 1 : 0;
    }
    BestItems best(choosers.size());
    for (Index item = 0; item < choosers.size(); ++item) {
        best.offer(item, static_cast<float>(choosers[item]));
    }
    const std::vector<ScoredItem> order = std::move(best).sorted();
    RankedLists lists(users.size());
    for (std::size_t u = 0; u < users.size(); ++u) {
        for (auto next = order.begin(); next != order.end() && lists[u].size() < count; ++next) {
            if (!std::ranges::binary_search(amounts.columnsOf(users[u]), next->item)) {
                lists[u].push_back(*next);
            }
        }
    }
    return lists;
}

ListScore scoreList(std::span<const ScoredItem> list, const UserRow& hidden) {
    const std::span<const ScoredItem> scored = scoredPart(list);
    std::size_t wanted = 0;
    ListScore sums;
    for (std::size_t i = 0; i < hidden.items.size(); ++i) {
        if (!isWantedAmount(hidden.amounts[i])) {
            continue;
        }
        ++wanted;
        if (const auto found = std::ranges::find(scored, hidden.items[i], &ScoredItem::item); found != scored.end()) {
            sums.ndcg += gainOfPlace(found - scored.begin());
            sums.recall += 1;
        }
    }
    return wanted > 0 ? ListScore{sums.ndcg / idealGain(wanted), sums.recall / static_cast<double>(wanted)} : sums;
}

bool RankingScores::consistent() const {
    return std::ranges::all_of(std::array{ndcg, recall, coverage},
                               [](double share) { return share >= 0 && share <= 1; });
}

std::vector<RankingScores> scoreLists(const RankedLists& lists, std::span<const Index> users, const SparseRows& hidden,
                                      std::span<const Index> groupOf, std::size_t groupCount) {
    std::vector<RankingScores> groups(groupCount);
    std::vector<std::vector<bool>> offered(groupCount, std::vector<bool>(hidden.columnCount));
    for (std::size_t u = 0; u < users.size(); ++u) {
        const Index group = groupOf.empty() ? 0 : groupOf[users[u]];
        if (group == noIndex) {
            continue;
        }
        const ListScore score = scoreList(lists[u], UserRow::of(hidden, users[u]));
        groups[group].users += 1;
        groups[group].ndcg += std::min(score.ndcg, 1.0);
        groups[group].recall += score.recall;
        for (const ScoredItem entry : scoredPart(lists[u])) {
            if (entry.item != noIndex) {
                offered[group][entry.item] = true;
            }
        }
    }
    for (std::size_t group = 0; group < groupCount; ++group) {
        if (RankingScores& scores = groups[group]; scores.users > 0) {
            scores.ndcg /= scores.users;
            scores.recall /= scores.users;
            scores.coverage = static_cast<double>(std::ranges::count(offered[group], true)) / hidden.columnCount;
        }
    }
    return groups;
}

} // namespace hazemap
