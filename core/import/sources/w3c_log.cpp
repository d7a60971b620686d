#include "core/import/input_limits.h"
#include "core/import/sources/sources.h"

// The extended log format of IIS and CloudFront. A line "#Fields:" names the columns of the lines below it.

namespace hazemap::input {
namespace {

constexpr std::string_view fieldsMark = "#Fields:";

void forEachW3cField(std::string_view line, auto&& visit) {
    forEachPart(line, contains(line, "\t") ? "\t" : " ", visit);
}

/// Puts the fields of each line under the columns that the log began with.
struct W3cSplitter {
    std::vector<std::string> names;
    std::vector<std::size_t> columnOf; ///< Per field of the current lines.

    /// `text` starts with the mark.
    void declare(std::string_view text) {
        columnOf.clear();
        forEachW3cField(text.substr(0, text.find('\n')).substr(fieldsMark.size()), [this](std::string_view name) {
            columnOf.push_back(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()));
        });
    }

    bool operator()(std::span<char> bytes, std::vector<std::string_view>& fields) {
        const std::string_view line = trimmed({bytes.data(), bytes.size()});
        if (line.starts_with(fieldsMark)) {
            declare(line);
        }
        if (line.starts_with('#')) {
            return true;
        }
        fields.resize(names.size());
        std::size_t count = 0;
        forEachW3cField(line, [&](std::string_view field) {
            if (count < columnOf.size() && columnOf[count] < fields.size()) {
                fields[columnOf[count]] = field;
            }
            ++count;
        });
        return count == columnOf.size();
    }
};

} // namespace

bool openW3cLog(Reading& reading, TextSource& text, Plan& plan) {
    const std::string_view head = text.head().text();
    const std::size_t mark = head.substr(0, 1000).find(fieldsMark);
    if (!head.starts_with('#') || mark == nowhere) {
        return false;
    }
    std::vector<std::string>& names = plan.sheet.names;
    const std::string_view declaration = head.substr(mark + fieldsMark.size());
    forEachW3cField(declaration.substr(0, declaration.find('\n')),
                    [&names](std::string_view name) { names.emplace_back(name); });
    if (names.empty()) {
        return false;
    }
    checkWidth(reading, names.size(), mostKeys);
    text.formatName = QStringLiteral("W3C");
    text.dialect.splitLine = W3cSplitter{names};
    text.afterBlock = [](std::string_view block, Dialect& dialect) {
        const std::size_t last = contains(block, fieldsMark) ? block.rfind(fieldsMark) : nowhere;
        if (last != nowhere && (last == 0 || block[last - 1] == '\n')) {
            dialect.splitLine.target<W3cSplitter>()->declare(block.substr(last));
        }
    };
    return true;
}

} // namespace hazemap::input
