#pragma once

#include <QString>

#include <string>
#include <vector>

namespace hazemap::input {

enum class Syntax { Delimited, JsonLines, AccessLog };

/// How bytes become records.
struct Dialect {
    Syntax syntax = Syntax::Delimited;
    std::string delimiter = ","; ///< A space stands for any run of spaces and tabs.
    bool quotes = true;
    std::vector<std::string> keys; ///< JSON: the key of each column; "a.b" for nested ones.
    QString encoding;              ///< Empty for UTF-8.

    bool splitsOnSpaces() const { return delimiter.size() == 1 && delimiter[0] == ' '; }
};

} // namespace hazemap::input
