#include "core/import/input_limits.h"
#include "core/import/sources/sources.h"
#include "core/import/text/json_line.h"

namespace hazemap::input {

bool openJson(Reading& reading, TextSource& text, Plan& plan) {
    const TextBlock& head = text.head();
    const std::string_view start = trimmed(head.text());
    std::vector<std::string> keys;
    std::size_t lines = 0;
    std::size_t objects = 0;
    forEachPart(start, "\n", [&](std::string_view line) {
        ++lines;
        objects += line.starts_with('{') && collectJsonKeys(std::string(line), keys) ? 1 : 0;
    });
    // One object alone wraps its records, or holds a column under each key.
    const bool isWrapper =
        lines == 1 && head.endsFile && reading.purpose == Purpose::Training && text.files.size() == 1;
    if (objects * 2 <= lines || keys.empty() || isWrapper) {
        if (start.starts_with('{') && start.find_first_of("\"'") < start.find_first_of(",}")) {
            throw reading.error(Import::tr("JSON must hold an object for each row, with double quotes: all in one "
                                           "list, or one on each line."));
        }
        return false;
    }
    checkWidth(reading, keys.size(), mostKeys);
    plan.sheet.names = keys;
    text.formatName = QStringLiteral("JSON");
    text.dialect.unwrapsJsonList = true;
    text.dialect.splitLine = [keys](std::span<char> line, auto& fields) { return splitJsonLine(line, keys, fields); };
    text.checkFilesMatch(reading, false);
    return true;
}

} // namespace hazemap::input
