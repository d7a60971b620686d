#include "core/explore/taste.h"

#include "core/data/holdout.h"
#include "core/explore/trait_scores.h"
#include "core/factors/passes.h"

#include <numeric>

namespace hazemap {
namespace {

/// `others`, or where that is empty, every row below `count` that is not among `rows`.
std::vector<Index> comparedWith(std::span<const Index> rows, std::span<const Index> others, std::size_t count) {
    if (!others.empty()) {
        return {others.begin(), others.end()};
    }
    std::vector<Index> sorted(rows.begin(), rows.end());
    std::ranges::sort(sorted);
    return otherRows(count, sorted);
}

std::vector<double> centreOf(const Matrix<float>& means, std::span<const Index> rows) {
    std::vector<double> centre(means.cols());
    for (const Index row : rows) {
        std::ranges::transform(centre, means.row(row), centre.begin(), std::plus());
    }
    for (double& mean : centre) {
        mean /= static_cast<double>(rows.size());
    }
    return centre;
}

/// How some users rated each item.
struct Reception {
    struct Item {
        double sum = 0;
        Index raters = 0;
        Index fans = 0;
    };
    std::vector<Item> items;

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

Reception receptionAmong(const SparseRows& byUser, const Factors& factors, std::span<const Index> users) {
    // Few blocks, as each needs a tally of all the items.
    const vb::EvenBlocks blocks{users.size(), std::max<std::size_t>(1024, users.size() / 16)};
    return vb::sumBlocks<Reception>(blocks.size(), {}, [&](std::size_t block) {
        Reception reception{std::vector<Reception::Item>(byUser.columnCount)};
        for (const Index user : users.subspan(blocks[block].first, blocks[block].size())) {
            // Judged by the user's own standard, or generous users would be fans of everything.
            const double usual = std::clamp<double>(factors.offset + factors.scale * factors.users.biases[user],
                                                    factors.lowest, factors.highest);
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

std::vector<float> affinity(const Factors& factors, Side side, std::span<const Index> rows,
                            std::span<const Index> others) {
    const Matrix<float>& own = (side == Side::Users ? factors.users : factors.items).means;
    const Matrix<float>& across = (side == Side::Users ? factors.items : factors.users).means;
    const std::vector<Index> compared = comparedWith(rows, others, own.rows());
    std::vector<float> values(across.rows());
    if (rows.empty() || compared.empty()) {
        return values;
    }
    std::vector<double> difference = centreOf(own, rows);
    std::ranges::transform(difference, centreOf(own, compared), difference.begin(), std::minus());
    for (std::size_t row = 0; row < values.size(); ++row) {
        const double product = std::inner_product(difference.begin(), difference.end(), across.row(row).begin(), 0.0);
        values[row] = static_cast<float>(factors.scale * product);
    }
    // A shift of all values could as well lie in the biases, so it means nothing.
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    for (float& value : values) {
        value -= static_cast<float>(mean);
    }
    return values;
}

std::vector<Trait> favourites(const Ratings& ratings, const Factors& factors, std::span<const Index> users,
                              std::size_t count, std::span<const Index> others) {
    const std::vector<Index> compared = comparedWith(users, others, ratings.byUser.rowCount());
    if (users.empty() || compared.empty()) {
        return {};
    }
    const Reception inside = receptionAmong(ratings.byUser, factors, users);
    const Reception outside = receptionAmong(ratings.byUser, factors, compared);
    const auto meanOf = [&](const Reception::Item& item) {
        return item.raters > 0 ? item.sum / item.raters : factors.offset;
    };
    const auto fansAmong = [](const Reception::Item& item, std::size_t total) {
        return Share{static_cast<double>(item.fans), static_cast<double>(total)};
    };
    std::vector<Trait> traits;
    for (Index item = 0; item < inside.items.size(); ++item) {
        const Reception::Item& here = inside.items[item];
        const Reception::Item& there = outside.items[item];
        if (here.fans > 0 && meanOf(here) >= meanOf(there)) {
            traits.push_back({.kind = Trait::Kind::Favourite,
                              .index = item,
                              .inside = meanOf(here),
                              .outside = meanOf(there),
                              .score = shareScore(fansAmong(here, users.size()), fansAmong(there, compared.size()))});
        }
    }
    keepBest(traits, count);
    for (Trait& trait : traits) {
        trait.name = ratings.items.label(trait.index);
    }
    return traits;
}

} // namespace hazemap
