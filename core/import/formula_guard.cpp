#include "core/import/formula_guard.h"

#include <array>
#include <charconv>
#include <cmath>

namespace hazemap {
namespace {

bool isPlainNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number);
}

/// The answer is the same with any count of apostrophes at `start`, which makes the guard reversible.
bool startsFormula(std::string_view text, std::size_t start) {
    static constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    const std::string_view rest = text.substr(std::min(text.find_first_not_of("' \"", start), text.size()));
    if (std::ranges::any_of(signs, [rest](std::string_view sign) { return rest.starts_with(sign); })) {
        return start > 0 || !isPlainNumber(text.substr(text.find_first_not_of('\'')));
    }
    return start == 0 && (rest.starts_with('\t') || rest.starts_with('\r'));
}

std::string withGuard(std::string_view text, bool guarded) {
    // A spreadsheet that splits at semicolons or tabs does not see the quotes around a cell between commas.
    const auto endsCell = [](char byte) { return byte == ';' || byte == '\t' || byte == '\r' || byte == '\n'; };
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isFormula = (at == 0 || endsCell(text[at - 1])) && startsFormula(text, at);
        if (isFormula && guarded) {
            result += '\'';
        }
        if (!isFormula || guarded || text[at] != '\'') {
            result += text[at];
        }
    }
    return result;
}

} // namespace

std::string guardFormulas(std::string_view text) {
    return withGuard(text, true);
}

std::string unguardFormulas(std::string_view text) {
    return withGuard(text, false);
}

void unguardExportedIds(StringList& ids, const StringList* known) {
    if (std::ranges::find(ids.bytes, '\'') == ids.bytes.end()) {
        return;
    }
    StringList plain;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        plain.add(unguardFormulas(ids[index]));
        if (guardFormulas(plain[index]) != ids[index]) {
            return;
        }
    }
    std::size_t plainMatches = 0;
    std::size_t literalMatches = 0;
    if (known != nullptr && plain != ids) {
        const std::vector<Index> asPlain = known->findAll(plain);
        const std::vector<Index> asWritten = known->findAll(ids);
        for (std::size_t index = 0; index < ids.size(); ++index) {
            const bool differs = asPlain[index] != asWritten[index];
            plainMatches += differs && asPlain[index] != noIndex ? 1 : 0;
            literalMatches += differs && asWritten[index] != noIndex ? 1 : 0;
        }
    }
    if (known == nullptr || (plainMatches > 0 && plainMatches >= literalMatches)) {
        ids = std::move(plain);
    }
}

} // namespace hazemap
