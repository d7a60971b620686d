#include "core/import/text/json_line.h"

#include "core/import/input_limits.h"
#include "core/import/text/ascii.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cstring>
#include <optional>

namespace hazemap::input {
namespace {

constexpr int deepestNesting = 32;

/// Reports each value with its dotted key. QJsonDocument would round a long numeric id, and is many times slower.
template <typename Visit>
class ObjectWalker {
public:
    ObjectWalker(std::span<char> line, Visit visit) : at_(line.data()), end_(at_ + line.size()), visit_(visit) {}

    bool walk() {
        const bool whole = take('{') && members({}, 0);
        skipBlanks();
        return whole && at_ == end_;
    }

private:
    using Text = std::optional<std::string_view>;

    void skipBlanks() {
        while (at_ < end_ && isBlank(*at_)) {
            ++at_;
        }
    }

    bool take(char wanted) {
        skipBlanks();
        const bool found = at_ < end_ && *at_ == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    bool members(const std::string& prefix, int depth) {
        if (take('}')) {
            return true;
        }
        do {
            const Text key = take('"') ? restOfString() : std::nullopt;
            if (!key || !take(':')) {
                return false;
            }
            if (take('{')) {
                if (depth == deepestNesting || !members(std::string(prefix).append(*key).append("."), depth + 1)) {
                    return false;
                }
            } else if (const Text value = take('[') ? restOfList() : scalar()) {
                visit_(prefix.empty() ? *key : std::string_view(std::string(prefix).append(*key)), *value);
            } else {
                return false;
            }
        } while (take(','));
        return take('}');
    }

    Text scalar() {
        if (take('"')) {
            return restOfString();
        }
        const char* start = at_;
        while (at_ < end_ && *at_ != ',' && *at_ != '}' && *at_ != ']' && !isBlank(*at_)) {
            ++at_;
        }
        const std::string_view word(start, static_cast<std::size_t>(at_ - start));
        return word.empty() ? Text() : word == "null" ? word.substr(0, 0) : word;
    }

    Text restOfString() {
        char* const start = at_;
        bool escaped = false;
        for (; at_ < end_ && *at_ != '"'; ++at_) {
            if (*at_ == '\\' && at_ + 1 < end_) {
                escaped = true;
                ++at_;
            }
        }
        if (at_ == end_) {
            return std::nullopt;
        }
        const std::string_view text(start, at_++);
        if (!escaped) {
            return trimmed(text);
        }
        const auto list = QJsonDocument::fromJson(QByteArray::fromStdString("[\"" + std::string(text) + "\"]"));
        const std::string plain = list.array().at(0).toString().toStdString();
        if (!list.isArray() || plain.size() > text.size()) {
            return std::nullopt;
        }
        return trimmed({start, std::ranges::copy(plain, start).out});
    }

    /// Lists and objects inside a list are passed over.
    Text restOfList() {
        char* const start = at_;
        char* out = start;
        for (int depth = 1; depth > 0;) {
            if (take('[') || take('{')) {
                ++depth;
            } else if (take(']') || take('}')) {
                --depth;
            } else if (take(',') || take(':')) {
                if (depth == 1 && out > start) {
                    *out++ = ';';
                }
            } else if (const Text element = scalar(); !element) {
                return std::nullopt;
            } else if (depth == 1) {
                std::memmove(out, element->data(), element->size());
                out += element->size();
            }
        }
        return std::string_view(start, out);
    }

    char* at_;
    char* end_;
    Visit visit_;
};

/// Starts at `expected`, since most lines have their keys in the same order.
std::size_t findKey(const std::vector<std::string>& keys, std::string_view key, std::size_t expected) {
    if (expected < keys.size() && keys[expected] == key) {
        return expected;
    }
    const auto isSame = [key](const std::string& other) { return equalIgnoringCase(key, other); };
    return static_cast<std::size_t>(std::ranges::find_if(keys, isSame) - keys.begin());
}

} // namespace

bool splitJsonLine(std::span<char> line, const std::vector<std::string>& keys, std::vector<std::string_view>& fields) {
    fields.assign(keys.size(), {});
    std::size_t expected = 0;
    const auto place = [&](std::string_view key, std::string_view value) {
        if (const std::size_t column = findKey(keys, key, expected); column < keys.size()) {
            fields[column] = value;
            expected = column + 1;
        }
    };
    return ObjectWalker(line, place).walk();
}

bool collectJsonKeys(std::string line, std::vector<std::string>& keys) {
    const auto add = [&keys](std::string_view key, std::string_view) {
        if (keys.size() <= mostKeys && findKey(keys, key, 0) == keys.size()) {
            keys.emplace_back(key);
        }
    };
    return ObjectWalker(std::span<char>(line), add).walk();
}

} // namespace hazemap::input
