#include "core/import/text/record_scanner.h"

#include "core/import/text/access_log.h"
#include "core/import/text/ascii.h"
#include "core/import/text/json_line.h"

#include <QtEndian>

#include <bit>

namespace hazemap::input {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// The first of `a`, `b` or a line end, found eight bytes at a time.
char* findStop(char* at, char a, char b) {
    constexpr quint64 ones = 0x0101010101010101;
    const auto matches = [](quint64 word, char byte) {
        const quint64 difference = word ^ (ones * static_cast<unsigned char>(byte));
        return (difference - ones) & ~difference;
    };
    for (;; at += sizeof(quint64)) {
        const auto word = qFromLittleEndian<quint64>(at);
        if (const quint64 found = (matches(word, a) | matches(word, b) | matches(word, '\n')) & (ones << 7)) {
            return at + std::countr_zero(found) / 8;
        }
    }
}

bool isVisibleAscii(char byte) {
    return static_cast<signed char>(byte) > ' ';
}

} // namespace

std::size_t Record::usedWidth() const {
    std::size_t width = fields.size();
    while (width > 0 && fields[width - 1].empty()) {
        --width;
    }
    return width;
}

bool Record::isComment(std::size_t width) const {
    const std::string_view first = (*this)[0];
    if (!first.starts_with('#') && !first.starts_with('%')) {
        return false;
    }
    return malformed || first.size() == 1 || first[1] == ' ' || first[1] == first[0] || usedWidth() * 2 <= width ||
           fields.size() < width || first == "#Fields:";
}

std::size_t closingQuote(std::string_view text, std::size_t open) {
    std::size_t close = text.find('"', open + 1);
    while (close != nowhere && close + 1 < text.size() && text[close + 1] == '"') {
        close = text.find('"', close + 2);
    }
    return close;
}

std::size_t endOfQuotedField(std::string_view text, std::size_t close, const Dialect& dialect) {
    for (std::size_t at = close + 1; at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == dialect.delimiter[0] && text.substr(at).starts_with(dialect.delimiter)) ||
            (text[at] == '\t' && dialect.splitsOnSpaces())) {
            return at;
        }
        if (!isBlank(text[at])) {
            break;
        }
    }
    return nowhere;
}

RecordScanner::RecordScanner(TextBlock& block, const Dialect& dialect)
    : dialect_(dialect), at_(block.bytes.data()), end_(at_ + block.text().size()), line_(block.firstLine),
      firstOfDelimiter_(dialect.delimiter[0]), onSpaces_(dialect.splitsOnSpaces()) {}

bool RecordScanner::next(Record& record) {
    while (at_ < end_) {
        record.fields.clear();
        record.line = line_;
        record.malformed = false;
        if (dialect_.syntax == Syntax::Delimited) {
            splitDelimited(record);
        } else {
            splitLine(record);
        }
        ++line_;
        if (record.usedWidth() > 0) {
            return true;
        }
    }
    return false;
}

bool RecordScanner::hasAtMost(std::size_t lines) const {
    const auto nextFilled = [this](char* at) {
        return std::find_if(at, end_, [](char byte) { return isLetter(byte) || isDigit(byte); });
    };
    char* at = nextFilled(at_);
    for (; lines > 0; --lines) {
        at = nextFilled(std::find(at, end_, '\n'));
    }
    return at == end_;
}

void RecordScanner::splitDelimited(Record& record) {
    for (char* start = at_;;) {
        while ((*start == ' ' || *start == '\t' || *start == '\r') && (onSpaces_ || *start != firstOfDelimiter_)) {
            ++start;
        }
        char* stop = start;
        if (*start != '\n' || !onSpaces_) {
            stop = *start == '"' && dialect_.quotes ? readQuoted(start, record) : readPlain(start, record);
        }
        if (*stop == '\n') {
            at_ = stop + 1;
            return;
        }
        start = stop + dialect_.delimiter.size();
    }
}

inline char* RecordScanner::readPlain(char* start, Record& record) const {
    const char alternative = onSpaces_ ? '\t' : firstOfDelimiter_;
    char* stop = findStop(start, firstOfDelimiter_, alternative);
    if (dialect_.delimiter.size() > 1) {
        while (*stop != '\n' && !std::string_view(stop, end_).starts_with(dialect_.delimiter)) {
            stop = findStop(stop + 1, firstOfDelimiter_, alternative);
        }
    }
    std::string_view field(start, stop);
    if (!field.empty() && !(isVisibleAscii(field.front()) && isVisibleAscii(field.back()))) {
        field = trimmed(field);
    }
    record.fields.emplace_back(field.data(), field.size());
    return stop;
}

char* RecordScanner::readQuoted(char* start, Record& record) {
    const std::string_view text(start, end_);
    const std::size_t close = closingQuote(text, 0);
    const std::size_t stop = close == nowhere ? nowhere : endOfQuotedField(text, close, dialect_);
    if (stop == nowhere) {
        return readPlain(start, record);
    }
    char* out = start + 1;
    for (std::size_t at = 1; at < close; ++at) {
        const char byte = text[at];
        at += byte == '"' ? 1 : 0;
        line_ += byte == '\n' ? 1 : 0;
        if (byte != '\r') {
            *out++ = byte;
        }
    }
    record.fields.push_back(trimmed({start + 1, out}));
    return start + stop;
}

void RecordScanner::splitLine(Record& record) {
    const std::span<char> line(at_, std::string_view(at_, end_).find('\n'));
    at_ += line.size() + 1;
    const std::string_view text = trimmed({line.data(), line.size()});
    if (text.empty()) {
        return;
    }
    const bool understood = dialect_.syntax == Syntax::JsonLines ? splitJsonLine(line, dialect_.keys, record.fields)
                                                                 : splitAccessLine(text, record.fields);
    if (!understood) {
        record.malformed = true;
        record.fields.assign(1, text);
    }
}

} // namespace hazemap::input
