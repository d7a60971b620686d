#include "core/import/labels.h"

#include "core/data/indices.h"
#include "core/import/attributes.h"
#include "core/import/columns/roles.h"
#include "core/import/formula_guard.h"
#include "core/import/movielens.h"
#include "core/import/scan.h"
#include "core/import/sources/sources.h"

namespace hazemap::input {
namespace {

class InOrderParser : public BlockParser {
public:
    using Visit = std::function<void(const Record&, Tally&)>;

    InOrderParser(const Visit& visit, Tally& tally) : visit_(visit), tally_(tally) {}

    void add(const Record& record, Tally&) override { records_.push_back(record); }
    std::size_t commit() override {
        for (const Record& record : records_) {
            visit_(record, tally_);
        }
        return 0;
    }

private:
    const Visit& visit_;
    Tally& tally_;
    std::vector<Record> records_;
};

std::ptrdiff_t matchesIn(const Sheet& sheet, Index column, const StringList& ids) {
    StringList cells;
    for (const Record& record : sheet.sample.records) {
        cells.add(record[column]);
    }
    return std::ssize(cells) - std::ranges::count(ids.findAll(cells), noIndex);
}

void chooseColumns(const Reading& reading, Plan& plan, Side side, const StringList& ids) {
    Roles& roles = plan.roles;
    const auto where = [&](auto&& wanted) {
        return filtered(unassignedColumns(reading, plan), [&](Index column) { return wanted(plan.profiles[column]); });
    };
    const auto mostlyDistinct = [](const Profile& column) { return column.distinct * 2 > column.filled; };
    const auto keys = filtered(where(mostlyDistinct), [&](Index column) {
        return suggests(plan.sheet.names[column], Meaning::Label) == 0 || column == 0;
    });
    for (const Meaning meaning : {side == Side::Users ? Meaning::User : Meaning::Item, Meaning::Session, Meaning::Id}) {
        roles.id = roles.id != noIndex ? roles.id : bestNamed(plan.sheet, keys, meaning);
    }
    roles.id = roles.id != noIndex ? roles.id : 0;
    // Some tables have several keys. Numbers match by chance, so another must do far better than the best named.
    for (const Index key : keys) {
        if (key != roles.id && suggests(plan.sheet.names[key], Meaning::Id) > 0 &&
            matchesIn(plan.sheet, key, ids) > 2 * matchesIn(plan.sheet, roles.id, ids)) {
            roles.id = key;
        }
    }
    const auto names = where([&](const Profile& column) { return column.isText() && mostlyDistinct(column); });
    roles.label = bestNamed(plan.sheet, names, Meaning::Label);
    if (roles.label == noIndex && side == Side::Items && !plan.sheet.hasHeader) {
        roles.label = firstOf(names);
    }
    roles.attributes = where([](const Profile& column) { return !column.isProse(); });
}

} // namespace

void forEachRow(Reading& reading, const Sheet& sheet, const std::function<void(const Record&, Tally&)>& visit) {
    const Tally ofData = std::exchange(reading.tally, {});
    const auto progress = std::exchange(reading.control.progress, {});
    scanRowsWith<InOrderParser>(reading, sheet, visit, reading.tally);
    for (const SkippedRows& rows : std::exchange(reading.tally, ofData).skipped()) {
        reading.note(atLine(sheet.source->name(), rows.firstLines.front(),
                            Import::tr("rows skipped: %L1, %2.").arg(rows.count).arg(rows.reason)));
    }
    reading.control.progress = progress;
}

Entities readLabels(Reading& reading, const QString& path, Side side, const StringList& ids) {
    if (path.isEmpty() || path == u"none") {
        return {};
    }
    Reading labels(path, {.encoding = reading.options.encoding}, Purpose::Labels, {reading.control.stop});
    if (labels.fileSet().files().size() != 1) {
        throw labels.error(Import::tr("labels must be in a single file."));
    }
    const SourceFile& file = labels.fileSet().files()[0];
    std::optional<Entities> table = readMovieLensTable(labels, file);
    if (!table) {
        Plan plan;
        openSource(labels, plan);
        if (plan.reader || plan.sheet.width() < 2) {
            throw labels.error(Import::tr("labels need a column of ids and at least one other column."));
        }
        profileColumns(labels, plan);
        chooseColumns(labels, plan, side, ids);
        RowCells cells(plan);
        forEachRow(labels, plan.sheet, [&](const Record& record, Tally& tally) {
            if (record[plan.roles.id].empty()) {
                tally.skip(Skip::NoId, record.line);
            } else {
                cells.add(record);
            }
        });
        table = std::move(cells).toEntities();
    }
    append(reading.summary.notes, labels.summary.notes);
    reading.otherPaths += labels.pathsRead();
    unguardExportedIds(table->ids, &ids);
    return *table;
}

Entities readLabelsInOrder(Reading& reading, std::size_t count) {
    Entities rows{.ids = StringList::numbered(count)};
    const QString& path = reading.options.userLabels;
    if (path.isEmpty() || path == u"none") {
        return rows;
    }
    Reading labels(path, {.header = true, .encoding = reading.options.encoding}, Purpose::Labels,
                   {reading.control.stop});
    const Sheet whole =
        sideSheet(labels, labels.fileSet().mainFile(), {.delimiter = std::string(1, '\0'), .quotes = false});
    StringList lines;
    forEachRow(labels, {.source = whole.source, .hasComments = false},
               [&lines](const Record& record, Tally&) { lines.add(record[0]); });
    reading.otherPaths += labels.pathsRead();
    if (lines.size() != count && lines.size() != count + 1) {
        throw labels.error(Import::tr("it has %L1 lines for %L2 rows.").arg(lines.size()).arg(count));
    }
    if (lines.size() == count || lines[0].find_first_of("\t,;") == nowhere) {
        rows.labels = picked(lines, otherRows(lines.size(), firstIndices(lines.size() - count)));
    } else {
        Plan plan;
        openSource(labels, plan);
        profileColumns(labels, plan);
        const auto names = filtered(unassignedColumns(labels, plan), [&plan](Index column) {
            return plan.profiles[column].distinct * 2 > plan.profiles[column].filled;
        });
        const Index named = bestNamed(plan.sheet, names, Meaning::Label);
        plan.roles.label = named != noIndex ? named : firstOf(filtered(names, [&plan](Index column) {
            return plan.profiles[column].isText();
        }));
        plan.roles.id = bestNamed(plan.sheet, names, Meaning::Id);
        plan.roles.attributes = unassignedColumns(labels, plan);
        RowCells cells(plan);
        forEachRow(labels, plan.sheet, [&cells](const Record& record, Tally&) { cells.add(record); });
        rows = std::move(cells).toEntities();
        if (rows.size() != count) {
            throw labels.error(Import::tr("it has %L1 lines for %L2 rows.").arg(rows.size()).arg(count));
        }
    }
    // Labels that repeat are classes.
    if (rows.attributes.empty() && !rows.labels.empty()) {
        if (Attribute classes = makeAttribute("Label", rows.labels, {}, true); classes.levels.size() * 2 <= count) {
            addAttribute(rows, std::move(classes));
        }
    }
    return rows;
}

void addNeighbouringTitles(Reading& reading, const SourceFile& data, std::string_view itemColumn, Entities& items) {
    QString stem = fromUtf8(itemColumn).toLower().removeIf([](QChar character) { return !character.isLetter(); });
    stem.chop(stem.endsWith(u"id") ? 2 : 0);
    if (stem.isEmpty() || !items.labels.empty() || !reading.options.itemLabels.isEmpty() ||
        reading.purpose != Purpose::Training) {
        return;
    }
    const auto file = reading.fileSet().beside(data, stem + QStringLiteral("s.") + data.plainName().section(u'.', -1));
    if (!file || file->path.isEmpty() || file->plainName() == data.plainName()) {
        return;
    }
    try {
        const Entities table = readLabels(reading, file->path, Side::Items, items.ids);
        if (!table.labels.empty() &&
            std::ranges::count(table.ids.findAll(items.ids), noIndex) * 2 < std::ssize(items.ids)) {
            reading.note(Import::tr("The items have their names from %1.").arg(file->name));
            joinLabels(reading, items, table, file->name);
        }
    } catch (const UserError& error) {
        reading.note(error.message()); // Nobody asked for this file, so it must not stop the reading.
    }
}

void joinLabels(Reading& reading, Entities& rows, const Entities& table, const QString& origin) {
    if (table.size() == 0) {
        return;
    }
    const std::vector<Index> positions = table.ids.findAll(rows.ids);
    Entities found = picked(table, positions);
    if (!found.labels.empty()) {
        rows.labels = std::move(found.labels);
    }
    for (Attribute& attribute : found.attributes) {
        addAttribute(rows, std::move(attribute));
    }
    constexpr qsizetype mostListed = 5;
    QStringList examples;
    for (std::size_t row = 0; row < positions.size() && examples.size() < mostListed; ++row) {
        if (positions[row] == noIndex) {
            examples += excerpt(rows.ids[row]);
        }
    }
    if (!examples.isEmpty()) {
        reading.note(Import::tr("%1 of %2 ids have no match in %3, such as %4.")
                         .arg(QString::number(std::ranges::count(positions, noIndex)),
                              QString::number(positions.size()), origin, examples.join(QStringLiteral(", "))));
    }
}

} // namespace hazemap::input
