#include "ui/dialogs/import_outcome.h"

#include "core/data/indices.h"
#include "ui/figures/text.h"

#include <QLocale>

#include <bit>
#include <numeric>

namespace hazemap {
namespace {

using Bars = ImportOutcome::Bars;

constexpr std::size_t mostBars = 8;
constexpr std::size_t rowsShown = 100;
constexpr std::size_t entriesShown = 40;

QString textOf(std::string_view text) {
    constexpr std::size_t longest = 300;
    return QString::fromStdString(std::string(text.substr(0, longest))).simplified();
}

/// In classes 1, 2, 3–4, 5–8 and so on; wider ones where the rows are long.
Bars histogram(const QString& title, std::span<const Offset> offsets) {
    std::vector<Offset> counts;
    for (std::size_t row = 1; row < offsets.size(); ++row) {
        const auto power =
            static_cast<std::size_t>(std::bit_width(std::max<Offset>(offsets[row] - offsets[row - 1], 1) - 1));
        counts.resize(std::max(counts.size(), power + 1));
        ++counts[power];
    }
    Bars result{title};
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if(counts, [](Offset count) { return count > 0; }) - counts.begin());
    for (std::size_t power = first; power < counts.size(); ++power) {
        const Offset high = Offset{1} << power;
        if (result.bars.size() + 1 == mostBars && power + 1 < counts.size()) {
            const Offset rest = std::reduce(counts.begin() + static_cast<std::ptrdiff_t>(power), counts.end());
            result.bars.push_back({ImportOutcome::tr("over %1").arg(countText(high / 2)), rest});
            break;
        }
        result.bars.push_back(
            {power < 2 ? countText(high) : countText(high / 2 + 1) + u'–' + countText(high), counts[power]});
    }
    return result;
}

Bars commonestOf(const QString& title, std::span<const Index> entries, std::size_t count, auto nameOf) {
    std::vector<Offset> uses(count);
    for (const Index entry : entries) {
        ++uses[entry];
    }
    std::vector<Index> order = firstIndices(count);
    const auto top = std::span(order).first(std::min(count, mostBars));
    std::ranges::partial_sort(order, order.begin() + std::ssize(top),
                              [&](Index a, Index b) { return std::pair(uses[b], a) < std::pair(uses[a], b); });
    Bars result{title};
    for (const Index entry : top) {
        result.bars.push_back({textOf(nameOf(entry)), uses[entry]});
    }
    return result;
}

/// `content` lists the start of a row.
Preview listRows(const Entities& rows, const QString& rowTitle, const QString& contentTitle, auto content) {
    Preview listing{.columns = {{rowTitle, {}, ColumnRole::Id}, {contentTitle, {}, ColumnRole::Attribute}}};
    for (std::size_t row = 0; row < std::min(rows.size(), rowsShown); ++row) {
        listing.rows.push_back({row + 1, {textOf(rows.label(row)), content(row)}});
    }
    return listing;
}

QString joined(std::size_t count, const QString& separator, auto entry) {
    QStringList parts;
    for (std::size_t index = 0; index < std::min(count, entriesShown); ++index) {
        parts += entry(index);
    }
    return parts.join(separator);
}

void describe(ImportOutcome& outcome, const Ratings& ratings) {
    const SparseRows& matrix = ratings.byUser;
    outcome.headline =
        ImportOutcome::tr("%1 ratings, %2 users, %3 items")
            .arg(countText(matrix.entryCount()), countText(ratings.users.size()), countText(ratings.items.size()));
    outcome.lengths = histogram(ImportOutcome::tr("RATINGS PER USER"), matrix.offsets);
    outcome.commonest = commonestOf(ImportOutcome::tr("MOST RATED"), matrix.columns, ratings.items.size(),
                                    [&](Index item) { return ratings.items.label(item); });
    outcome.firstRows =
        listRows(ratings.users, ImportOutcome::tr("User"), ImportOutcome::tr("Ratings"), [&](std::size_t row) {
            return joined(matrix.sizeOf(row), "  ·  ", [&](std::size_t at) {
                return textOf(ratings.items.label(matrix.columnsOf(row)[at])) + ": " +
                       numberText(matrix.valuesOf(row)[at]);
            });
        });
}

void describe(ImportOutcome& outcome, const Choices& choices) {
    describe(outcome, static_cast<const Ratings&>(choices));
    outcome.headline = ImportOutcome::tr("%1 choices, %2 users, %3 items")
                           .arg(countText(choices.byUser.entryCount()), countText(choices.users.size()),
                                countText(choices.items.size()));
    outcome.lengths.title = ImportOutcome::tr("ITEMS PER USER");
    outcome.commonest.title = ImportOutcome::tr("MOST CHOSEN");
    outcome.firstRows.columns[1].title = ImportOutcome::tr("Items");
}

void describe(ImportOutcome& outcome, const Sequences& sequences) {
    const Groups& events = sequences.events;
    outcome.headline =
        ImportOutcome::tr("%1 sequences, %2 events, %3 symbols")
            .arg(countText(events.size()), countText(events.entries.size()), countText(sequences.symbols.size()));
    outcome.lengths = histogram(ImportOutcome::tr("SEQUENCES BY LENGTH"), events.offsets);
    outcome.commonest = commonestOf(ImportOutcome::tr("COMMONEST PAGES"), events.entries, sequences.symbols.size(),
                                    [&](Index symbol) { return sequences.symbols[symbol]; });
    outcome.firstRows =
        listRows(sequences.rows, ImportOutcome::tr("Sequence"), ImportOutcome::tr("Events"), [&](std::size_t row) {
            return joined(events[row].size(), sequences.ordered ? "  →  " : "  ·  ",
                          [&](std::size_t at) { return textOf(sequences.symbols[events[row][at]]); });
        });
}

void describe(ImportOutcome& outcome, const Documents& documents) {
    outcome.headline = ImportOutcome::tr("%1 documents with %2 distinct words")
                           .arg(countText(documents.rows.size()), countText(documents.stems.size()));
    outcome.lengths = histogram(ImportOutcome::tr("DISTINCT WORDS PER DOCUMENT"), documents.counts.offsets);
    outcome.commonest = commonestOf(ImportOutcome::tr("IN MOST DOCUMENTS"), documents.counts.columns,
                                    documents.words.size(), [&](Index word) { return documents.words[word]; });
    outcome.firstRows = listRows(documents.rows, ImportOutcome::tr("Document"), ImportOutcome::tr("Text"),
                                 [&](std::size_t row) { return textOf(documents.texts[row]); });
}

void describe(ImportOutcome& outcome, const Table& table) {
    outcome.headline =
        ImportOutcome::tr("%1 rows of %2 numbers").arg(countText(table.rows.size()), countText(table.columns.size()));
    outcome.firstRows =
        listRows(table.rows, ImportOutcome::tr("Row"), ImportOutcome::tr("Values"), [&](std::size_t row) {
            return joined(table.columns.size(), "  ·  ", [&](std::size_t column) {
                const double value = table.values(row, column);
                return textOf(table.columns[column]) + ": " +
                       (qIsNaN(value) ? ImportOutcome::tr("gap") : QLocale().toString(value, 'g', 10));
            });
        });
}

} // namespace

