#include "core/explore/sequence_rows.h"
#include "core/data/random_bits.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <ranges>
#include <unordered_map>

namespace hazemap {

std::vector<Index> rowsContaining(const SymbolRows& data, std::span<const Index> symbols) {
    std::vector<char> wanted(data.symbols().size());
    for (const Index symbol : symbols) {
        wanted[symbol] = 1;
    }
    std::vector<Index> rows(data.size());
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, data.size(), 4096), [&](const auto& range) {
        for (std::size_t row = range.begin(); row < range.end(); ++row) {
            const bool found = std::ranges::any_of(data[row], [&](Index symbol) { return wanted[symbol] != 0; });
            rows[row] = found ? static_cast<Index>(row) : noIndex;
        }
    });
    std::erase(rows, noIndex);
    rows.shrink_to_fit();
    return rows;
}

std::vector<Index> visitsOf(const Dataset& data, std::span<const Index> visitors) {
    const auto& sequences = *pathsOf(data);
    std::vector<bool> wanted(sequences.visitors.size());
    for (const Index visitor : visitors) {
        wanted[visitor] = true;
    }
    std::vector<Index> rows;
    for (Index row = 0; row < sequences.visitorOf.size(); ++row) {
        if (sequences.visitorOf[row] != noIndex && wanted[sequences.visitorOf[row]]) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<float> surpriseOfRows(const Gtm& model, const SymbolRows& data, const GtmPlacement& placement) {
    if (data.size() == 0) {
        return {};
    }
    const std::vector<Index> codes = model.vocabulary().encode(data.symbols());
    const std::vector<Index>& distinctOf = placement.merged->distinctOf;
    std::vector<double> steps(placement.cell.size());
    std::vector<double> copies(steps.size());
    for (std::size_t row = 0; row < data.size(); ++row) {
        if (const Index distinct = distinctOf[row]; ++copies[distinct] == 1) {
            model.chain->forEachStep(data, row, codes, Extent::Whole,
                                     [&](Index, Index, float count) { steps[distinct] += count; });
        }
    }
    // Means over rows and not over steps, so that a few huge rows do not set the norm.
    const auto meanOf = [&](const auto& value) {
        double sum = 0;
        double rows = 0;
        for (std::size_t distinct = 0; distinct < steps.size(); ++distinct) {
            if (steps[distinct] > 0) {
                sum += copies[distinct] * value(distinct);
                rows += copies[distinct];
            }
        }
        return rows > 0 ? sum / rows : 0;
    };
    const double usual = meanOf([&](std::size_t at) { return placement.logLikelihood[at] / steps[at]; });
    const auto deviation = [&](std::size_t at) {
        return std::abs(placement.logLikelihood[at] - usual * steps[at]) / std::sqrt(std::max(1.0, steps[at]));
    };
    const double typical = std::max(1e-3, meanOf(deviation));

    std::vector<float> ofDistinct(steps.size());
    for (std::size_t distinct = 0; distinct < steps.size(); ++distinct) {
        ofDistinct[distinct] = static_cast<float>(deviation(distinct) / typical);
    }
    std::vector<float> surprise(data.size());
    std::ranges::transform(distinctOf, surprise.begin(), [&](Index distinct) { return ofDistinct[distinct]; });
    return surprise;
}

std::vector<CommonPath> commonestPaths(const Sequences& visits, std::span<const Index> rows, std::size_t limit) {
    std::unordered_map<std::uint64_t, CommonPath> byDigest;
    for (const Index row : rows) {
        std::uint64_t digest = 0;
        for (const Index symbol : visits.events[row]) {
            digest = visits.ordered ? randomBits(digest, symbol) : digest + randomBits(0, symbol);
        }
        ++byDigest.try_emplace(digest, CommonPath{row}).first->second.count;
    }
    std::vector<CommonPath> paths(std::min(limit, byDigest.size()));
    const auto rank = [](const CommonPath& path) { return std::pair(noIndex - path.count, path.row); };
    std::ranges::partial_sort_copy(byDigest | std::views::values, paths, {}, rank, rank);
    return paths;
}

} // namespace hazemap
