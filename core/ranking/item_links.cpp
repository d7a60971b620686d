#include "core/ranking/item_links.h"

#include "core/kernels/factor_products.h"

#include <utility>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace hazemap::ranking {
namespace {

/// A user costs the square of their number of items. One with more than these, such as a robot, makes no links.
constexpr std::size_t mostItemsOfLinkingUser = 4096;

/// `sums` has a zero for each item, before and after.
std::vector<ScoredItem> mostOftenWith(const DampedChoices& choices, Index item, std::span<float> sums) {
    const std::span<const Index> users = choices.byItem.columnsOf(item);
    const auto forEachLinkingUser = [&](const auto& visit) {
        for (std::size_t i = 0; i < users.size(); ++i) {
            if (choices.byUser.sizeOf(users[i]) <= mostItemsOfLinkingUser) {
                visit(users[i], choices.byItem.valuesOf(item)[i]);
            }
        }
    };
    std::size_t touched = 0;
    forEachLinkingUser([&](Index user, float value) {
        addScaledRow(choices.byUser, user, value, sums);
        touched += choices.byUser.sizeOf(user);
    });
    sums[item] = 0;
    BestItems best(std::min(mostLinksPerItem, mostLinksPerUser * users.size()));
    const auto collect = [&](Index other) {
        const float sum = std::exchange(sums[other], 0.0F);
        best.offer(other, sum > 0 ? sum : -std::numeric_limits<float>::infinity());
    };
    if (touched < sums.size()) {
        forEachLinkingUser([&](Index user, float) { std::ranges::for_each(choices.byUser.columnsOf(user), collect); });
    } else {
        for (Index other = 0; other < sums.size(); ++other) {
            collect(other);
        }
    }
    std::vector<ScoredItem> linked = std::move(best).unsorted();
    std::ranges::sort(linked, {}, &ScoredItem::item);
    return linked;
}

} // namespace

std::shared_ptr<const RankingModel> withBlend(RankingModel model, const ItemLinks& links, RankerBlend blend) {
    const ItemScales scales(model.popularity);
    model.links = links.together;
    for (std::size_t link = 0; link < model.links.entryCount(); ++link) {
        const Index item = model.links.columns[link];
        model.links.values[link] = scales.weightOf(blend, togetherTerm, item) * links.together.values[link] +
                                   scales.weightOf(blend, residualTerm, item) * links.residual.values[link];
    }
    model.blend = std::move(blend);
    return std::make_shared<const RankingModel>(std::move(model));
}

ItemLinks linkItems(const DampedChoices& choices, const Matrix<float>& axes, std::span<const float> squares,
                    float ridge, const std::stop_token& stop) {
    const Index items = choices.byUser.columnCount;
    RankedLists linked(items);
    tbb::enumerable_thread_specific<std::vector<float>> sums{std::vector<float>(items)};
    tbb::parallel_for(Index{0}, items, [&](Index item) {
        if (!stop.stop_requested()) {
            linked[item] = mostOftenWith(choices, item, sums.local());
        }
    });

    ItemLinks links{.together = {.columnCount = items}};
    for (const std::vector<ScoredItem>& row : linked) {
        for (const ScoredItem link : row) {
            links.together.add(link.item, link.score / ridge);
        }
        links.together.endRow();
    }
    SparseRows& residual = links.residual = links.together;
    tbb::parallel_for(Index{0}, items, [&](Index item) {
        std::vector<float> weighted(squares.size());
        std::ranges::transform(axes.row(item), squares, weighted.begin(), std::multiplies());
        for (Offset link = residual.offsets[item]; link < residual.offsets[item + 1]; ++link) {
            residual.values[link] -= kernels::dot(weighted, axes.row(residual.columns[link])) / ridge;
        }
    });
    return links;
}

} // namespace hazemap::ranking
