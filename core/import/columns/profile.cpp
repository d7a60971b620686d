#include "core/import/columns/profile.h"

#include "core/import/columns/vocabulary.h"
#include "core/import/dictionary.h"
#include "core/import/text/dates.h"

#include <cmath>

namespace hazemap::input {

Profile::Profile(const Sheet& sheet, Index column)
    : rows(sheet.sample.records.size()), isNamedAsKey(isWordFor(sheet.names[column], Meaning::Id)) {
    const CellFormat& cells = sheet.cells;
    Dictionary seen;
    for (const Record& record : sheet.sample.records) {
        const std::string_view cell = record[column];
        if (cells.isGap(cell)) {
            continue;
        }
        ++filled;
        const std::size_t known = seen.size();
        seen.add(cell);
        if (const auto number = cells.number(cell)) {
            ++numbers;
            integers += *number == std::floor(*number) ? 1 : 0;
            padded += cell.size() > 1 && cell[0] == '0' && isDigit(cell[1]) ? 1 : 0;
            lowest = std::min(lowest, *number);
            highest = std::max(highest, *number);
        } else if (parseClock(cell)) {
            ++clocks;
        } else if (parseDate(cell, DateOrder::DayFirst) || parseDate(cell, DateOrder::MonthFirst)) {
            ++dates;
            datesWithClock += contains(cell, ":") ? 1 : 0;
        } else {
            distinctTexts += seen.size() - known;
            forEachPart(cell, " ", [this](std::string_view) { ++words; });
        }
    }
    distinct = seen.size();
}

} // namespace hazemap::input
