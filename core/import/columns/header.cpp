#include "core/import/columns/header.h"

#include "core/data/indices.h"
#include "core/import/columns/vocabulary.h"
#include "core/import/text/dates.h"

#include <set>

namespace hazemap::input {
namespace {

constexpr std::size_t mostLinesAbove = 30;
constexpr std::size_t mostColumnsJudged = 200;

/// A number, a date or a time, in any spelling.
bool isValue(std::string_view cell) {
    return parseNumber(cell, '.') || parseNumber(cell, ',') || parseClock(cell) ||
           parseDate(cell, DateOrder::DayFirst) || parseDate(cell, DateOrder::MonthFirst);
}

/// Whether distinct cells are ids, years or dates that head columns, and not measurements.
bool areColumnNumbers(std::span<const std::string> cells) {
    constexpr std::size_t tooManyForChance = 12;
    const auto isDate = [](const std::string& cell) {
        return isValue(cell) && !parseNumber(cell, '.') && !parseNumber(cell, ',');
    };
    if (!std::ranges::all_of(cells, allDigits)) {
        return std::ranges::all_of(cells, isDate);
    }
    const auto number = [](const std::string& cell) { return parseNumber(cell, '.').value_or(0); };
    const bool consecutive = number(cells.back()) - number(cells.front()) + 1 == static_cast<double>(cells.size());
    return cells.size() >= tooManyForChance ||
           (std::ranges::is_sorted(cells, {}, number) && (consecutive || cells.size() > 4));
}

/// A header such as "Country, 2019, 2020, 2021" has numbers above numbers.
bool endsInYears(std::span<const std::string> names) {
    if (names.size() < 4) {
        return false;
    }
    const auto fromEnd = [names](std::size_t place) {
        return parseNumber(names[names.size() - place], '.').value_or(0);
    };
    const double last = fromEnd(1);
    return allDigits(names.back()) && last >= 1900 && last <= 2100 && fromEnd(2) == last - 1 && fromEnd(3) == last - 2;
}

/// What pandas writes above columns that have no names.
bool countsFromZero(std::span<const std::string> names) {
    const auto spelled = [](Index number) { return std::to_string(number); };
    return names.size() >= 3 && names[0] == "0" &&
           std::ranges::equal(names, firstIndices(names.size()), {}, {}, spelled);
}

/// A cell before the names of a header, which heads no column.
bool isHeaderMark(std::string_view cell) {
    return cell == "#";
}

std::size_t filledIn(const Record& record) {
    return record.fields.size() - static_cast<std::size_t>(std::ranges::count(record.fields, std::string_view()));
}

/// Tells a header from data by how it differs from the columns below it.
class HeaderJudge {
public:
    HeaderJudge(std::span<const Record> records, std::size_t width) : columns_(std::min(width, mostColumnsJudged)) {
        for (const Record& record : records) {
            for (std::size_t index = 0; index < columns_.size() && record.fields.size() >= width; ++index) {
                if (const std::string_view cell = record[index]; !gaps_.isGap(cell)) {
                    columns_[index].cells.insert(cell);
                    columns_[index].values += isValue(cell) ? 1 : 0;
                }
            }
        }
        for (Column& column : columns_) {
            column.distinct = std::set(column.cells.begin(), column.cells.end()).size();
        }
    }

    std::size_t roleNames(const std::vector<std::string>& names) const {
        std::size_t count = 0;
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            count += isRoleName(names[index]) && !recurs(names, index) ? 1 : 0;
        }
        return count;
    }

