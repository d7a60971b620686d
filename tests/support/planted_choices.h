#pragma once

#include "core/data/sparse_rows.h"

#include <cmath>
#include <random>

namespace hazemap::test {

/// Users who mostly choose items of their own taste. User u has taste `u % tastes`, and item i likewise.
struct PlantedChoices {
    Index users = 600;
    Index items = 400;
    Index tastes = 8;
    double meanDraws = 20; ///< Per user, with a long tail. An item that is drawn again adds to its amount.
    double loyalty = 0.85; ///< The share of draws within the user's taste.
    double skew = 2;       ///< 1 makes all items equally popular; more favours the first ones.

    SparseRows amounts() const {
        std::mt19937 random(1);
        std::uniform_real_distribution<> uniform;
        std::lognormal_distribution<> draws(std::log(meanDraws) - 0.32, 0.8);
        SparseRows rows{.columnCount = items};
        const Index itemsPerTaste = items / tastes;
        std::vector<Index> drawn;
        for (Index user = 0; user < users; ++user) {
            drawn.resize(static_cast<std::size_t>(std::ceil(draws(random))));
            for (Index& item : drawn) {
                const auto taste = static_cast<Index>((uniform(random) < loyalty ? user : random()) % tastes);
                item = static_cast<Index>(std::pow(uniform(random), skew) * itemsPerTaste) * tastes + taste;
            }
            std::ranges::sort(drawn);
            for (auto first = drawn.begin(); first != drawn.end();) {
                const auto last = std::upper_bound(first, drawn.end(), *first);
                rows.add(*first, static_cast<float>(last - first));
                first = last;
            }
            rows.endRow();
        }
        return rows;
    }
};

} // namespace hazemap::test
