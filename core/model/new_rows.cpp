#include "core/model/new_rows.h"

#include "core/factors/fold_in.h"
#include "core/output/text.h"

namespace hazemap {
namespace {

bool matchesAny(const std::vector<Index>& positions) {
    return std::ranges::any_of(positions, [](Index position) { return position != noIndex; });
}

/// The items of `other` that the project knows, as it knows them. An unseen item has no place.
Samples knownItems(const FactorSide& items, const StringList& known, const StringList& other) {
    const std::vector<Index> itemOf = known.findAll(other);
    Samples samples{{itemOf.size(), items.means.cols(), std::numeric_limits<float>::quiet_NaN()},
                    {itemOf.size(), items.means.cols(), 1}};
    for (std::size_t row = 0; row < itemOf.size(); ++row) {
        if (itemOf[row] != noIndex) {
            std::ranges::copy(items.means.row(itemOf[row]), samples.means.row(row).begin());
            std::ranges::copy(items.variances.row(itemOf[row]), samples.variances.row(row).begin());
        }
    }
    return samples;
}

} // namespace

std::vector<Rating> matchPairs(const Dataset& known, const RatingPairs& pairs) {
    const std::vector<Index> users = rowsOf(known).ids.findAll(pairs.users);
    const std::vector<Index> items = rowsOf(known, Side::Items).ids.findAll(pairs.items);
    std::vector<Rating> ratings(users.size());
    for (std::size_t pair = 0; pair < ratings.size(); ++pair) {
        ratings[pair] = {users[pair], items[pair], pairs.values.empty() ? 0 : pairs.values[pair]};
    }
    return ratings;
}

SparseRows matchItems(const Dataset& known, const Dataset& other) {
    const SparseRows& byUser = pairsOf(other)->byUser;
    const StringList& items = rowsOf(known, Side::Items).ids;
    const std::vector<Index> itemOf = items.findAll(rowsOf(other, Side::Items).ids);
    if (!matchesAny(itemOf)) {
        throw UserError(CoreText::tr("None of the rated items is in the project, whose ids look like \"%1\".")
                            .arg(fromUtf8(items[0])));
    }
    SparseRows matched{.columnCount = static_cast<Index>(items.size())};
    std::vector<std::pair<Index, float>> row;
    for (std::size_t user = 0; user < byUser.rowCount(); ++user) {
        row.clear();
        for (Offset entry = byUser.offsets[user]; entry < byUser.offsets[user + 1]; ++entry) {
            if (const Index item = itemOf[byUser.columns[entry]]; item != noIndex) {
                row.emplace_back(item, byUser.values[entry]);
            }
        }
        std::ranges::sort(row);
        for (const auto& [item, value] : row) {
            matched.add(item, value);
        }
        matched.endRow();
    }
    return matched;
}

std::vector<Index> matchColumns(const StringList& known, const StringList& other) {
    std::multimap<std::string_view, Index> unmatched;
    for (Index column = 0; column < other.size(); ++column) {
        unmatched.emplace(other[column], column);
    }
    std::vector<Index> positions(known.size(), noIndex);
    for (Index column = 0; column < known.size(); ++column) {
        if (const auto [first, end] = unmatched.equal_range(known[column]); first != end) {
            positions[column] = unmatched.extract(first).mapped();
        }
    }
    return positions;
}

Samples samplesOf(const Dataset& data, const Model& model, Side side) {
    if (const auto scaling = model.part<ColumnScaling>()) {
        return scaling->samples(*numbersOf(data));
    }
    const Factors& factors = *model.part<Factors>();
    const FactorSide& beliefs = side == Side::Users ? factors.users : factors.items;
    return {beliefs.means, beliefs.variances};
}

Samples samplesOfNew(const Dataset& data, const Model& model, const Dataset& other, Side side) {
    if (const auto scaling = model.part<ColumnScaling>()) {
        const StringList& columns = numbersOf(data)->columns;
        const std::vector<Index> sourceOf = matchColumns(columns, numbersOf(other)->columns);
        if (!matchesAny(sourceOf)) {
            throw UserError(CoreText::tr("The new table has none of the project's columns, such as \"%1\".")
                                .arg(fromUtf8(columns[0])));
        }
        return scaling->samples(*numbersOf(other), sourceOf);
    }
    const Factors& factors = *model.part<Factors>();
    if (side == Side::Items) {
        return knownItems(factors.items, rowsOf(data, side).ids, rowsOf(other, side).ids);
    }
    FactorSide users = foldIn(factors, matchItems(data, other));
    return {std::move(users.means), std::move(users.variances)};
}

} // namespace hazemap
