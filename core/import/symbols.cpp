#include "core/import/symbols.h"

#include "core/import/attributes.h"
#include "core/import/dictionary.h"
#include "core/import/formula_guard.h"
#include "core/import/labels.h"
#include "core/import/value_checks.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hazemap::input {
namespace {

class PageGrouper {
public:
    explicit PageGrouper(const ReadOptions& options) : depth_(options.pathDepth) {
        for (const QString& rule : options.pagePatterns) {
            // In "/search?q=*" the sign belongs to the pattern, since no name has a star.
            const qsizetype sign = rule.lastIndexOf(u'=');
            const bool named = sign > 0 && sign + 1 < rule.size() && !rule.mid(sign).contains(u'*');
            const QString wildcard = named ? rule.left(sign).trimmed() : rule.trimmed();
            const QString pattern =
                QRegularExpression::escape(wildcard).replace(QStringLiteral("\\*"), QStringLiteral(".*"));
            rules_.emplace_back(QRegularExpression(QRegularExpression::anchoredPattern(pattern)),
                                (named ? rule.mid(sign + 1).trimmed() : wildcard).toStdString());
        }
    }

    std::string_view groupOf(std::string_view page) const {
        for (const auto& [pattern, name] : rules_) {
            if (pattern.match(fromUtf8(page)).hasMatch()) {
                return name;
            }
        }
        if (depth_ <= 0) {
            return page;
        }
        const std::size_t scheme = page.find("://");
        std::size_t end = scheme == std::string_view::npos ? 0 : page.find('/', scheme + 3);
        for (int segment = 0; segment < depth_ && end < page.size(); ++segment) {
            end = page.find_first_of("/?", end + 1);
            if (end < page.size() && page[end] == '?') {
                break;
            }
        }
        return page.substr(0, end);
    }

private:
    int depth_;
    std::vector<std::pair<QRegularExpression, std::string>> rules_;
};

StringList levelsAsNames(const Reading& reading, const Entities& items) {
    const QString& wanted = reading.options.groupBy;
    const auto attribute = std::ranges::find_if(items.attributes, [&](const Attribute& candidate) {
        return wanted.compare(fromUtf8(candidate.name), Qt::CaseInsensitive) == 0;
    });
    if (attribute == items.attributes.end()) {
        throw reading.error(Import::tr("there is no column or item attribute “%1” to group by.").arg(wanted));
    }
    StringList names;
    for (std::size_t item = 0; item < items.size(); ++item) {
        if (attribute->isNumeric()) {
            const double value = attribute->numbers[item];
            names.add(qIsNaN(value) ? "(unknown)" : QString::number(value, 'g', 15).toStdString());
        } else {
            const auto levels = attribute->levelsOfRow[item];
            names.add(levels.empty() ? "(unknown)" : attribute->levels[levels[0]]);
        }
    }
    return names;
}

/// Items that share a label stay apart. Those that an earlier file knows keep the name that they have there.
StringList labelsAsNames(const Entities& items, const Sequences& earlier) {
    const Entities& known = earlier.namedItems;
    const std::vector<Index> namedAs = known.ids.findAll(items.ids);
    const std::vector<Index> symbolOf = earlier.symbols.findAll(items.ids);
    Dictionary seen;
    for (std::size_t item = 0; item < known.size() && !items.labels.empty(); ++item) {
        seen.add(known.label(item));
    }
    StringList names;
    for (std::size_t item = 0; item < items.size(); ++item) {
        if (namedAs[item] != noIndex) {
            names.add(known.label(namedAs[item]));
        } else if (symbolOf[item] != noIndex || items.labels.empty()) {
            names.add(items.ids[item]);
        } else {
            const std::size_t before = seen.size();
            std::string name(items.label(item));
            seen.add(name);
            names.add(seen.size() > before ? name : name.append(" (").append(items.ids[item]).append(")"));
        }
    }
    return names;
}

/// Merges the symbols that get the same name, and drops those that no longer occur.
void renameSymbols(Sequences& sequences, const StringList& names, const PageGrouper& grouper) {
    std::vector<Index> renamed(names.size(), noIndex);
    for (const Index symbol : sequences.events.entries) {
        renamed[symbol] = 0;
    }
    Dictionary symbols;
    for (std::size_t symbol = 0; symbol < names.size(); ++symbol) {
        if (renamed[symbol] != noIndex) {
            renamed[symbol] = symbols.add(grouper.groupOf(names[symbol]));
        }
    }
    if (symbols.size() < names.size()) {
        for (Index& symbol : sequences.events.entries) {
            symbol = renamed[symbol];
        }
    }
    sequences.symbols = std::move(symbols).release();
}

template <typename T>
void keepOnly(std::vector<T>& values, std::span<const Index> rows) {
    for (std::size_t at = 0; at < rows.size() && !values.empty(); ++at) {
        values[at] = values[rows[at]];
    }
    values.resize(std::min(values.size(), rows.size()));
}

/// Keeps the events of each row that `isKept` accepts, given the row and their position. A row may be left empty.
void keepEvents(Sequences& sequences, auto isKept) {
    Groups& events = sequences.events;
    std::vector<Index> kept;
    std::vector<Offset> offsets{0};
    for (Index row = 0; row < events.size(); ++row) {
        for (Offset at = events.offsets[row]; at < events.offsets[row + 1]; ++at) {
            if (isKept(row, at)) {
                kept.push_back(static_cast<Index>(at));
            }
        }
        offsets.push_back(kept.size());
    }
    events.offsets = std::move(offsets);
    keepOnly(events.entries, kept);
    keepOnly(sequences.eventSeconds, kept);
    keepOnly(sequences.typeOfEvent, kept);
}

/// A view and a purchase of the same item are two events.
void collapseRepeats(Sequences& sequences) {
    const Groups& events = sequences.events;
    const auto& types = sequences.typeOfEvent;
    keepEvents(sequences, [&](Index row, Offset at) {
        return at == events.offsets[row] || events.entries[at] != events.entries[at - 1] ||
               (!types.empty() && types[at] != types[at - 1]);
    });
}

/// `offsetsInFile` are those of the events before repeats were collapsed.
void dropShort(Reading& reading, Sequences& sequences, std::span<const Offset> offsetsInFile, bool rowsAreEvents) {
    const auto isLong = [&](Index row, Offset = 0) {
        return std::ssize(sequences.events[row]) >= reading.options.minimumLength;
    };
    std::vector<Index> kept;
    for (Index row = 0; row < sequences.events.size(); ++row) {
        if (isLong(row)) {
            kept.push_back(row);
        } else {
            reading.tally.skipMany(Skip::TooShort, rowsAreEvents ? offsetsInFile[row + 1] - offsetsInFile[row] : 1);
        }
    }
    keepEvents(sequences, isLong);
    std::vector<Offset>& offsets = sequences.events.offsets;
    offsets.erase(std::ranges::unique(offsets).begin(), offsets.end());
    sequences.rows = picked(sequences.rows, kept);
    keepOnly(sequences.visitorOf, kept);
    keepOnly(sequences.startTimes, kept);
    renameSymbols(sequences, StringList(sequences.symbols), PageGrouper({}));
}

void labelRows(Reading& reading, Sequences& sequences) {
    const QString& path = reading.options.userLabels;
    const Entities table =
        readLabels(reading, path, Side::Users, sequences.visitorOf.empty() ? sequences.rows.ids : sequences.visitors);
    if (table.size() == 0 || sequences.visitorOf.empty()) {
        joinLabels(reading, sequences.rows, table, QFileInfo(path).fileName());
        return;
    }
    Entities visitors{.ids = sequences.visitors};
    joinLabels(reading, visitors, table, QFileInfo(path).fileName());
    Entities ofRows = picked(visitors, sequences.visitorOf);
    sequences.rows.labels = std::move(ofRows.labels);
    for (Attribute& attribute : ofRows.attributes) {
        addAttribute(sequences.rows, std::move(attribute));
    }
}

} // namespace

