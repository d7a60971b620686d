#include "core/explore/population.h"

#include <cmath>
#include <numeric>

namespace hazemap {

Period periodOf(const Dataset& data) {
    const auto spanning = [](const auto& times) {
        Period period{HUGE_VAL, -HUGE_VAL};
        for (const double time : times) {
            period = {std::fmin(period.from, time), std::fmax(period.until, time + 1)};
        }
        return period;
    };
    const auto* ratings = pairsOf(data);
    return ratings != nullptr ? spanning(ratings->times) : spanning(pathsOf(data)->startTimes);
}

std::vector<Index> rowsActiveIn(const Dataset& data, Side side, Period period, bool inside,
                                const std::vector<bool>& ignoredPartners) {
    const auto within = [=](double time) {
        return inside ? time >= period.from && time < period.until : time < period.from || time >= period.until;
    };
    std::vector<char> active(rowsOf(data, side).size());
    if (const auto* ratings = pairsOf(data)) {
        const SparseRows& byUser = ratings->byUser;
        for (Index user = 0; user < byUser.rowCount(); ++user) {
            for (Offset entry = byUser.offsets[user]; entry < byUser.offsets[user + 1]; ++entry) {
                const Index partner = side == Side::Users ? byUser.columns[entry] : user;
                if (within(ratings->times[entry]) && (ignoredPartners.empty() || !ignoredPartners[partner])) {
                    active[side == Side::Users ? user : byUser.columns[entry]] = 1;
                }
            }
        }
    } else {
        std::ranges::transform(pathsOf(data)->startTimes, active.begin(), within);
    }
    std::vector<Index> rows;
    for (Index row = 0; row < active.size(); ++row) {
        if (active[row] != 0) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<float> sumPerRegion(const Regions& regions, std::span<const float> perCell) {
    std::vector<float> sums(regions.size());
    for (Index cell = 0; cell < perCell.size(); ++cell) {
        sums[regions.regionOfCell[cell]] += perCell[cell];
    }
    return sums;
}

} // namespace hazemap
