#include "core/model/new_rows.h"

#include "core/factors/fold_in.h"
#include "core/output/text.h"

#include <map>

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
Samples knownItems(const Ratings& known, const Model& snapshot, const Ratings& other) {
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

/// The position of each known column among `other`, or noIndex. Columns that share a name are matched in order.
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

Samples newTableRows(const Table& known, const ColumnScaling& scaling, const Table& other) {
    const std::vector<Index> sourceOf = matchColumns(known.columns, other.columns);
    if (!matchesAny(sourceOf)) {
        throw UserError(CoreText::tr("The new table has none of the project's columns, such as \"%1\".")
                            .arg(fromUtf8(known.columns[0])));
    }
    return scaling.samples(other, sourceOf);
}

/// Empty where there is nothing to count.
QString counted(const QString& form, qlonglong count, std::size_t total) {
    return count == 0 ? QString() : form.arg(count).arg(total);
}

QStringList doubtsAbout(const Ratings& known, const Ratings& other) {
    const std::size_t total = other.byUser.entryCount();
    const auto scale = std::ranges::minmax(known.byUser.values);
    const auto isOffScale = [scale](float value) { return value < scale.min || value > scale.max; };
    return {counted(CoreText::tr("Ratings left out because the project does not know their item: %L1 of %L2."),
                    countUnknown(known.items.ids, other.items.ids, other.byUser.columns), total),
            counted(CoreText::tr("Ratings outside the project's scale of %L1 to %L2: %L3 of %L4.")
                        .arg(scale.min)
                        .arg(scale.max),
                    std::ranges::count_if(other.byUser.values, isOffScale), total)};
}

QStringList doubtsAbout(const Sequences& known, const Sequences& other) {
    const std::vector<Index>& events = other.events.entries;
    QStringList doubts{
        counted(CoreText::tr("Events taken as (other) because the project does not know them: %L1 of %L2."),
                countUnknown(known.symbols, other.symbols, events), events.size())};
    // Lines of equal length look like columns, of which the first is taken for ids. Numbers could be both.
    const QString id = fromUtf8(other.rows.ids[0]);
    if (std::ranges::any_of(id, [](QChar c) { return !c.isDigit(); }) &&
        known.symbols.find(other.rows.ids[0]) != noIndex) {
        doubts << CoreText::tr("“%1” was read as an id, but is also a page of the project. If each line is a "
                                  "sequence, choose --layout lines.")
                      .arg(id);
    }
    return doubts;
}

/// New texts always have some new words.
QStringList doubtsAbout(const Documents& known, const Documents& other) {
    const std::vector<Index> stems = known.stems.findAll(other.stems);
    qlonglong foreign = 0;
    for (std::size_t row = 0; row < other.rows.size(); ++row) {
        const auto isNew = [&stems](Index stem) { return stems[stem] == noIndex; };
        foreign += std::ranges::all_of(other.counts.columnsOf(row), isNew) ? 1 : 0;
    }
    return {counted(
        CoreText::tr("Documents put in the middle because they have none of the project's words: %L1 of %L2."),
        foreign, other.rows.size())};
}

QStringList doubtsAbout(const Table& known, const Table& other) {
    return {
        counted(CoreText::tr("Columns taken as gaps because the new table lacks them: %L1 of %L2."),
                std::ranges::count(matchColumns(known.columns, other.columns), noIndex), known.columns.size()),
        !known.variances.empty() && other.variances.empty()
            ? CoreText::tr(
                  "The project has variances and the new table has none, so all its values count as typically sure.")
            : QString()};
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
        throw UserError(CoreText::tr("None of the rated items is in the project, whose ids look like \"%1\".")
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

Samples samplesOfNew(const Dataset& data, const Model& snapshot, const Dataset& other, Side side) {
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
    QStringList doubts = std::visit(
        [&other]<typename Kind>(const Kind& kind) { return doubtsAbout(kind, std::get<Kind>(other)); }, known);
    doubts.removeAll(QString());
    return doubts.join(u' ');
}

std::vector<Index> placeNew(const Project& project, MapId map, const Dataset& other) {
    if (project.trained->gtm) {
        return placeRows(project.gtm(), other).cellOfEachRow();
    }
    return project.som(map).place(samplesOfNew(project.data(), *project.trained, other, map.side));
}

} // namespace hazemap
