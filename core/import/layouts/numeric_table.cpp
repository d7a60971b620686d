#include "core/import/attributes.h"
#include "core/import/formula_guard.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"
#include "core/import/value_checks.h"

#include <cmath>
#include <map>
#include <numeric>

namespace hazemap::input {
namespace {

struct Numbers {
    RowCells rows;
    std::vector<std::vector<double>> chunks;
};

class NumberParser : public BlockParser {
public:
    NumberParser(const Plan& plan, Numbers& numbers) : plan_(plan), numbers_(numbers), rows_(plan) {}

    void add(const Record& record, Tally& tally) override {
        const CellFormat& cells = plan_.sheet.cells;
        const std::size_t start = values_.size();
        bool filled = false;
        for (const Index column : plan_.roles.values) {
            const double value = values_.emplace_back(cells.value(record[column]));
            filled = filled || !std::isnan(value);
            if (std::isnan(value) && !cells.isGap(record[column])) {
                drop(start);
                tally.skip(Skip::NotANumber, record, column);
                return;
            }
        }
        if (filled) {
            rows_.add(record);
        } else {
            drop(start);
            tally.skip(Skip::NoValue, record.line);
        }
    }

    std::size_t commit() override {
        const std::size_t bytes = 2 * sizeof(double) * values_.size() + rows_.bytes();
        numbers_.rows.append(rows_);
        numbers_.chunks.push_back(std::move(values_));
        return bytes;
    }

private:
    void drop(std::size_t start) {
        values_.resize(start);
        rows_.skip();
    }

    const Plan& plan_;
    Numbers& numbers_;
    RowCells rows_;
    std::vector<double> values_;
};

/// Leaves out the columns that turn out to be empty, unless `keepEmpty`.
Table readNumbers(Reading& reading, const Plan& plan, bool keepEmpty) {
    Numbers numbers{RowCells(plan)};
    scanRowsWith<NumberParser>(reading, plan.sheet, plan, numbers);
    Table table{.rows = std::move(numbers.rows).toEntities()};
    const std::size_t width = plan.roles.values.size();
    std::vector<std::size_t> kept;
    for (std::size_t place = 0; place < width; ++place) {
        const auto hasValue = [&](const std::vector<double>& chunk) {
            std::size_t at = place;
            while (at < chunk.size() && std::isnan(chunk[at])) {
                at += width;
            }
            return at < chunk.size();
        };
        const QString name = plan.sheet.title(plan.roles.values[place]);
        if (keepEmpty || std::ranges::any_of(numbers.chunks, hasValue)) {
            kept.push_back(place);
            table.columns.add(name.toStdString());
        } else if (!plan.sheet.names[plan.roles.values[place]].empty()) {
            reading.note(Import::tr("The column “%1” is empty, and was left out.").arg(name));
        }
    }
    table.values = Matrix<double>(table.rows.size(), kept.size());
    double* out = table.values.values().data();
    for (std::vector<double>& chunk : numbers.chunks) {
        for (std::size_t start = 0; start < chunk.size(); start += width) {
            out = std::ranges::transform(kept, out, [&](std::size_t place) { return chunk[start + place]; }).out;
        }
        chunk = std::vector<double>();
    }
    return table;
}

/// The earlier file's names for these columns: by place where either has no header, else in whatever letter case.
StringList namedAsEarlier(const Reading& reading, const Sheet& sheet, const StringList& own,
                          const StringList& earlier) {
    if (own.size() == earlier.size() &&
        (std::ranges::all_of(sheet.names, [](auto& name) { return name.empty(); }) || reading.hints.header == false)) {
        return earlier;
    }
    std::map<QString, std::string_view> spellings;
    for (std::size_t column = 0; column < earlier.size(); ++column) {
        spellings.emplace(fromUtf8(earlier[column]).toCaseFolded(), earlier[column]);
    }
    const std::vector<Index> exact = earlier.findAll(own);
    StringList names;
    for (std::size_t column = 0; column < own.size(); ++column) {
        const auto spelling = spellings.find(fromUtf8(own[column]).toCaseFolded());
        names.add(exact[column] == noIndex && spelling != spellings.end() ? spelling->second : own[column]);
    }
    return names;
}

/// Rows are matched by id or else by number, and columns by name or else by place.
Matrix<double> readVariances(Reading& reading, const Table& table) {
    const ReadOptions options{
        .kind = DataKind::Table, .encoding = reading.options.encoding, .missing = reading.options.missing};
    Reading second(reading.options.variances, options, Purpose::Placing, {reading.control.stop});
    Plan plan;
    makePlan(second, plan);
    Table given = readNumbers(second, plan, true);
    reading.otherPaths += second.pathsRead();
    unguardExportedIds(given.rows.ids, &table.rows.ids);
    unguardExportedIds(given.columns, &table.columns);
    const auto match = [](const StringList& there, const StringList& here) {
        std::vector<Index> positions = there.findAll(here);
        if (there.size() == here.size() &&
            (there == here || std::ranges::count(positions, noIndex) == std::ssize(here))) {
            std::iota(positions.begin(), positions.end(), 0);
        }
        return positions;
    };
    const std::vector<Index> rows = match(given.rows.ids, table.rows.ids);
    const std::vector<Index> columns = match(given.columns, table.columns);
    if (const auto lost = std::ranges::find(columns, noIndex); lost != columns.end()) {
        throw second.error(Import::tr("there are no variances for the column “%1”.")
                               .arg(excerpt(table.columns[lost - columns.begin()])));
    }
    Matrix<double> variances(rows.size(), columns.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const double variance = rows[row] == noIndex ? -1 : given.values(rows[row], columns[column]);
            if (!std::isnan(table.values(row, column)) && (std::isnan(variance) || variance < 0)) {
                throw second.error(Import::tr("the variance of row “%1”, column “%2” is missing or negative.")
                                       .arg(excerpt(table.rows.ids[row]), excerpt(table.columns[column])));
            }
            variances(row, column) = variance >= 0 ? variance : 0;
        }
    }
    return variances;
}

} // namespace

Table readNumericTable(Reading& reading, const Plan& plan) {
    Table table = readNumbers(reading, plan, reading.purpose != Purpose::Training);
    checkForGapMark(reading, table.values.values());
    if (const auto* earlier = std::get_if<Table>(reading.earlier)) {
        unguardExportedIds(table.columns, &earlier->columns);
        table.columns = namedAsEarlier(reading, plan.sheet, table.columns, earlier->columns);
    }
    if (!reading.options.variances.isEmpty()) {
        table.variances = readVariances(reading, table);
    }
    QStringList others;
    for (const Index column : plan.roles.attributes) {
        others += plan.sheet.title(column);
    }
    if (!others.isEmpty()) {
        reading.note(Import::tr("These columns describe the rows but do not shape the map: %1.")
                         .arg(others.mid(0, 20).join(QStringLiteral(", "))));
    }
    return table;
}

} // namespace hazemap::input
