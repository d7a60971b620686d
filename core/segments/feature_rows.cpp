#include "core/segments/feature_rows.h"

#include "core/data/random_bits.h"

#include <bit>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace hazemap {

FeatureRows::FeatureRows(const ContentRows& rows, std::span<const Index> columnOfFeature, std::size_t columns)
    : rows_(rows), columnOfFeature_(columnOfFeature), sums_(columns) {}

float FeatureRows::append(Index row, SparseRows& out) {
    const std::size_t first = out.entryCount();
    float known = 0;
    float total = 0;
    for (Offset entry = rows_.offsets[row]; entry < rows_.offsets[row + 1]; ++entry) {
        const float count = rows_.areDocuments() ? rows_.counts[entry] : 1;
        bool isKnown = false;
        for (const Index feature : rows_.features.ofSymbol[rows_.symbols[entry]]) {
            if (const Index column = columnOfFeature_[feature]; column != noIndex && count > 0) {
                if (sums_[column] == 0) {
                    out.columns.push_back(column);
                }
                sums_[column] += count;
                total += count;
                isKnown = true;
            }
        }
        known += isKnown ? count : 0;
    }
    const auto columns = std::span(out.columns).subspan(first);
    std::ranges::sort(columns);
    for (const Index column : columns) {
        out.values.push_back(std::sqrt(std::exchange(sums_[column], 0.0F) / total));
    }
    out.endRow();
    return known;
}

DistinctRows distinctRows(const ContentRows& rows, std::span<const Index> chosen,
                          std::span<const Index> columnOfFeature, std::size_t columns) {
    FeatureRows source(rows, columnOfFeature, columns);
    DistinctRows distinct{{static_cast<Index>(columns)}};
    // Rows are told apart by 64 bits. One false match would merely change the weight of one row.
    std::unordered_map<std::uint64_t, Index> seen;
    SparseRows& features = distinct.features;
    for (const Index row : chosen) {
        const std::size_t first = features.entryCount();
        if (source.append(row, features) > 0) {
            std::uint64_t hash = 0;
            for (std::size_t entry = first; entry < features.entryCount(); ++entry) {
                hash = randomBits(hash, std::uint64_t{features.columns[entry]} << 32 |
                                            std::bit_cast<std::uint32_t>(features.values[entry]));
            }
            const auto [match, isNew] = seen.try_emplace(hash, static_cast<Index>(distinct.rows.size()));
            if (isNew) {
                distinct.rows.push_back(row);
                distinct.copies.push_back(1);
                continue;
            }
            ++distinct.copies[match->second];
        }
        features.offsets.pop_back();
        features.columns.resize(first);
        features.values.resize(first);
    }
    return distinct;
}

} // namespace hazemap
