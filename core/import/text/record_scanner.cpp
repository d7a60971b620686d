#include "core/import/text/record_scanner.h"

#include "core/import/text/ascii.h"
#include "core/kernels/byte_marks.h"

#include <QtEndian>

#include <bit>

namespace hazemap::input {
namespace {

bool isVisibleAscii(char byte) {
    return static_cast<signed char>(byte) > ' ';
}

/// Whether the text up to a closing quote is really several whole rows, between two quotes that were never a pair.
/// Prose has commas, so with them a few lines prove nothing.
bool swallowsRows(std::string_view text, std::size_t close, std::size_t fieldsBefore, const Dialect& dialect) {
    if (dialect.width < 2 || dialect.delimiter.size() > 1 || !contains(text.substr(0, close), "\n")) {
        return false;
    }
    std::size_t lines = 0;
    for (std::size_t start = 0; start <= close; ++lines) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        const auto delimiters = static_cast<std::size_t>(std::ranges::count(line, dialect.delimiter[0]));
        if ((start == 0 ? fieldsBefore : 0) + delimiters + 1 != dialect.width) {
            return false;
        }
        start += line.size() + 1;
    }
    return lines >= (dialect.delimiter == "\t" ? 2 : 5);
}

} // namespace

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

Sample firstRecordsOf(const TextBlock& head, const Dialect& dialect, std::size_t count) {
    Sample sample;
    sample.take(std::make_shared<RecordScanner>(head, dialect), count);
    return sample;
}

RecordScanner::RecordScanner(TextBlock block, Dialect dialect)
    : block_(std::move(block)), dialect_(std::move(dialect)), begin_(block_.bytes.data()), at_(begin_),
      end_(at_ + block_.text().size()), line_(block_.firstLine), firstOfDelimiter_(dialect_.delimiter[0]),
      onSpaces_(dialect_.splitsOnSpaces()) {
    endsFile = block_.endsFile;
    mostRows = block_.lines;
    bytes = block_.bytes.capacity();
}

bool RecordScanner::next(Record& record) {
    const bool isDelimited = !dialect_.splitLine;
    if (isDelimited && stops_.empty()) {
        stops_ = kernels::markBytes(block_.bytes, {firstOfDelimiter_, onSpaces_ ? '\t' : '\n', '\n'});
    }
    while (at_ < end_) {
        record.fields.clear();
        record.line = line_;
        record.malformed = false;
        record.mayBeComment = isDelimited;
        if (isDelimited) {
            splitDelimited(record);
        } else {
            splitLine(record);
        }
        ++line_;
        if (!record.fields.empty() && (!record.fields[0].empty() || record.usedWidth() > 0)) {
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

inline char* RecordScanner::findStop(char* from) const {
    constexpr std::ptrdiff_t bitsAlwaysRead = 56;
    for (;; from += bitsAlwaysRead) {
        const auto at = static_cast<std::size_t>(from - begin_);
        if (const quint64 ahead = qFromLittleEndian<quint64>(&stops_[at / 8]) >> at % 8) {
            return from + std::countr_zero(ahead);
        }
    }
}

inline char* RecordScanner::readPlain(char* start, Record& record) const {
    char* stop = findStop(start);
    if (dialect_.delimiter.size() > 1) {
        while (*stop != '\n' && !std::string_view(stop, end_).starts_with(dialect_.delimiter)) {
            stop = findStop(stop + 1);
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
    if (stop == nowhere || swallowsRows(text, close, record.fields.size(), dialect_)) {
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
    if (!dialect_.splitLine(line, record.fields)) {
        record.malformed = record.mayBeComment = true;
        record.fields.assign(1, text);
    }
}

} // namespace hazemap::input