    bool isHeader(const std::vector<std::string>& names) const {
        std::size_t typed = 0;
        std::size_t textAboveValues = 0;
        std::size_t repetitive = 0;
        std::size_t recurring = 0;
        std::size_t values = 0;
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            const Column& column = columns_[index];
            const bool value = isValue(names[index]);
            typed += column.holdsValues() ? 1 : 0;
            textAboveValues += column.holdsValues() && !value && !gaps_.isGap(names[index]) ? 1 : 0;
            repetitive += column.distinct * 2 <= column.cells.size() ? 1 : 0;
            recurring += recurs(names, index) ? 1 : 0;
            values += value ? 1 : 0;
        }
        if (roleNames(names) >= (values == 0 && recurring == 0 ? 1 : 2) || textAboveValues * 2 > typed ||
            (isRoleName(names[0]) && values + 1 == columns_.size() && !recurs(names, 0) &&
             suggests(names[0], Meaning::Item) == 0)) {
            return true;
        }
        // The first rating of user 0 may read "0,1,2" too, but would not be their only one.
        if (countsFromZero(names) && (names.size() > 4 || columns_[0].cells.count("0") == 1)) {
            return true;
        }
        // A wide file may be headed by numbers or dates.
        const bool allDiffer = std::set(names.begin(), names.end()).size() == names.size();
        const bool oddCorner =
            names[0].empty() || isRoleName(names[0]) || (columns_[0].holdsValues() && !isValue(names[0]));
        return allDiffer && names.size() >= 3 &&
               ((oddCorner && areColumnNumbers(std::span(names).subspan(1))) ||
                (recurring == 0 && (repetitive >= 3 || endsInYears(names))));
    }

private:
    struct Column {
        std::multiset<std::string_view> cells;
        std::size_t distinct = 0;
        std::size_t values = 0;

        bool holdsValues() const { return values > 0 && values * 2 >= cells.size(); }
    };

    bool recurs(const std::vector<std::string>& names, std::size_t index) const {
        const auto& cells = columns_[index].cells;
        // Files joined end to end repeat their header, but rarely.
        return cells.count(names[index]) > 1 + cells.size() / 50;
    }

    CellFormat gaps_;
    std::vector<Column> columns_;
};

} // namespace

std::vector<std::string> namesIn(const Record& header, std::size_t width) {
    std::vector<std::string> names(header.fields.begin(), header.fields.end());
    if (isHeaderMark(names[0]) && names.size() > width) {
        names.erase(names.begin());
    } else if (names[0].starts_with('#') && names[0].size() > 1) {
        names[0] = std::string(trimmed(std::string_view(names[0]).substr(1)));
    }
    if (names.size() + 1 == width) {
        names.emplace(names.begin());
    }
    names.resize(width);
    return names;
}

TableStart findTableStart(std::span<const Record> records, std::size_t width, std::optional<bool> hasHeader) {
    const HeaderJudge judge(records, width);
    std::optional<TableStart> header;
    std::optional<std::size_t> firstRow;
    std::size_t comments = 0;
    for (std::size_t index = 0; index < std::min(records.size(), mostLinesAbove + comments); ++index) {
        const Record& record = records[index];
        const bool comment = record.isComment(width) && !isHeaderMark(record[0]);
        const bool lacksRowName = record.fields.size() + 1 == width && width > 2;
        const bool fits =
            record.fields.size() >= width && record.usedWidth() <= width + (isHeaderMark(record[0]) ? 1 : 0);
        comments += comment ? 1 : 0;
        if (!fits && !lacksRowName) {
            continue;
        }
        const std::vector<std::string> names = namesIn(record, width);
        const std::size_t roleNames = judge.roleNames(names);
        const bool mostlyFilled =
            filledIn(record) * 3 > width * 2 || filledIn(record) + 1 >= std::max<std::size_t>(width, 3);
        if (hasHeader != false && mostlyFilled && (!comment || roleNames >= 2) && judge.isHeader(names)) {
            if (!header || std::pair(filledIn(record), roleNames) >
                               std::pair(filledIn(records[header->record]), header->roleNames)) {
                header = {index, true, roleNames};
            }
        } else if (fits && !record.isComment(width) && filledIn(record) >= std::min<std::size_t>(width, 2)) {
            firstRow = firstRow.value_or(index);
            if (mostlyFilled || header) {
                break;
            }
        }
    }
    return header.value_or(TableStart{firstRow.value_or(0), hasHeader == true});
}

} // namespace hazemap::input
