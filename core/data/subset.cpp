#include "core/data/subset.h"

namespace hazemap {
namespace {

using Positions = std::span<const Index>;

// Each `pick` gives the entries at some positions. A list that is absent stays so.

template <typename T>
std::vector<T> pick(const std::vector<T>& all, Positions positions) {
    std::vector<T> some(all.empty() ? 0 : positions.size());
    std::ranges::transform(positions.first(some.size()), some.begin(), [&all](Index at) { return all[at]; });
    return some;
}

/// For a StringList or Groups.
template <typename List>
List pick(const List& all, Positions positions) {
    List some;
    for (const Index at : positions.first(all.size() > 0 ? positions.size() : 0)) {
        some.add(all[at]);
    }
    return some;
}

/// Of values that are parallel to the entries of some runs.
template <typename T>
std::vector<T> pickRuns(const std::vector<T>& all, std::span<const Offset> offsets, Positions runs) {
    std::vector<T> some;
    for (const Index run : runs.first(all.empty() ? 0 : runs.size())) {
        some.insert(some.end(), all.data() + offsets[run], all.data() + offsets[run + 1]);
    }
    return some;
}

Entities pick(const Entities& all, Positions positions) {
    Entities some{pick(all.ids, positions), pick(all.labels, positions)};
    for (const Attribute& attribute : all.attributes) {
        some.attributes.push_back({attribute.name, pick(attribute.numbers, positions), attribute.levels,
                                   pick(attribute.levelsOfRow, positions)});
    }
    return some;
}

/// Numbers `references` afresh among those of `count` things that they name, and returns these things.
std::vector<Index> keepUsed(std::vector<Index>& references, std::size_t count) {
    std::vector<Index> numberOf(count, noIndex);
    for (const Index reference : references) {
        if (reference != noIndex) {
            numberOf[reference] = 0;
        }
    }
    std::vector<Index> used;
    for (Index thing = 0; thing < count; ++thing) {
        if (numberOf[thing] == 0) {
            numberOf[thing] = static_cast<Index>(used.size());
            used.push_back(thing);
        }
    }
    for (Index& reference : references) {
        reference = reference == noIndex ? noIndex : numberOf[reference];
    }
    return used;
}

std::vector<Index> keepUsedColumns(SparseRows& matrix) {
    std::vector<Index> used = keepUsed(matrix.columns, matrix.columnCount);
    matrix.columnCount = static_cast<Index>(used.size());
    return used;
}

Ratings someRows(const Ratings& all, Positions rows) {
    Ratings some{.users = pick(all.users, rows), .itemsAreMovies = all.itemsAreMovies, .byUser = all.byUser.pick(rows)};
    some.items = pick(all.items, keepUsedColumns(some.byUser));
    some.times = pickRuns(all.times, all.byUser.offsets, rows);
    return some;
}

Choices someRows(const Choices& all, Positions rows) {
    return {someRows(static_cast<const Ratings&>(all), rows)};
}

Sequences someRows(const Sequences& all, Positions rows) {
    Sequences some{.rows = pick(all.rows, rows),
                   .events = pick(all.events, rows),
                   .ordered = all.ordered,
                   .visitorOf = pick(all.visitorOf, rows),
                   .startTimes = pick(all.startTimes, rows),
                   .namedItems = all.namedItems,
                   .eventSeconds = pickRuns(all.eventSeconds, all.events.offsets, rows),
                   .types = all.types,
                   .typeOfEvent = pickRuns(all.typeOfEvent, all.events.offsets, rows),
                   .ofVisitors = all.ofVisitors};
    some.symbols = pick(all.symbols, keepUsed(some.events.entries, all.symbols.size()));
    some.visitors = pick(all.visitors, keepUsed(some.visitorOf, all.visitors.size()));
    return some;
}

Documents someRows(const Documents& all, Positions rows) {
    Documents some{.rows = pick(all.rows, rows), .texts = pick(all.texts, rows), .counts = all.counts.pick(rows)};
    const std::vector<Index> stems = keepUsedColumns(some.counts);
    some.stems = pick(all.stems, stems);
    some.words = pick(all.words, stems);
    return some;
}

Table someRows(const Table& all, Positions rows) {
    return {pick(all.rows, rows), all.columns, pickRows(all.values, rows), pickRows(all.variances, rows)};
}

} // namespace

Dataset subsetOf(const Dataset& data, std::span<const Index> rows) {
    return std::visit([rows](const auto& all) -> Dataset { return someRows(all, rows); }, data);
}

Entities pickRows(const Entities& all, std::span<const Index> rows) {
    return pick(all, rows);
}

} // namespace hazemap