std::optional<bool> orderAsKnown(const Reading& reading) {
    const auto* earlier = std::get_if<Sequences>(reading.earlier);
    return reading.options.ordered || earlier == nullptr ? reading.options.ordered : earlier->ordered;
}

void groupItems(Reading& reading, RatingRows& rows, bool areGroups) {
    const ReadOptions& options = reading.options;
    const bool byAttribute = !areGroups && !options.groupBy.isEmpty();
    if (!byAttribute && options.pathDepth == 0 && options.pagePatterns.isEmpty()) {
        return;
    }
    Entities items{.ids = std::exchange(rows.items, {}).release()};
    if (byAttribute) {
        joinLabels(reading, items, readLabels(reading, options.itemLabels, Side::Items, items.ids),
                   QFileInfo(options.itemLabels).fileName());
        items.ids = levelsAsNames(reading, items);
    }
    const PageGrouper grouper(options);
    std::vector<Index> groupOf(items.size());
    for (std::size_t item = 0; item < items.size(); ++item) {
        groupOf[item] = rows.items.add(grouper.groupOf(items.ids[item]));
    }
    for (RatingRows::Chunk& chunk : rows.chunks) {
        std::ranges::transform(chunk.items, chunk.items.begin(), [&](Index item) { return groupOf[item]; });
    }
    rows.itemDetails = {};
}

void refineSequences(Reading& reading, Sequences& sequences, bool rowsAreEvents,
                     const std::optional<StringList>& itemLabels) {
    const ReadOptions& options = reading.options;
    const auto* earlier = std::get_if<Sequences>(reading.earlier);
    if (!sequences.ordered && !orderAsKnown(reading) && options.kind != DataKind::Choices) {
        reading.note(Import::tr("The events have no order, so each sequence is taken as a basket."));
    }
    if (earlier != nullptr) {
        StringList known = earlier->symbols;
        append(known, earlier->namedItems.ids);
        unguardExportedIds(sequences.symbols, &known);
        unguardExportedIds(sequences.visitors, &earlier->visitors);
        unguardExportedIds(sequences.rows.ids, &earlier->rows.ids);
    }
    Entities items{.ids = sequences.symbols, .labels = itemLabels.value_or(StringList())};
    if (itemLabels) {
        joinLabels(reading, items, readLabels(reading, options.itemLabels, Side::Items, items.ids),
                   QFileInfo(options.itemLabels).fileName());
    }
    const bool grouped = itemLabels && !options.groupBy.isEmpty();
    const Sequences none;
    const StringList names =
        grouped ? levelsAsNames(reading, items) : labelsAsNames(items, earlier != nullptr ? *earlier : none);
    if (!grouped && !items.labels.empty()) {
        sequences.namedItems = {.ids = items.ids, .labels = names};
    }
    renameSymbols(sequences, names, PageGrouper(options));

    const std::vector<Offset> offsetsInFile =
        options.minimumLength > 1 ? sequences.events.offsets : std::vector<Offset>();
    if (options.collapseRepeats) {
        const Offset before = sequences.events.entries.size();
        collapseRepeats(sequences);
        reading.note(Import::tr("%L1 repeated events were collapsed.").arg(before - sequences.events.entries.size()));
    }
    if (options.minimumLength > 1) {
        dropShort(reading, sequences, offsetsInFile, rowsAreEvents);
    }
    noteDoubtfulIds(reading, sequences.visitors);
    noteDoubtfulIds(reading, sequences.symbols);
    labelRows(reading, sequences);
}

} // namespace hazemap::input
