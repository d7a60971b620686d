#pragma once

#include "core/import/text/ascii.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

namespace hazemap::input {

/// Exponents, signs, currencies, percentages, and thousands in strict groups of three.
double unusualNumberOrNan(std::string_view text, char decimal);

inline double numberOrNan(std::string_view text, char decimal) {
    // Up to 15 digits and their power of ten are exact, so that one division rounds correctly.
    static constexpr std::array<double, 15> powers{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    const bool negative = text.starts_with('-');
    const std::string_view digits = text.substr(negative ? 1 : 0);
    if (digits.empty() || digits.size() > powers.size() || !isDigit(digits.back())) {
        return unusualNumberOrNan(text, decimal);
    }
    std::int64_t whole = 0;
    std::size_t decimals = 0;
    for (std::size_t at = 0; at < digits.size(); ++at) {
        if (isDigit(digits[at])) {
            whole = whole * 10 + (digits[at] - '0');
        } else if (digits[at] == decimal && decimals == 0) {
            decimals = digits.size() - 1 - at;
        } else {
            return unusualNumberOrNan(text, decimal);
        }
    }
    const auto value = static_cast<double>(negative ? -whole : whole);
    return decimals == 0 ? value : value / powers[decimals];
}

/// A finite number with `decimal` as its decimal mark, whatever the locale. Loops over every cell use `numberOrNan`,
/// since GCC passes an optional through memory.
inline std::optional<double> parseNumber(std::string_view text, char decimal) {
    const double value = numberOrNan(text, decimal);
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

/// Says which cells are gaps, and reads the others as numbers.
class CellFormat {
public:
    CellFormat() = default;
    /// `missing` is the user's mark for a gap, "none", or empty for the usual marks alone.
    CellFormat(std::string missing, char decimal);

    char decimal() const { return decimal_; }
    std::optional<double> number(std::string_view cell) const { return parseNumber(cell, decimal_); }

    /// For values: empty, NA, null, a dash and the like, or the user's mark.
    bool isGap(std::string_view cell) const;
    /// NaN for a gap, and for a cell that is no number.
    double value(std::string_view cell) const {
        const double number = numberOrNan(cell, decimal_);
        return number == missingNumber_ ? std::nan("") : number;
    }
    /// For ids, which can be any text: a number is never a gap, and neither is a dash or "none".
    bool isMissingId(std::string_view cell) const {
        return cell.empty() || ((mayBeNull(cell) || cell == missingText_) && isNullWord(cell));
    }
    /// Also the stand-ins that trackers write for a visitor or session that they do not know.
    bool isMissingOwner(std::string_view cell) const;

private:
    static bool mayBeNull(std::string_view cell) {
        // The letter comes first, since the processor cannot foresee the length of an id.
        return (lowered(cell[0]) == 'n' || cell[0] == '\\' || cell[0] == '#') && cell.size() <= 4;
    }
    bool isNullWord(std::string_view cell) const;

    char decimal_ = '.';
    bool usualMarks_ = true;
    std::string missingText_;
    std::optional<double> missingNumber_;
};

} // namespace hazemap::input
