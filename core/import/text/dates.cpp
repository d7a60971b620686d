#include "core/import/text/dates.h"

#include "core/import/text/numbers.h"

#include <QLocale>

#include <chrono>
#include <map>

namespace hazemap::input {
namespace {

constexpr int hour = 3600;

class Cursor {
public:
    explicit Cursor(std::string_view text) : text_(text) {}

    bool atEnd() const { return text_.empty(); }
    char peek(std::size_t ahead = 0) const { return ahead < text_.size() ? text_[ahead] : '\0'; }
    bool take(char wanted) {
        const bool found = !atEnd() && peek() == wanted;
        text_.remove_prefix(found ? 1 : 0);
        return found;
    }
    std::string_view takeWhile(auto belongs, std::size_t most = 32) {
        std::size_t count = 0;
        while (count < most && count < text_.size() && belongs(text_[count])) {
            ++count;
        }
        const std::string_view taken = text_.substr(0, count);
        text_.remove_prefix(count);
        return taken;
    }
    std::string_view digits(std::size_t most = 9) {
        return takeWhile([](char byte) { return isDigit(byte); }, most);
    }
    std::string_view letters() {
        return takeWhile([](char byte) { return isLetter(byte); });
    }
    void skipSpaces() {
        takeWhile([](char byte) { return byte == ' '; });
        text_.remove_prefix(text_.starts_with("\u202F") ? 3 : 0);
    }
    bool atClock() const { return isDigit(peek()) && (peek(1) == ':' || (isDigit(peek(1)) && peek(2) == ':')); }

private:
    std::string_view text_;
};

int valueOf(std::string_view digits) {
    int value = 0;
    for (const char digit : digits) {
        value = value * 10 + (digit - '0');
    }
    return value;
}

/// The month that a word names; 0 for a weekday or a filler; nothing for any other word.
std::optional<int> monthNamed(std::string_view word) {
    static const auto months = [] {
        std::map<std::string, int, std::less<>> names{{"sept", 9}, {"st", 0}, {"nd", 0}, {"rd", 0}, {"th", 0},
                                                      {"of", 0},   {"de", 0}, {"年", 0}, {"月", 0}, {"日", 0}};
        const auto add = [&names](QString name, int month) {
            name.remove(u'.');
            for (const QString& spelling : {name, name.toUpper(), name.left(1).toUpper() + name.mid(1)}) {
                names.try_emplace(lowered(spelling.toStdString()), month);
            }
        };
        // No two of these languages give one word to different months. Months come first, since a weekday may share
        // one.
        for (const bool weekdays : {false, true}) {
            for (const QLocale locale : {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish,
                                         QLocale::Italian, QLocale::Portuguese, QLocale::Dutch, QLocale::Swedish,
                                         QLocale::Danish, QLocale::Polish, QLocale::Russian, QLocale::Turkish}) {
                for (const auto length : {QLocale::LongFormat, QLocale::ShortFormat}) {
                    for (int number = 1; number <= (weekdays ? 7 : 12); ++number) {
                        add(weekdays ? locale.dayName(number, length) : locale.monthName(number, length),
                            weekdays ? 0 : number);
                    }
                }
            }
        }
        return names;
    }();
    const auto found = months.find(lowered(word));
    return found == months.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> readClock(Cursor& cursor) {
    const std::string_view hourDigits = cursor.digits(2);
    cursor.take(':');
    const std::string_view minuteDigits = cursor.digits(2);
    cursor.take(':');
    double seconds = valueOf(cursor.digits(2));
    if (cursor.take('.') || cursor.take(',')) {
        double unit = 1;
        for (const char digit : cursor.digits(18)) {
            seconds += (digit - '0') * (unit /= 10);
        }
    }
    int hours = valueOf(hourDigits);
    cursor.skipSpaces();
    const char half = lowered(cursor.peek());
    if ((half == 'a' || half == 'p') && lowered(cursor.peek(cursor.peek(1) == '.' ? 2 : 1)) == 'm') {
        cursor.takeWhile([](char byte) { return isLetter(byte) || byte == '.'; });
        hours = hours % 12 + (half == 'p' ? 12 : 0);
    }
    if (minuteDigits.size() != 2 || hours > 24 || valueOf(minuteDigits) > 59 || seconds >= 61) {
        return std::nullopt;
    }
    return hours * hour + valueOf(minuteDigits) * 60 + seconds;
}

/// Seconds east of UTC.
std::optional<int> readZone(Cursor& cursor) {
    static const std::map<std::string_view, int> hoursEast{
        {"Z", 0},    {"UTC", 0},  {"GMT", 0},  {"BST", 1},  {"CET", 1},  {"CEST", 2},
        {"EET", 2},  {"EEST", 3}, {"JST", 9},  {"EST", -5}, {"EDT", -4}, {"CST", -6},
        {"CDT", -5}, {"MST", -7}, {"MDT", -6}, {"PST", -8}, {"PDT", -7}};
    int east = 0;
    cursor.skipSpaces();
    if (const std::string_view name = cursor.letters(); !name.empty()) {
        const auto zone = hoursEast.find(name);
        if (zone == hoursEast.end()) {
            return std::nullopt;
        }
        east = zone->second * hour;
    }
    if (const bool west = cursor.take('-'); west || cursor.take('+')) {
        const int hours = valueOf(cursor.digits(2));
        cursor.take(':');
        east = (hours * hour + valueOf(cursor.digits(2)) * 60) * (west ? -1 : 1);
    }
    cursor.skipSpaces();
    return east;
}

/// The parts of a date as they are written, before it is known which is which.
struct DateParts {
    std::array<std::string_view, 3> numbers;
    std::size_t count = 0;
    int namedMonth = 0;
    bool dotted = false;

    bool complete() const { return count + (namedMonth > 0 ? 1 : 0) == 3; }
};

bool readDateParts(Cursor& cursor, DateParts& parts) {
    while (!parts.complete() && !cursor.atEnd() && (parts.namedMonth == 0 || !cursor.atClock())) {
        if (const std::string_view digits = cursor.digits(8); digits.size() == 8 && parts.count == 0) {
            parts = {{digits.substr(0, 4), digits.substr(4, 2), digits.substr(6)}, 3};
        } else if (!digits.empty()) {
            parts.numbers[parts.count++] = digits;
        } else if (const std::string_view word = cursor.letters(); !word.empty()) {
            const auto month = monthNamed(word);
            if (!month) {
                return false;
            }
            // "mar" is also Tuesday, which comes first and is followed by a comma or by the real month.
            const bool isWeekday = *month == 0 || (parts.count == 0 && cursor.peek() == ',');
            parts.namedMonth = isWeekday ? parts.namedMonth : *month;
        } else if (cursor.take('.')) {
            parts.dotted = true;
        } else if (!cursor.take('-') && !cursor.take('/') && !cursor.take(' ') && !cursor.take(',')) {
            return false;
        }
    }
    return true;
}

std::optional<double> midnightOf(const DateParts& parts, DateOrder order) {
    const bool named = parts.namedMonth > 0;
    const bool yearFirst = parts.numbers[0].size() == 4;
    const std::size_t last = parts.count - 1;
    const bool monthFirst = !named && !yearFirst && !parts.dotted && order == DateOrder::MonthFirst;
    const std::string_view year = parts.numbers[yearFirst ? 0 : last];
    const std::string_view day = parts.numbers[yearFirst ? last : monthFirst ? 1 : 0];
    const int month = named ? parts.namedMonth : valueOf(parts.numbers[monthFirst ? 0 : 1]);
    if ((year.size() != 2 && year.size() != 4) || day.size() > 2 || month > 12) {
        return std::nullopt;
    }
    const int century = year.size() == 4 ? 0 : valueOf(year) < 69 ? 2000 : 1900;
    const auto date = std::chrono::year(century + valueOf(year)) / month / valueOf(day);
    if (!date.ok()) {
        return std::nullopt;
    }
    return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) * 24 * hour;
}

} // namespace

std::optional<double> parseDate(std::string_view text, DateOrder order) {
    if (text.size() == 10 && allDigits(text)) {
        return parseDate(std::string(text).append("00"), order); // a compact date with only its hour
    }
    Cursor cursor(text);
    DateParts parts;
    if (!readDateParts(cursor, parts)) {
        return std::nullopt;
    }
    std::optional<double> clock = 0;
    std::optional<int> east = 0;
    if (!cursor.atEnd()) {
        cursor.takeWhile([](char byte) { return !isDigit(byte); }, 5);
        clock = cursor.atEnd() && text.ends_with("日") ? 0 : readClock(cursor);
        east = readZone(cursor);
    }
    // The C library writes the year last: "Tue Jan 2 10:00:00 2024".
    if (!parts.complete() && !readDateParts(cursor, parts)) {
        return std::nullopt;
    }
    if (!clock || !east || !parts.complete() || !cursor.atEnd()) {
        return std::nullopt;
    }
    const auto midnight = midnightOf(parts, order);
    return midnight ? std::optional(*midnight + *clock - *east) : std::nullopt;
}

std::optional<double> secondsOfParts(const std::array<double, 6>& parts) {
    if (!std::ranges::all_of(parts, [](double part) { return part >= 0 && part < 10'000; }) || parts[1] > 12 ||
        parts[2] > 31) {
        return std::nullopt;
    }
    const auto date =
        std::chrono::year(static_cast<int>(parts[0])) / static_cast<int>(parts[1]) / static_cast<int>(parts[2]);
    const auto days = static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count());
    return date.ok() ? std::optional((days * 24 + parts[3]) * hour + parts[4] * 60 + parts[5]) : std::nullopt;
}

std::optional<double> parseClock(std::string_view text) {
    Cursor cursor(text);
    const auto clock = cursor.atClock() ? readClock(cursor) : std::nullopt;
    return cursor.atEnd() ? clock : std::nullopt;
}

} // namespace hazemap::input
