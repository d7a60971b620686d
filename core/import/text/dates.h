#pragma once

#include "core/import/read_options.h"
#include "core/import/text/numbers.h"

#include <array>
#include <string_view>

namespace hazemap::input {

/// Unix seconds, with fractions, of a date with an optional time and zone in any common spelling. No zone means UTC.
/// `order` decides only for dates such as 01/02/2024.
std::optional<double> parseDate(std::string_view text, DateOrder order);

/// Unix seconds of a year, month, day, hour, minute and second.
std::optional<double> secondsOfParts(const std::array<double, 6>& parts);

/// Seconds since midnight of "13:05", "1:05:30.5 PM" and the like.
std::optional<double> parseClock(std::string_view text);

/// How the cells of a column give times.
struct TimeFormat {
    bool numeric = false;
    double secondsPerUnit = 1; ///< Of numbers.
    double epoch = 0;          ///< The Unix time of the number 0.
    char decimal = '.';
    DateOrder order = DateOrder::DayFirst;
    bool isDuration = true; ///< False for a mere rank, whose differences mean nothing.
    bool isCalendar = true;
    bool hasUnit = true; ///< False for numbers that are only assumed to be seconds.

    std::optional<double> seconds(std::string_view cell) const {
        if (!numeric) {
            return isCalendar ? parseDate(cell, order) : parseClock(cell);
        }
        const double number = numberOrNan(cell, decimal);
        return std::isnan(number) ? std::nullopt : std::optional(epoch + number * secondsPerUnit);
    }
};

} // namespace hazemap::input
