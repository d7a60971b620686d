#include "core/import/columns/header.h"
#include "core/import/containers/containers.h"
#include "core/import/containers/workbook.h"
#include "core/import/input_limits.h"
#include "core/import/sources/sources.h"

namespace hazemap::input {

std::string spreadsheetNumber(double value) {
    const bool whole = value == std::floor(value) && std::abs(value) < 1e21;
    return QByteArray::number(value, whole ? 'f' : 'g', whole ? 0 : 15).toStdString();
}

bool openSpreadsheet(Reading& reading, Plan& plan) {
    if (!reading.fileSet().isOfficeDocument()) {
        return false;
    }
    const QString path = reading.fileSet().mainFile().path;
    std::vector<Worksheet> sheets = sheetsOfXlsx(reading, path);
    const bool isXlsx = !sheets.empty();
    if (sheets = isXlsx ? sheets : sheetsOfOds(reading, path); sheets.empty()) {
        throw reading.error(Import::tr("of office documents, only xlsx and ods are read. Save it as CSV."));
    }
    std::ranges::transform(sheets, std::back_inserter(plan.sheets), &Worksheet::name);
    const auto sourceOf = [&](qsizetype sheet) {
        return std::make_shared<CellSource>(reading.name, QLatin1String(isXlsx ? "xlsx" : "ods"), sheets[sheet].open);
    };
    // A sheet of notes has hardly a row with several cells, and counts only if there is nothing better.
    std::vector<int> promise(sheets.size(), 1);
    for (qsizetype sheet = 0; sheet < plan.sheets.size() && sheets.size() > 1 && reading.options.sheet.isEmpty();
         ++sheet) {
        const Sample rows = sheets[sheet].isHidden ? Sample() : sourceOf(sheet)->firstRecords(recordsJudged);
        const auto wide = std::ranges::count_if(rows.records, [](const Record& row) {
            return std::ssize(row.fields) - std::ranges::count(row.fields, "") > 1;
        });
        promise[sheet] = wide > 1 ? 2 : rows.records.empty() ? 0 : 1;
    }
    const auto source = sourceOf(
        chooseSheet(reading, plan, [&](qsizetype sheet) { return promise[sheet] == std::ranges::max(promise); }));

    constexpr std::size_t rowsMeasured = 2000;
    const Sample first = source->firstRecords(rowsMeasured);
    if (first.records.empty()) {
        throw reading.error(Import::tr("it has no rows of data."));
    }
    // A title may stand to the left of the table, so the margin is that of the rows with several cells.
    std::size_t end = 0;
    std::size_t margin = mostColumns;
    for (const Record& record : first.records) {
        const auto start = static_cast<std::size_t>(std::ranges::find_if_not(record.fields, &std::string_view::empty) -
                                                    record.fields.begin());
        end = std::max(end, record.fields.size());
        margin = start + 1 < record.fields.size() ? std::min(margin, start) : margin;
    }
    source->margin = margin == mostColumns ? end - 1 : margin;
    source->width = end - source->margin;

    const Sample rows = source->firstRecords(recordsJudged);
    const TableStart start = findTableStart(rows.records, source->width, reading.options.header);
    const Record& top = rows.records[start.record];
    plan.sheet.source = source;
    plan.sheet.hasHeader = start.isHeader;
    plan.sheet.names = start.isHeader ? namesIn(top, source->width) : std::vector<std::string>(source->width);
    plan.sheet.firstLine = start.isHeader ? top.line + 1 : 1;
    return true;
}

} // namespace hazemap::input
