#include "core/import/columns/spelling.h"

#include "core/import/columns/vocabulary.h"

namespace hazemap::input {
namespace {

/// Reads on past the sample until `settles` accepts a record. Blocks without `sign` are passed over.
void readUntil(const Reading& reading, const Sheet& sheet, std::string_view sign, auto&& settles) {
    sheet.source->rewind();
    while (const auto block = sheet.source->nextBlock()) {
        const bool promising = block->mayContain(sign);
        for (Record record; promising && block->next(record);) {
            if (record.line >= sheet.firstLine && settles(record)) {
                return;
            }
        }
        reading.checkStop();
    }
}

struct DecimalEvidence {
    std::size_t point = 0;
    std::size_t comma = 0;
    Offset line = 0; ///< Of the first cell that reads two ways, such as 1,234.
    std::string cell;

    bool provesMark() const { return point + comma > 0; }

    void weigh(const Record& record, Index first, std::size_t count) {
        for (Index column = first; column < first + count; ++column) {
            const std::string_view text = record[column];
            if (!contains(text, ",") && !contains(text, ".")) {
                continue;
            }
            const bool withPoint = parseNumber(text, '.').has_value();
            const bool withComma = parseNumber(text, ',').has_value();
            point += withPoint && !withComma ? 1 : 0;
            comma += withComma && !withPoint ? 1 : 0;
            if (withPoint && withComma && line == 0) {
                line = record.line;
                cell = text;
            }
        }
    }
};

DecimalEvidence weighDecimals(const Sheet& sheet, Index first, std::size_t count) {
    DecimalEvidence evidence;
    for (const Record& record : sheet.sample.records) {
        evidence.weigh(record, first, count);
    }
    return evidence;
}

AmbiguousInput askDecimal(const Reading& reading, const DecimalEvidence& evidence) {
    return reading.question(Import::tr("in “%1” on line %2, the mark may stand before decimals or between thousands.")
                                .arg(excerpt(evidence.cell), QString::number(evidence.line)),
                            "decimal", {".", ","});
}

class DateEvidence {
public:
    /// The order that this cell proves, if any.
    std::optional<DateOrder> weigh(const Record& record, Index column) {
        const auto dayFirst = parseDate(record[column], DateOrder::DayFirst);
        const auto monthFirst = parseDate(record[column], DateOrder::MonthFirst);
        if (dayFirst.has_value() != monthFirst.has_value()) {
            return dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
        }
        if (dayFirst != monthFirst && line == 0) {
            line = record.line;
            cell = excerpt(record[column]);
        }
        return std::nullopt;
    }

