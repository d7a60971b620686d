#pragma once

#include "core/import/columns/sheet.h"

namespace hazemap::input {

/// Counts of the numbers, dates and texts among the sampled cells of a column, from which its role is guessed.
struct Profile {
    std::size_t rows = 0;
    std::size_t filled = 0;
    std::size_t distinct = 0;
    std::size_t numbers = 0;
    std::size_t integers = 0;
    std::size_t padded = 0; ///< Integers with a leading zero, which are codes.
    std::size_t dates = 0;
    std::size_t datesWithClock = 0;
    std::size_t clocks = 0;
    std::size_t distinctTexts = 0;
    std::size_t words = 0;
    std::size_t addresses = 0; ///< URLs, paths and HTTP requests.
    double sum = 0;
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -std::numeric_limits<double>::infinity();
    bool isNamedAsKey = false;
    bool countsRows = false; ///< The numbers rise by one from row to row.

    Profile(const Sheet& sheet, Index column);

    bool mostly(std::size_t count) const { return count > 0 && count * 3 >= filled * 2; }
    bool isNumeric() const { return mostly(numbers); }
    bool isInteger() const { return isNumeric() && integers == numbers; }
    bool isDate() const { return mostly(dates); }
    bool isClock() const { return mostly(clocks); }
    bool isText() const { return filled > 0 && !isNumeric() && !isDate() && !isClock(); }
    bool isProse() const { return isText() && words >= 8 * filled; }
    /// Codes such as tickets, of which some happen to be numbers. A mere mark for gaps would always be the same.
    bool isMixed() const { return distinctTexts > 3 && (filled - numbers) * 10 > filled; }
    bool isUnique() const { return distinct == rows; }
    bool isRowKey() const { return isNamedAsKey && isUnique(); }
    bool hardlyRepeats() const { return filled > 50 && distinct * 10 > filled * 9; }
    /// Long numbers of one length that hardly repeat, as ISBNs and telephone numbers are.
    bool isSerial() const { return lowest >= 1e9 && highest < 10 * lowest && distinct * 10 > filled * 9; }
    /// A few small whole numbers that come again and again.
    bool isCounter() const { return isInteger() && lowest <= 1 && distinct * 20 < filled; }
    bool isAddress() const { return mostly(addresses); }
    bool couldBeIds() const { return isText() || isInteger(); }
    /// Unix times, in any unit, from 1990 on.
    bool isEpoch() const { return isNumeric() && lowest > 6e8; }
    /// Unix times, in any unit, from 1995 to 2039.
    bool isRecentEpoch() const {
        return isNumeric() && std::ranges::any_of(std::array{1.0, 1e3, 1e6, 1e9}, [this](double unit) {
                   return lowest > 7.9e8 * unit && highest < 2.2e9 * unit;
               });
    }
    /// As counts have, and no scale of ratings.
    bool hasLongTail() const { return lowest >= 0 && highest > 20 && 4 * sum < highest * static_cast<double>(numbers); }
    bool isScale() const { return isNumeric() && lowest >= -10 && highest <= 100 && (highest <= 10 || distinct <= 21); }
};

} // namespace hazemap::input
