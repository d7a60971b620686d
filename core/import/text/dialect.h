#pragma once

#include <QString>

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace hazemap::input {

/// How the bytes of a text file become records.
struct Dialect {
    std::string delimiter = ","; ///< A space stands for any run of spaces and tabs.
    bool quotes = true;
    QString encoding; ///< Empty for UTF-8.
    /// Where no delimiter parts the fields: splits a line, which it may overwrite. False for a malformed line.
    std::function<bool(std::span<char> line, std::vector<std::string_view>& fields)> splitLine;
    std::size_t width = 0;        ///< The count of columns, once it is known.
    bool unwrapsJsonList = false; ///< Whether a JSON list comes as a line for each object.

    bool splitsOnSpaces() const { return delimiter.size() == 1 && delimiter[0] == ' '; }
};

} // namespace hazemap::input