    Offset line = 0; ///< Of the first cell that reads two ways.
    QString cell;
};

DateOrder guessDateOrder(const Reading& reading, const Sheet& sheet, Index column) {
    DateEvidence evidence;
    bool slashed = false;
    for (const Record& record : sheet.sample.records) {
        if (const auto order = evidence.weigh(record, column)) {
            return *order;
        }
        // A log that starts on 01/01 reads the same both ways until its second day.
        const std::size_t mark = record[column].find_first_of("/- ");
        slashed = slashed || (mark <= 2 && allDigits(record[column].substr(mark + 1, 1)));
    }
    std::optional<DateOrder> proven;
    if (slashed) {
        readUntil(reading, sheet, {}, [&](const Record& record) {
            proven = evidence.weigh(record, column);
            return proven.has_value();
        });
    }
    if (proven) {
        return *proven;
    }
    if (evidence.line > 0 && !reading.hints.dateOrder) {
        throw reading.question(Import::tr("the dates, such as “%1” on line %2, read both day-first and month-first.")
                                   .arg(evidence.cell, QString::number(evidence.line)),
                               "date-order", {"day-first", "month-first"});
    }
    return reading.hints.dateOrder.value_or(DateOrder::DayFirst);
}

} // namespace

bool isConstantColumn(const Reading& reading, const Sheet& sheet, Index column, const Profile& profile) {
    bool constant = profile.isNumeric() && profile.lowest == profile.highest;
    if (constant) {
        readUntil(reading, sheet, {}, [&](const Record& record) {
            constant = sheet.cells.number(record[column]).value_or(profile.lowest) == profile.lowest;
            return !constant;
        });
    }
    return constant;
}

char guessDecimal(const Reading& reading, const Sheet& sheet) {
    if (!reading.options.decimal.isEmpty()) {
        return reading.options.decimal == u"," ? ',' : '.';
    }
    DecimalEvidence evidence = weighDecimals(sheet, 0, sheet.width());
    if (!evidence.provesMark() && evidence.line == 0 && sheet.source->delimiter() == ";" &&
        reading.hints.decimal.isEmpty()) {
        readUntil(reading, sheet, ",", [&](const Record& record) {
            evidence.weigh(record, 0, sheet.width());
            return evidence.provesMark();
        });
        if (!evidence.provesMark() && evidence.line > 0) {
            throw askDecimal(reading, evidence);
        }
    }
    return evidence.comma > evidence.point || (evidence.point == 0 && reading.hints.decimal == u",") ? ',' : '.';
}

void checkDecimal(const Reading& reading, const Sheet& sheet, Index column) {
    if (!reading.options.decimal.isEmpty() || !reading.hints.decimal.isEmpty()) {
        return;
    }
    const DecimalEvidence here = weighDecimals(sheet, column, 1);
    const bool inDoubt =
        here.line > 0 && !here.provesMark() && (contains(here.cell, ",") || sheet.source->delimiter() == ";");
    if (inDoubt && !weighDecimals(sheet, 0, sheet.width()).provesMark()) {
        throw askDecimal(reading, here);
    }
}

TimeFormat guessTimeFormat(const Reading& reading, const Sheet& sheet, Index column, const Profile& profile) {
    TimeFormat format{.decimal = sheet.cells.decimal()};
    const auto isCompactDate = [&](const Record& record) {
        return !allDigits(record[column]) || parseDate(record[column], DateOrder::DayFirst);
    };
    // 20240301, perhaps with hours, minutes and seconds.
    const auto startsWithCentury = [&profile](double unit) {
        return profile.lowest >= 19 * unit && profile.highest < 21 * unit;
    };
    const bool compact = std::ranges::any_of(std::array{1e6, 1e8, 1e10, 1e12}, startsWithCentury) &&
                         std::ranges::all_of(sheet.sample.records, isCompactDate);
    if (!profile.isNumeric() || compact) {
        format.isCalendar = !profile.isClock();
        if (profile.isDate()) {
            format.order =
                reading.options.dateOrder ? *reading.options.dateOrder : guessDateOrder(reading, sheet, column);
        }
        return format;
    }
    format.numeric = true;
    const std::string name = lowered(sheet.names[column]);
    const bool namedTime = suggests(sheet.names[column], Meaning::Time) > 0;
    if (profile.highest >= 1e8) {
        for (double size = profile.highest; size >= 1e11; size /= 1000) {
            format.secondsPerUnit /= 1000;
        }
    } else if ((contains(name, "dat") || (namedTime && !profile.isInteger())) && profile.lowest >= 25'569 &&
               profile.highest < 60'000) {
        // A spreadsheet's days since 1900, from 1970 on.
        format.secondsPerUnit = 24 * 3600;
        format.epoch = -25'569 * format.secondsPerUnit;
    } else {
        format.isCalendar = false;
        format.isDuration = namedTime;
        format.secondsPerUnit = name.ends_with("ms") || name.ends_with("ms)") ? 1e-3 : 1;
        format.hasUnit = namedTime && (format.secondsPerUnit != 1 || name == "time" || contains(name, "sec"));
    }
    return format;
}

} // namespace hazemap::input
