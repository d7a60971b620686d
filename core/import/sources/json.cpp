#include "core/import/input_limits.h"
#include "core/import/sources/sources.h"

#include <simdjson.h>

#include <QJsonDocument>

namespace hazemap::input {
namespace {

namespace json = simdjson::ondemand;
static_assert(TextBlock::padding >= simdjson::SIMDJSON_PADDING);

std::string unescaped(json::value value, std::string_view token) {
    if (std::string_view plain; value.get_string().get(plain) == simdjson::SUCCESS) {
        return std::string(plain);
    }
    // simdjson refuses half a surrogate pair, which is left wherever a program cut a text within an emoji.
    const auto list = QJsonDocument::fromJson(QByteArray::fromStdString('[' + std::string(token) + ']'));
    return list.isArray() ? list[0].toString().toStdString() : throw simdjson::simdjson_error(simdjson::STRING_ERROR);
}

/// Reports each value of a one-line object with its dotted key. Numbers keep their spelling, because they may be ids;
/// null is empty, and a list becomes its plain elements joined by semicolons. The line must be followed by padding.
template <typename Visit>
struct ObjectWalker {
    std::span<char> line;
    Visit visit;

    /// Puts the text of a value in place of its longer spelling.
    std::string_view overwrite(std::string_view spelling, std::string_view text) const {
        char* const start = line.data() + (spelling.data() - line.data());
        return {start, std::ranges::copy(text, start).out};
    }

    std::string_view textOf(json::value value) const {
        const std::string_view token = trimmed(value.raw_json_token());
        if (token.starts_with('"')) {
            return trimmed(contains(token, "\\") ? overwrite(token, unescaped(value, token))
                                                 : token.substr(1, token.size() - 2));
        }
        if (contains(",:]}", token.substr(0, 1))) {
            throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
        }
        if (!token.starts_with('[')) {
            return token == "null" ? std::string_view() : token;
        }
        std::string list;
        for (json::value element : value.get_array()) {
            const char first = element.raw_json_token()[0];
            list.append(list.empty() ? "" : ";").append(first == '[' || first == '{' ? "" : textOf(element));
        }
        return overwrite(token, list);
    }

    void members(json::object object, const std::string& prefix, int depth) const {
        constexpr int deepestNesting = 32;
        for (auto field : object) {
            const std::string_view key = trimmed(field.unescaped_key().value());
            json::value value = field.value();
            if (key == "event_params" || key == "user_properties") {
                parameters(value, std::string(prefix).append(key).append("."), depth);
            } else if (!value.raw_json_token().starts_with('{')) {
                visit(prefix.empty() ? key : std::string_view(std::string(prefix).append(key)), textOf(value));
            } else if (depth < deepestNesting) {
                members(value.get_object(), std::string(prefix).append(key).append("."), depth + 1);
            }
        }
    }

    /// BigQuery writes a map as a list of keys, each with a value under the name of its type.
    void parameters(json::value bag, const std::string& prefix, int depth) const {
        if (bag.raw_json_token().starts_with('{') && depth == 0) {
            members(bag.get_object(), prefix, 1);
        } else if (bag.raw_json_token().starts_with('[')) {
            for (json::object entry : bag.get_array()) {
                const std::string key = prefix + std::string(textOf(entry["key"]));
                for (auto typed : entry["value"].get_object()) {
                    const bool isValue = typed.unescaped_key().value().ends_with("_value");
                    if (const std::string_view text = textOf(typed.value()); isValue && !text.empty()) {
                        visit(key, text);
                    }
                }
            }
        }
    }

    bool walk() const try {
        thread_local json::parser parser;
        json::document document = parser.iterate(line.data(), line.size(), line.size() + simdjson::SIMDJSON_PADDING);
        members(document.get_object(), {}, 0);
        return document.current_location().error() == simdjson::OUT_OF_BOUNDS;
    } catch (const simdjson::simdjson_error&) {
        return false;
    }
};

/// Starts at `expected`, since most lines have their keys in the same order.
std::size_t findKey(const std::vector<std::string>& keys, std::string_view key, std::size_t expected) {
    if (expected < keys.size() && keys[expected] == key) {
        return expected;
    }
    const auto isSame = [key](const std::string& other) { return equalIgnoringCase(key, other); };
    return static_cast<std::size_t>(std::ranges::find_if(keys, isSame) - keys.begin());
}

bool splitJsonLine(std::span<char> line, const std::vector<std::string>& keys, std::vector<std::string_view>& fields) {
    fields.assign(keys.size(), {});
    std::size_t expected = 0;
    const auto place = [&](std::string_view key, std::string_view value) {
        if (const std::size_t column = findKey(keys, key, expected); column < keys.size()) {
            fields[column] = value;
            expected = column + 1;
        }
    };
    return ObjectWalker{line, place}.walk();
}

/// Adds the keys that are not yet among `keys`, up to one beyond the limit.
bool collectJsonKeys(std::string line, std::vector<std::string>& keys) {
    const auto add = [&keys](std::string_view key, std::string_view) {
        if (keys.size() <= mostKeys && findKey(keys, key, 0) == keys.size()) {
            keys.emplace_back(key);
        }
    };
    const std::size_t size = line.size();
    line.resize(size + simdjson::SIMDJSON_PADDING);
    return ObjectWalker{std::span(line).first(size), add}.walk();
}

} // namespace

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
