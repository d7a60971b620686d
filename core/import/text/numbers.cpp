#include "core/import/text/numbers.h"

#include "core/import/utf8.h"

#include <charconv>
#include <cmath>

namespace hazemap::input {
namespace {

using namespace std::string_view_literals;

bool takeFirst(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

bool takeLast(std::string_view& text, std::string_view suffix) {
    const bool found = text.ends_with(suffix);
    text.remove_suffix(found ? suffix.size() : 0);
    return found;
}

/// True for a minus, which accountants write last or as brackets.
bool takeSign(std::string_view& text) {
    if (text.size() > 2 && text.starts_with('(') && takeLast(text, ")")) {
        return takeFirst(text, "(");
    }
    return !takeFirst(text, "+") && (takeFirst(text, "-") || takeFirst(text, "\u2212") || takeLast(text, "-"));
}

void takeUnit(std::string_view& text) {
    for (const std::string_view sign : {"$"sv, "€"sv, "£"sv, "¥"sv}) {
        if (takeFirst(text, sign) || takeLast(text, sign)) {
            break;
        }
    }
    takeLast(text, "%");
    text = trimmed(text);
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    text.remove_prefix(digits.size());
    return digits;
}

bool takeThousandsMark(std::string_view& text, char decimal) {
    return takeFirst(text, decimal == '.' ? "," : ".") || takeFirst(text, " ") || takeFirst(text, "'") ||
           takeFirst(text, "\u00A0") || takeFirst(text, "\u202F");
}

bool isAnyOf(std::string_view cell, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [cell](std::string_view word) { return equalIgnoringCase(cell, word); });
}

} // namespace

double unusualNumberOrNan(std::string_view text, char decimal) {
    if (text.empty() || (lowered(text[0]) >= 'a' && lowered(text[0]) <= 'z')) {
        return std::nan("");
    }
    if (constexpr std::string_view fullWidth = "\xEF\xBC"; contains(text, fullWidth)) {
        const std::string narrow = fromUtf8(text).normalized(QString::NormalizationForm_KC).toStdString();
        return contains(narrow, fullWidth) ? std::nan("") : unusualNumberOrNan(narrow, decimal);
    }
    takeUnit(text);
    const bool negative = takeSign(text);
    takeUnit(text);
    if (text.empty() || (!isDigit(text[0]) && text[0] != decimal)) {
        return std::nan("");
    }
    std::string plain(takeDigits(text));
    if (!plain.empty() && plain.size() <= 3 && plain[0] != '0') {
        while (takeThousandsMark(text, decimal)) {
            const std::string_view group = takeDigits(text);
            if (group.size() != 3) {
                return std::nan("");
            }
            plain += group;
        }
    }
    if (takeFirst(text, {&decimal, 1})) {
        plain += '.';
    } else if (text.starts_with('.')) {
        return std::nan("");
    }
    plain += text;
    double value = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
    if (error != std::errc() || end != plain.data() + plain.size() || !std::isfinite(value)) {
        return std::nan("");
    }
    return negative ? -value : value;
}

CellFormat::CellFormat(std::string missing, char decimal) : decimal_(decimal), usualMarks_(missing != "none") {
    missingNumber_ = parseNumber(missing, '.');
    if (!missingNumber_) {
        missingNumber_ = parseNumber(missing, decimal);
    }
    if (usualMarks_ && !missingNumber_) {
        missingText_ = std::move(missing);
    }
}

bool CellFormat::isGap(std::string_view cell) const {
    if (isMissingId(cell)) {
        return true;
    }
    if (missingNumber_ && number(cell) == missingNumber_) {
        return true;
    }
    if (cell.starts_with('#')) { // A spreadsheet's formula that has no value.
        return isAnyOf(cell, {"#DIV/0!"sv, "#VALUE!"sv, "#REF!"sv, "#NUM!"sv, "#NAME?"sv, "#NULL!"sv});
    }
    return cell.size() <= 4 && !isDigit(cell.back()) && isAnyOf(cell, {"-"sv, "?"sv, "."sv, "--"sv, "–"sv, "n.a."sv});
}

bool CellFormat::isMissingOwner(std::string_view cell) const {
    return isMissingId(cell) ||
           (usualMarks_ && (cell == "-1" || cell == "-" || cell == "None" || cell == "undefined" ||
                            cell == "(not set)" || cell == "00000000-0000-0000-0000-000000000000"));
}

bool CellFormat::isNullWord(std::string_view cell) const {
    return cell == missingText_ || (usualMarks_ && (cell == "NA" || cell == "NaN" || cell == "nan" || cell == "\\N" ||
                                                    isAnyOf(cell, {"n/a"sv, "null"sv, "#n/a"sv})));
}

} // namespace hazemap::input
