#include "core/explore/favourites.h"

#include "core/data/indices.h"
#include "core/factors/passes.h"

namespace hazemap {
namespace {

/// How some users rated each item.
struct Reception {
    struct Item {
        double sum = 0;
        Index raters = 0;
        Index fans = 0;
    };
    std::vector<Item> items;

    Reception without(const Reception& part) const {
        Reception rest = *this;
        for (std::size_t at = 0; at < part.items.size(); ++at) {
            rest.items[at].sum -= part.items[at].sum;
            rest.items[at].raters -= part.items[at].raters;
            rest.items[at].fans -= part.items[at].fans;
        }
        return rest;
    }

    Reception& operator+=(const Reception& other) {
        items.resize(std::max(items.size(), other.items.size()));
        for (std::size_t at = 0; at < other.items.size(); ++at) {
            items[at].sum += other.items[at].sum;
            items[at].raters += other.items[at].raters;
            items[at].fans += other.items[at].fans;
        }
        return *this;
    }
};

Reception receptionAmong(const SparseRows& byUser, const Factors* factors, std::span<const Index> users) {
    // Few blocks, as each needs a tally of all the items.
    const vb::EvenBlocks blocks{users.size(), std::max<std::size_t>(1024, users.size() / 16)};
    return vb::sumBlocks<Reception>(blocks.size(), {}, [&](std::size_t block) {
        Reception reception{std::vector<Reception::Item>(byUser.columnCount)};
        for (const Index user : users.subspan(blocks[block].first, blocks[block].size())) {
            // Judged by the user's own standard, or generous users would be fans of everything.
            const double usual =
                factors == nullptr ? 0
                                   : std::clamp<double>(factors->offset + factors->scale * factors->users.biases[user],
                                                        factors->lowest, factors->highest);
            for (Offset entry = byUser.offsets[user]; entry < byUser.offsets[user + 1]; ++entry) {
                Reception::Item& item = reception.items[byUser.columns[entry]];
                item.sum += byUser.values[entry];
                item.raters += 1;
                item.fans += byUser.values[entry] >= usual ? 1 : 0;
            }
        }
        return reception;
    });
}

} // namespace

struct Favourites::Totals {
    Reception among(std::span<const Index> users) const { return receptionAmong(byUser, factors, users); }

    const SparseRows& byUser;
    const Entities& items;
    const Factors* factors;
    Reception everyone = among(firstIndices(byUser.rowCount()));
};

Favourites::Favourites(const SparseRows& byUser, const Entities& items, const Factors* factors)
    : totals_(std::make_shared<const Totals>(Totals{byUser, items, factors})) {}

std::vector<Trait> Favourites::of(const Contrast& contrast, std::size_t limit) const {
    const std::size_t compared =
        contrast.outside ? contrast.outside->size() : totals_->byUser.rowCount() - contrast.inside.size();
    if (contrast.inside.empty() || compared == 0) {
        return {};
    }
    const Reception inside = totals_->among(contrast.inside);
    const Reception outside = contrast.outside ? totals_->among(*contrast.outside) : totals_->everyone.without(inside);
    const auto meanOf = [&](const Reception::Item& item) {
        return item.raters > 0 ? item.sum / item.raters : totals_->factors->offset;
    };
    const auto fansAmong = [](const Reception::Item& item, std::size_t total) {
        return Share{static_cast<double>(item.fans), static_cast<double>(total)};
    };
    std::vector<Trait> traits;
    for (Index item = 0; item < inside.items.size(); ++item) {
        const Reception::Item& here = inside.items[item];
        const Reception::Item& there = outside.items[item];
        if (here.fans > 0 && (totals_->factors == nullptr || meanOf(here) >= meanOf(there))) {
            const Share fans = fansAmong(here, contrast.inside.size());
            const Share otherFans = fansAmong(there, compared);
            traits.push_back({.kind = Trait::Kind::Favourite,
                              .index = item,
                              .inside = fans.value(),
                              .outside = otherFans.value(),
                              .score = shareScore(fans, otherFans)});
        }
    }
    keepBest(traits, limit);
    for (Trait& trait : traits) {
        trait.name = totals_->items.label(trait.index);
    }
    return traits;
}

} // namespace hazemap
