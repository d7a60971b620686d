#include "core/data/holdout.h"

#include "core/data/random_bits.h"

#include <cmath>
#include <numeric>

namespace hazemap {
namespace {

std::size_t share(double fraction, std::size_t total) {
    return static_cast<std::size_t>(std::llround(fraction * static_cast<double>(total)));
}

/// Holds out the entries with the highest keys, which are times or random numbers. It finds them in a few passes and
/// with a bit per entry, where sorting would take more memory than the ratings themselves.
class RatingSplit {
public:
    RatingSplit(const SparseRows& byUser, std::span<const std::uint32_t> times, const HoldoutOptions& options,
                const std::stop_token& stop)
        : byUser_(byUser), times_(options.by != HoldoutBy::Random ? times : times.first(0)), seed_(options.seed),
          stop_(stop), excluded_(byUser.entryCount()) {}

    std::vector<Offset> take(std::size_t wanted, std::span<const Offset> gone) {
        exclude(gone);
        exclude(lowestOfEachUserAndItem());
        std::size_t ties = wanted;
        const std::uint32_t high = findDigit(ties, [](std::uint32_t key) { return key >> digitBits; });
        const std::uint32_t base = high << digitBits;
        const std::uint32_t cut = base + findDigit(ties, [base](std::uint32_t key) { return key - base; });

        std::vector<Offset> taken;
        taken.reserve(wanted);
        forEachCandidate([&](Index, Offset entry, std::uint32_t key) {
            if (key > cut || (key == cut && ties > 0)) {
                ties -= key == cut ? 1 : 0;
                taken.push_back(entry);
            }
        });
        return taken;
    }

    std::vector<Offset> takeOfEachUser(double fraction, std::span<const Offset> gone) {
        exclude(gone);
        exclude(lowestOfEachUserAndItem());
        std::vector<Offset> taken;
        std::vector<Offset> own;
        for (Index user = 0; user < byUser_.rowCount() && !times_.empty(); ++user) {
            own.resize(byUser_.sizeOf(user));
            std::iota(own.begin(), own.end(), byUser_.offsets[user]);
            std::erase_if(own, [this](Offset entry) { return excluded_[entry]; });
            std::ranges::stable_sort(own, std::greater(), [this](Offset entry) { return times_[entry]; });
            own.resize(std::min(own.size(), std::max<std::size_t>(1, share(fraction, byUser_.sizeOf(user)))));
            std::ranges::sort(own);
            taken.insert(taken.end(), own.begin(), own.end());
        }
        return taken;
    }

private:
    static constexpr std::uint32_t digitBits = 16;

    void forEachCandidate(auto&& visit) const {
        for (Index user = 0; user < byUser_.rowCount() && !stop_.stop_requested(); ++user) {
            for (Offset entry = byUser_.offsets[user]; entry < byUser_.offsets[user + 1]; ++entry) {
                if (!excluded_[entry]) {
                    visit(user, entry,
                          times_.empty() ? static_cast<std::uint32_t>(randomBits(seed_, entry)) : times_[entry]);
                }
            }
        }
    }

    void exclude(std::span<const Offset> entries) {
        for (const Offset entry : entries) {
            excluded_[entry] = true;
        }
    }

    std::vector<Offset> lowestOfEachUserAndItem() const {
        constexpr std::uint64_t none = std::numeric_limits<std::uint64_t>::max();
        const std::size_t users = byUser_.rowCount();
        std::vector<std::uint64_t> keys(users + byUser_.columnCount, none);
        std::vector<Offset> entries(keys.size(), none);
        forEachCandidate([&](Index user, Offset entry, std::uint32_t key) {
            for (const std::size_t owner : {std::size_t{user}, users + byUser_.columns[entry]}) {
                if (key < keys[owner]) {
                    keys[owner] = key;
                    entries[owner] = entry;
                }
            }
        });
        std::erase(entries, none);
        return entries;
    }