ImportOutcome ImportOutcome::of(const QString& path, const ReadOptions& options, const ReadControl& control) {
    ImportOutcome outcome;
    try {
        outcome.imported = std::make_shared<const Imported>(importData(path, options, control));
    } catch (const AmbiguousInput& question) {
        return {.problem = question.message(), .option = question.option, .choices = question.choices};
    } catch (const UserError& error) {
        return {.problem = error.message()};
    }
    std::visit([&outcome](const auto& data) { describe(outcome, data); }, outcome.imported->data);
    const ReadSummary& summary = outcome.imported->summary;
    outcome.details +=
        tr("%1 rows read, %2 kept, %3 skipped.")
            .arg(countText(summary.rowsRead), countText(summary.rowsKept()), countText(summary.rowsSkipped()));
    if (summary.duplicates > 0) {
        outcome.details += tr("Replaced by a later rating: %1.").arg(countText(summary.duplicates));
    }
    for (const SkippedRows& rows : summary.skipped) {
        const QString line = QStringLiteral("• %1: %2").arg(countText(rows.count), rows.reason);
        outcome.details +=
            rows.firstLines.empty() ? line : tr("%1 (from line %2)").arg(line, countText(rows.firstLines[0]));
    }
    outcome.details += QStringList(summary.notes.begin(), summary.notes.end());
    return outcome;
}

} // namespace hazemap
