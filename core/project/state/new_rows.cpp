#include "core/project/state/new_rows.h"

#include "core/factors/fold_in.h"
#include "core/project/text.h"

namespace hazemap {
namespace {

bool matchesAny(const std::vector<Index>& positions) {
    return std::ranges::any_of(positions, [](Index position) { return position != noIndex; });
}

/// How many of `entries`, which are positions in `texts`, name a text that is not among `known`.
qlonglong countUnknown(const StringList& known, const StringList& texts, std::span<const Index> entries) {
    const std::vector<Index> positions = known.findAll(texts);
    return std::ranges::count_if(entries, [&positions](Index entry) { return positions[entry] == noIndex; });
}

/// The items of `other` that the project knows, as it knows them. An unseen item has no place.
Samples knownItems(const Ratings& known, const Snapshot& snapshot, const Ratings& other) {
    const FactorSide& items = snapshot.factors->items;
    const std::vector<Index> itemOf = known.items.ids.findAll(other.items.ids);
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

Samples newTableRows(const Table& known, const ColumnScaling& scaling, const Table& other) {
    const std::vector<Index> sourceOf = other.columns.findAll(known.columns);
    if (!matchesAny(sourceOf)) {
        throw UserError(ProjectText::tr("The new table has none of the project's columns, such as \"%1\".")
                            .arg(fromUtf8(known.columns[0])));
    }
    return scaling.samples(other, sourceOf);
}

} // namespace

std::vector<Rating> matchPairs(const Ratings& known, const RatingPairs& pairs) {
    const std::vector<Index> users = known.users.ids.findAll(pairs.users);
    const std::vector<Index> items = known.items.ids.findAll(pairs.items);
    std::vector<Rating> ratings(users.size());
    for (std::size_t pair = 0; pair < ratings.size(); ++pair) {
        ratings[pair] = {users[pair], items[pair], pairs.values.empty() ? 0 : pairs.values[pair]};
    }
    return ratings;
}

SparseRows matchRatings(const Ratings& known, const Ratings& other) {
    const std::vector<Index> itemOf = known.items.ids.findAll(other.items.ids);
    if (!matchesAny(itemOf)) {
        throw UserError(ProjectText::tr("None of the rated items is in the project, whose ids look like \"%1\".")
                            .arg(fromUtf8(known.items.ids[0])));
    }
    SparseRows matched{.columnCount = static_cast<Index>(known.items.size())};
    std::vector<std::pair<Index, float>> row;
    for (std::size_t user = 0; user < other.users.size(); ++user) {
        row.clear();
        for (Offset entry = other.byUser.offsets[user]; entry < other.byUser.offsets[user + 1]; ++entry) {
            if (const Index item = itemOf[other.byUser.columns[entry]]; item != noIndex) {
                row.emplace_back(item, other.byUser.values[entry]);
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

Samples samplesOfNew(const Dataset& data, const Snapshot& snapshot, const Dataset& other, Side side) {
    if (const auto* table = std::get_if<Table>(&data)) {
        return newTableRows(*table, *snapshot.scaling, std::get<Table>(other));
    }
    if (side == Side::Items) {
        return knownItems(std::get<Ratings>(data), snapshot, std::get<Ratings>(other));
    }
    FactorSide users = foldIn(*snapshot.factors, matchRatings(std::get<Ratings>(data), std::get<Ratings>(other)));
    return {std::move(users.means), std::move(users.variances)};
}

QString unknownParts(const Dataset& known, const Dataset& other) {
    const auto counted = [](const QString& form, qlonglong count, std::size_t total) {
        return count == 0 ? QString() : form.arg(count).arg(total);
    };
    if (const auto* ratings = std::get_if<Ratings>(&other)) {
        const std::vector<Index>& items = ratings->byUser.columns;
        return counted(ProjectText::tr("Ratings left out because the project does not know their item: %L1 of %L2."),
                       countUnknown(std::get<Ratings>(known).items.ids, ratings->items.ids, items), items.size());
    }
    if (const auto* sequences = std::get_if<Sequences>(&other)) {
        const std::vector<Index>& events = sequences->events.entries;
        return counted(ProjectText::tr("Events taken as (other) because the project does not know them: %L1 of %L2."),
                       countUnknown(std::get<Sequences>(known).symbols, sequences->symbols, events), events.size());
    }
    if (const auto* table = std::get_if<Table>(&other)) {
        const StringList& columns = std::get<Table>(known).columns;
        return counted(ProjectText::tr("Columns taken as gaps because the new table lacks them: %L1 of %L2."),
                       std::ranges::count(table->columns.findAll(columns), noIndex), columns.size());
    }
    return {};
}

std::vector<Index> placeNew(const Project& project, MapKey map, const Dataset& other) {
    if (project.trained->gtm) {
        return placeRows(project.gtm(), other).cellOfEachRow();
    }
    return project.som(map).place(samplesOfNew(project.data(), *project.trained, other, map.side));
}

} // namespace hazemap
