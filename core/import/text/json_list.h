#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hazemap::input {

/// Rewrites a JSON list of objects as JSON Lines, a piece at a time. An object keeps the number of the line that it
/// starts on, unless it shares that line with another.
class JsonList {
public:
    static bool recognises(std::string_view start);

    std::string toLines(std::string_view piece);
    bool isClosed() const { return depth_ == 0; }

private:
    void addOutsideString(char byte, std::string& lines);

    std::int64_t depth_ = 0;
    std::int64_t lineEndsOwed_ = 0;
    bool inString_ = false;
    bool escaped_ = false;
};

} // namespace hazemap::input
