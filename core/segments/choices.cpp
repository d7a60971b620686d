#include "core/segments/choices.h"

#include "core/data/random_bits.h"
#include "core/segments/sampling.h"

#include <array>
#include <cmath>
#include <numeric>

#include <tbb/parallel_invoke.h>

namespace hazemap {
namespace {

/// Six segments, the fewest, take five axes to tell apart.
constexpr std::size_t comparedAxes = 5;
constexpr double mostComparedRatings = 300'000;

void subtractMeans(SparseRows& byUser) {
    std::vector<double> sums(byUser.columnCount);
    std::vector<double> counts(byUser.columnCount);
    const auto centreUsers = [&] {
        for (std::size_t user = 0; user < byUser.rowCount(); ++user) {
            const auto values = std::span(byUser.values).subspan(byUser.offsets[user], byUser.sizeOf(user));
            const double mean = std::reduce(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
            std::ranges::transform(values, values.begin(), [mean](float v) { return static_cast<float>(v - mean); });
        }
    };
    centreUsers();
    for (Offset entry = 0; entry < byUser.entryCount(); ++entry) {
        sums[byUser.columns[entry]] += byUser.values[entry];
        ++counts[byUser.columns[entry]];
    }
    for (Offset entry = 0; entry < byUser.entryCount(); ++entry) {
        byUser.values[entry] -= static_cast<float>(sums[byUser.columns[entry]] / counts[byUser.columns[entry]]);
    }
    centreUsers();
}

std::array<SparseRows, 2> halvesOf(const SparseRows& byUser) {
    std::array<SparseRows, 2> halves{{{byUser.columnCount}, {byUser.columnCount}}};
    for (std::size_t user = 0; user < byUser.rowCount(); ++user) {
        for (Offset entry = byUser.offsets[user]; entry < byUser.offsets[user + 1]; ++entry) {
            halves[randomBits(0, entry) % 2].add(byUser.columns[entry], byUser.values[entry]);
        }
        halves[0].endRow();
        halves[1].endRow();
    }
    return halves;
}

/// uᵀ·B·v / σ for the triplets of half A, stepped up to the whole by the Spearman-Brown formula.
float reliabilityOf(const std::array<SparseRows, 2>& halves, const DegreeScales& scales, bool choices,
                    const std::stop_token& stop) {
    const std::size_t first = choices ? 1 : 0;
    const Svd svd = truncatedSvd(halves[0], {scales.users, scales.items, {}, choices},
                                 {.rank = first + comparedAxes, .rounds = 4, .stop = stop});
    const SparseRows& other = halves[1];
    double repeated = 0;
    for (std::size_t user = 0; user < other.rowCount(); ++user) {
        for (Offset entry = other.offsets[user]; entry < other.offsets[user + 1]; ++entry) {
            const Index item = other.columns[entry];
            const auto left = svd.left.row(user).subspan(first);
            repeated += (choices ? 1 : other.values[entry]) * scales.users[user] * scales.items[item] *
                        std::inner_product(left.begin(), left.end(), &svd.right(item, first), 0.0F);
        }
    }
    const double found = std::reduce(svd.values.begin() + std::ptrdiff_t(first), svd.values.end(), 0.0);
    // A choice in one half is missing from the other, so that the halves of a dense matrix oppose each other by chance.
    const double cells = static_cast<double>(other.rowCount()) * other.columnCount;
    const auto entries = static_cast<double>(other.entryCount());
    const double opposed = choices ? entries / std::max(cells - entries, 1.0) : 0;
    const double half = found > 0 ? std::clamp((repeated / found + opposed) / (1 + opposed), 0.0, 1.0) : 0;
    return static_cast<float>(2 * half / (1 + half));
}

} // namespace

DegreeScales::DegreeScales(const SparseRows& byUser) : items(byUser.columnCount, extraItemDegree) {
    for (std::size_t user = 0; user < byUser.rowCount(); ++user) {
        users.push_back(1 / std::sqrt(static_cast<float>(byUser.sizeOf(user)) + extraUserDegree));
    }
    for (const Index item : byUser.columns) {
        ++items[item];
    }
    std::ranges::transform(items, items.begin(), [](float degree) { return 1 / std::sqrt(degree); });
}

SparseRows keptRows(const ChoiceData& data, std::span<const Index> users) {
    const SparseRows& all = data.byUser;
    SparseRows kept{all.columnCount};
    const std::size_t most = std::transform_reduce(users.begin(), users.end(), std::size_t{0}, std::plus(),
                                                   [&](Index user) { return all.sizeOf(user); });
    kept.columns.reserve(most);
    kept.values.reserve(most);
    for (const Index user : users) {
        forEachKept(data, all.offsets[user], all.offsets[user + 1],
                    [&](Offset entry) { kept.add(all.columns[entry], all.values[entry]); });
        kept.endRow();
    }
    return kept;
}

SparseRows resampledEntries(const SparseRows& byUser, std::uint64_t seed) {
    SparseRows kept = byUser;
    Offset end = 0;
    for (std::size_t user = 0; user < byUser.rowCount(); ++user) {
        for (Offset entry = byUser.offsets[user]; entry < byUser.offsets[user + 1]; ++entry) {
            kept.columns[end] = byUser.columns[entry];
            kept.values[end] = byUser.values[entry];
            end += randomSigned(seed, entry) < 2 * Resamples::keptShare - 1 ? 1 : 0;
        }
        kept.offsets[user + 1] = end;
    }
    kept.columns.resize(end);
    kept.values.resize(end);
    return kept;
}

Reliabilities splitHalfReliabilities(const SparseRows& byUser, bool withOpinions, const std::stop_token& stop) {
    // A user or an item needs its ratings, so more items need a larger sample.
    const double wanted = std::max(mostComparedRatings, 50.0 * byUser.columnCount);
    SparseRows some =
        keptRows({byUser}, sampleRows(byUser.rowCount(), wanted / static_cast<double>(byUser.entryCount()), 0));
    subtractMeans(some);
    const DegreeScales scales(some);
    const auto halves = halvesOf(some);
    Reliabilities found;
    tbb::parallel_invoke([&] { found.choices = reliabilityOf(halves, scales, true, stop); },
                         [&] { found.opinions = withOpinions ? reliabilityOf(halves, scales, false, stop) : 0; });
    return found;
}

} // namespace hazemap
