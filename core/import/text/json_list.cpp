#include "core/import/text/json_list.h"

#include "core/import/text/ascii.h"

namespace hazemap::input {

bool JsonList::recognises(std::string_view start) {
    start = trimmed(start);
    return start.starts_with('[') && trimmed(start.substr(1)).starts_with('{');
}

std::string JsonList::toLines(std::string_view piece) {
    std::string lines;
    lines.reserve(piece.size());
    for (const char byte : piece) {
        if (inString_) {
            lines += byte;
            inString_ = escaped_ || byte != '"';
            escaped_ = !escaped_ && byte == '\\';
        } else {
            addOutsideString(byte, lines);
        }
    }
    return lines;
}

void JsonList::addOutsideString(char byte, std::string& lines) {
    lineEndsOwed_ += byte == '\n' ? 1 : 0;
    if (isBlank(byte) || (byte == ',' && depth_ == 1)) {
        return;
    }
    for (; depth_ <= 1 && lineEndsOwed_ > 0; --lineEndsOwed_) {
        lines += '\n';
    }
    const bool opens = byte == '[' || byte == '{';
    const bool closes = byte == ']' || byte == '}';
    const bool enclosesList = (byte == '[' && depth_ == 0) || (byte == ']' && depth_ == 1);
    if (!enclosesList) {
        lines += byte;
    }
    depth_ += opens ? 1 : closes ? -1 : 0;
    inString_ = byte == '"';
    if (closes && depth_ == 1) {
        lines += '\n';
        --lineEndsOwed_;
    }
}

} // namespace hazemap::input
