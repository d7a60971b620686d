#include "core/import/columns/profile.h"

#include "core/import/columns/vocabulary.h"
#include "core/import/dictionary.h"
#include "core/import/text/dates.h"
#include "core/import/text/web_requests.h"

#include <cmath>

namespace hazemap::input {

namespace {

bool startsUnspacedCharacter(char byte) {
    return byte >= '\xE3' && byte <= '\xE9';
}

} // namespace

Profile::Profile(const Sheet& sheet, Index column)
    : rows(sheet.sample.records.size()), isNamedAsKey(isWordFor(sheet.names[column], Meaning::Id)) {
    const CellFormat& cells = sheet.cells;
    Dictionary seen;
    std::size_t rises = 0;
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
            sum += *number;
            rises += *number == highest + 1 ? 1 : 0;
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
            // Chinese and Japanese have no spaces, and about two characters to a word.
            words += static_cast<std::size_t>(std::ranges::count_if(cell, startsUnspacedCharacter)) / 2;
            addresses += isAddressLike(cell) ? 1 : 0;
        }
    }
    distinct = seen.size();
    constexpr std::size_t tooManyForChance = 10;
    // pandas and R give their row numbers no name.
    const bool isIndex = column == 0 && sheet.hasHeader && (sheet.names[0].empty() || sheet.names[0] == "Unnamed: 0");
    countsRows = (isIndex && isInteger() && isUnique()) ||
                 (rows >= tooManyForChance && isInteger() && isUnique() && rises * 20 >= (rows - 1) * 19);
}

} // namespace hazemap::input