    /// The digit of the `rank`-th highest key, which becomes its rank among the keys with that digit. Keys whose
    /// digit is out of range do not count.
    std::uint32_t findDigit(std::size_t& rank, auto digitOf) const {
        std::vector<std::size_t> counts(std::size_t{1} << digitBits);
        forEachCandidate([&](Index, Offset, std::uint32_t key) {
            if (digitOf(key) < counts.size()) {
                ++counts[digitOf(key)];
            }
        });
        auto digit = static_cast<std::uint32_t>(counts.size() - 1);
        for (; digit > 0 && counts[digit] < rank; --digit) {
            rank -= counts[digit];
        }
        return digit;
    }

    const SparseRows& byUser_;
    std::span<const std::uint32_t> times_;
    std::uint64_t seed_;
    const std::stop_token& stop_;
    std::vector<bool> excluded_;
};

/// Numbers the groups in order of first appearance, and gives each row without a group one of its own.
Groups unitsOf(std::size_t rowCount, std::span<const Index> groupOf) {
    std::vector<Index> unitOfGroup;
    std::vector<Index> unitOfRow(rowCount);
    Index units = 0;
    for (std::size_t row = 0; row < rowCount; ++row) {
        const Index group = groupOf.empty() ? noIndex : groupOf[row];
        if (group == noIndex) {
            unitOfRow[row] = units++;
            continue;
        }
        unitOfGroup.resize(std::max<std::size_t>(unitOfGroup.size(), group + 1), noIndex);
        if (unitOfGroup[group] == noIndex) {
            unitOfGroup[group] = units++;
        }
        unitOfRow[row] = unitOfGroup[group];
    }
    return Groups::invert(unitOfRow, units);
}

/// Rows whose time is unknown count as the oldest.
double earliest(std::span<const Index> rows, std::span<const double> times) {
    double first = std::numeric_limits<double>::quiet_NaN();
    for (const Index row : rows) {
        first = std::fmin(first, times[row]);
    }
    return std::isnan(first) ? std::numeric_limits<double>::lowest() : first;
}

} // namespace

std::vector<Offset> holdOutRatings(const SparseRows& byUser, std::span<const std::uint32_t> times,
                                   const HoldoutOptions& options, std::span<const Offset> gone,
                                   const std::stop_token& stop) {
    const std::size_t wanted = share(options.fraction, byUser.entryCount() - gone.size());
    if (wanted == 0) {
        return {};
    }
    RatingSplit split(byUser, times, options, stop);
    return options.by == HoldoutBy::Latest ? split.takeOfEachUser(options.fraction, gone) : split.take(wanted, gone);
}

std::vector<Rating> ratingsAt(const SparseRows& byUser, std::span<const Offset> positions) {
    std::vector<Rating> ratings;
    ratings.reserve(positions.size());
    Index user = 0;
    for (const Offset entry : positions) {
        while (byUser.offsets[user + 1] <= entry) {
            ++user;
        }
        ratings.push_back({user, byUser.columns[entry], byUser.values[entry]});
    }
    return ratings;
}

std::vector<Index> holdOutRows(std::size_t rowCount, const HoldoutOptions& options, std::span<const Index> groupOf,
                               std::span<const double> times) {
    const std::size_t wanted = share(options.fraction, rowCount);
    if (wanted == 0) {
        return {};
    }
    const Groups units = unitsOf(rowCount, groupOf);
    const bool byTime = options.by != HoldoutBy::Random && !times.empty();
    std::vector<std::pair<double, Index>> queue(units.size());
    for (Index unit = 0; unit < units.size(); ++unit) {
        queue[unit] = {byTime ? earliest(units[unit], times) : static_cast<double>(randomBits(options.seed, unit)),
                       unit};
    }
    std::ranges::make_heap(queue);

    std::vector<Index> rows;
    while (rows.size() < wanted && queue.size() > 1) {
        std::ranges::pop_heap(queue);
        const std::span<const Index> unit = units[queue.back().second];
        queue.pop_back();
        // One huge visitor, such as a robot, must not take much of the training data with it.
        if (rows.size() + unit.size() <= 2 * wanted) {
            rows.insert(rows.end(), unit.begin(), unit.end());
        }
    }
    std::ranges::sort(rows);
    return rows;
}

} // namespace hazemap
