#include "core/model/new_rows.h"

#include "core/factors/fold_in.h"
#include "core/output/text.h"

namespace hazemap {
namespace {

bool matchesAny(const std::vector<Index>& positions) {
    return std::ranges::any_of(positions, [](Index position) { return position != noIndex; });
}

/// Some rows of a matrix, with `fill` for noIndex.
Matrix<float> lookedUp(const Matrix<float>& all, std::span<const Index> rows, float fill) {
    Matrix<float> some(rows.size(), all.cols(), fill);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (rows[at] != noIndex) {
            std::ranges::copy(all.row(rows[at]), some.row(at).begin());
        }
    }
    return some;
}

/// The items of `other` as the project knows them. An unseen item has no place.
SomRows knownItems(const Dataset& data, const Model& model, MapId map, const Dataset& other) {
    const std::vector<Index> itemOf = rowsOf(data, Side::Items).ids.findAll(rowsOf(other, Side::Items).ids);
    const Samples all = somRowsOf(data, model, map).samples;
    SomRows rows{
        {lookedUp(all.means, itemOf, std::numeric_limits<float>::quiet_NaN()), lookedUp(all.variances, itemOf, 1)}};
    for (const Index item : std::span(itemOf).first(map.method == Method::Guided ? itemOf.size() : 0)) {
        const Membership& known = model.part<Segmentation>()->of(Side::Items).membership;
        rows.membership.segments.push_back(item == noIndex ? noIndex : known.segments[item]);
        rows.membership.certainties.push_back(item == noIndex ? 0 : known.certainties[item]);
    }
    return rows;
}

SomRows newUsers(const Dataset& data, const Model& model, MapId map, const Dataset& other) {
    const SparseRows pairs = matchItems(data, other);
    FactorSide users = model.part<Factors>() ? foldIn(*model.part<Factors>(), pairs) : FactorSide();
    if (map.method != Method::Guided && model.part<Factors>()) {
        return {{std::move(users.means), std::move(users.variances)}};
    }
    const Positions positions = model.part<RatingSpace>()->placeUsers({pairs}, users);
    return {positions.samples(), model.part<Segmentation>()->of(Side::Users).segments.assign(positions)};
}

SomRows newTableRows(const Dataset& data, const Model& model, MapId map, const Dataset& other) {
    const StringList& columns = numbersOf(data)->columns;
    const std::vector<Index> sourceOf = matchColumns(columns, numbersOf(other)->columns);
    if (!matchesAny(sourceOf)) {
        throw UserError(
            CoreText::tr("The new table has none of the project's columns, such as \"%1\".").arg(fromUtf8(columns[0])));
    }
    SomRows rows{model.part<ColumnScaling>()->samples(*numbersOf(other), sourceOf)};
    if (map.method == Method::Guided) {
        rows.membership =
            model.part<Segmentation>()->of(Side::Users).segments.assign(model.part<TableSpace>()->place(rows.samples));
    }
    return rows;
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
        throw UserError(
            CoreText::tr("None of these items is in the project, whose ids look like \"%1\".").arg(fromUtf8(items[0])));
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

SomRows somRowsOf(const Dataset& data, const Model& model, MapId map, const Dataset* other) {
    if (const auto scaling = model.part<ColumnScaling>()) {
        return other != nullptr ? newTableRows(data, model, map, *other) : SomRows{scaling->samples(*numbersOf(data))};
    }
    if (other != nullptr) {
        return map.side == Side::Items ? knownItems(data, model, map, *other) : newUsers(data, model, map, *other);
    }
    const auto factors = model.part<Factors>();
    if (map.method == Method::Guided || !factors) {
        return {positionsOf(data, model, map.side).samples()};
    }
    const FactorSide& beliefs = map.side == Side::Users ? factors->users : factors->items;
    return {{beliefs.means, beliefs.variances}};
}

Positions positionsOf(const Dataset& data, const Model& model, Side side) {
    if (const auto table = model.part<TableSpace>()) {
        return table->place(model.part<ColumnScaling>()->samples(*numbersOf(data)));
    }
    const ChoiceData pairs{pairsOf(data)->byUser, model.holdout->ratings};
    const auto factors = model.part<Factors>() ? model.part<Factors>() : std::make_shared<const Factors>();
    const RatingSpace& space = *model.part<RatingSpace>();
    return side == Side::Users ? space.placeUsers(pairs, factors->users) : space.placeItems(pairs, factors->items);
}

Membership contentSegmentsOf(const Model& model, const Dataset& rows) {
    return model.part<ContentSpace>()->assign(ContentView(rows).rows(),
                                              model.part<Segmentation>()->of(Side::Users).segments);
}

} // namespace hazemap
