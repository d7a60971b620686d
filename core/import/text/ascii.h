#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace hazemap::input {

inline constexpr auto nowhere = std::string_view::npos;

// Unlike <cctype>, these ignore the locale.

constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr bool isBlank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

constexpr char lowered(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + ('a' - 'A')) : byte;
}

/// Every byte of a character beyond ASCII counts as a letter.
constexpr bool isLetter(char byte) {
    return (lowered(byte) >= 'a' && lowered(byte) <= 'z') || static_cast<unsigned char>(byte) >= 0x80;
}

inline std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), [](char byte) { return lowered(byte); });
    return result;
}

inline bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return lowered(x) == lowered(y); });
}

inline bool allDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Without blanks and no-break spaces at either end.
inline std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    while (!text.empty() && (isBlank(text.back()) || text.ends_with(noBreakSpace))) {
        text.remove_suffix(isBlank(text.back()) ? 1 : 2);
    }
    while (!text.empty() && (isBlank(text.front()) || text.starts_with(noBreakSpace))) {
        text.remove_prefix(isBlank(text.front()) ? 1 : 2);
    }
    return text;
}

/// Calls `visit` with each part that is not empty once trimmed.
void forEachPart(std::string_view text, std::string_view separator, auto&& visit) {
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty()) {
            visit(part);
        }
        text.remove_prefix(std::min(end + separator.size(), text.size()));
    }
}

} // namespace hazemap::input
