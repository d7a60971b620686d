#include "core/import/text/text_reader.h"

#include "core/import/input_limits.h"
#include "core/import/messages.h"
#include "core/import/text/ascii.h"
#include "core/import/text/record_scanner.h"

namespace hazemap::input {
namespace {

Offset countLines(std::string_view text) {
    // Byte-wide sums vectorise several times better than std::count.
    constexpr std::size_t stretch = 240;
    Offset lines = 0;
    for (std::size_t start = 0; start < text.size(); start += stretch) {
        std::uint8_t count = 0;
        for (const char byte : text.substr(start, stretch)) {
            count = static_cast<std::uint8_t>(count + (byte == '\n' ? 1 : 0));
        }
        lines += count;
    }
    return lines;
}

/// A last CR is left alone, since its LF may be still to come.
void replaceLoneReturns(std::string& text) {
    for (auto at = text.find('\r'); at != nowhere && at + 1 < text.size(); at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n') {
            text[at] = '\n';
        }
    }
}

bool startsField(std::string_view text, std::size_t at, const Dialect& dialect) {
    const char delimiter = dialect.delimiter.back();
    while (at > 0 && text[at - 1] != delimiter && (text[at - 1] == ' ' || text[at - 1] == '\t')) {
        --at;
    }
    return at == 0 || text[at - 1] == '\n' || text[at - 1] == delimiter;
}

bool isUtf8(std::string_view text) {
    return QByteArrayView(text.data(), static_cast<qsizetype>(text.size())).isValidUtf8();
}

UserError undecodable(const QString& file, Offset line, const QString& encoding) {
    return UserError(atLine(file, line,
                            Import::tr("the text is not valid %1. Name its encoding with --encoding, such as "
                                       "windows-1252, latin1 or utf-16.")
                                .arg(encoding)));
}

} // namespace

TextReader::TextReader(std::unique_ptr<ByteStream> stream, Dialect dialect, std::size_t blockSize)
    : stream_(std::move(stream)), dialect_(std::move(dialect)), blockSize_(blockSize) {
    const QByteArray name = dialect_.encoding.toLatin1();
    if (!name.isEmpty() && QStringConverter::encodingForName(name.constData()) != QStringConverter::Utf8) {
        decoder_ = std::make_unique<QStringDecoder>(name.constData());
        if (!decoder_->isValid()) {
            throw UserError(Import::tr("The encoding “%1” is not known. Try utf-8, windows-1252, latin1 or utf-16.")
                                .arg(dialect_.encoding));
        }
    }
}

bool TextReader::next(TextBlock& block) {
    std::string text = std::exchange(rest_, {});
    std::size_t end = 0;
    while (end == 0 && !ended_) {
        if (text.size() > longestLine) {
            checkText(text.substr(0, text.rfind(' ') + 1));
            throw UserError(atLine(stream_->name(), line_,
                                   Import::tr("a line is longer than the limit of %1 MB, or a quote is never closed.")
                                       .arg(longestLine / megabyte)));
        }
        append(text, std::max(blockSize_, std::min(text.size(), longestLine + 1 - text.size())));
        end = ended_ ? text.size() : endOfRecords(text);
    }
    if (text.empty()) {
        return false;
    }
    rest_ = text.substr(end);
    text.resize(end);
    checkText(text);
    block.firstLine = line_;
    block.endsFile = ended_;
    block.lines = countLines(text);
    line_ += block.lines;
    block.bytes = std::move(text.append(TextBlock::padding, '\n'));
    return true;
}

void TextReader::append(std::string& text, std::size_t count) {
    const std::size_t start = text.size();
    text.reserve(start + count + 1 + TextBlock::padding);
    text.resize(start + count);
    const std::size_t filled = stream_->read({text.data() + start, count});
    ended_ = filled < count;
    text.resize(start + filled);
    if (!started_ && dialect_.encoding.isEmpty()) {
        followByteOrderMark(text);
    }
    if (decoder_) {
        const QString decoded = decoder_->decode(QByteArrayView(text.data() + start, static_cast<qsizetype>(filled)));
        text.resize(start);
        if (ended_) { // Half a character at the very end is an error only once something follows it.
            [[maybe_unused]] const QString flushed = decoder_->decode(QByteArrayView("\0", 1));
        }
        if (decoder_->hasError()) {
            // ICU marks a single bad byte with the control character SUB.
            const auto before = std::count(decoded.begin(), std::ranges::find_first_of(decoded, u"\uFFFD\x1A"), u'\n');
            throw undecodable(stream_->name(), line_ + countLines(text) + before, dialect_.encoding);
        }
        text += decoded.toStdString();
    }
    if (!std::exchange(started_, true)) {
        inspectStart(text);
    }
    if (list_) {
        text.replace(start, nowhere, list_->toLines(std::string_view(text).substr(start)));
        if (ended_ && !list_->isClosed()) {
            throw UserError(
                inFile(stream_->name(), Import::tr("the JSON list is never closed, so it may be cut short.")));
        }
    }
    if (ended_ && !text.empty() && text.back() != '\n') {
        text += '\n';
    }
    replaceLoneReturns(text);
}

void TextReader::followByteOrderMark(std::string_view start) {
    const auto encoding = QStringConverter::encodingForData(QByteArrayView(start));
    if (encoding && encoding != QStringConverter::Utf8) {
        decoder_ = std::make_unique<QStringDecoder>(*encoding);
        dialect_.encoding = QLatin1String(decoder_->name());
    }
}

void TextReader::inspectStart(std::string& text) {
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.erase(0, 3);
    }
    if (dialect_.unwrapsJsonList && JsonList::recognises(text)) {
        list_.emplace();
    }
}

std::size_t TextReader::endOfRecords(std::string_view text) const {
    text = text.substr(0, text.rfind('\n') + 1);
    if (dialect_.splitLine || !dialect_.quotes) {
        return text.size();
    }
    std::vector<std::pair<std::size_t, std::size_t>> quoted;
    for (auto open = text.find('"'); open != nowhere; open = text.find('"', open + 1)) {
        if (!startsField(text, open, dialect_)) {
            continue;
        }
        const std::size_t close = closingQuote(text, open);
        if (close == nowhere) {
            // The field goes on in the next block, so its whole record belongs there.
            std::size_t end = text.rfind('\n', open) + 1;
            for (; !quoted.empty() && quoted.back().second >= end; quoted.pop_back()) {
                end = std::min(end, text.rfind('\n', quoted.back().first) + 1);
            }
            return end;
        }
        if (endOfQuotedField(text, close, dialect_) != nowhere) {
            quoted.emplace_back(open, close);
            open = close;
        }
    }
    return text.size();
}

void TextReader::checkText(std::string_view text) const {
    if (const std::size_t zero = text.find('\0'); zero != nowhere) {
        throw BinaryFile(atLine(stream_->name(), line_ + countLines(text.substr(0, zero)),
                                Import::tr("a zero byte shows that this is not plain text. If it is UTF-16, pass "
                                           "--encoding utf-16.")));
    }
    if (isUtf8(text)) {
        return;
    }
    Offset line = line_;
    for (auto end = text.find('\n'); end != nowhere && isUtf8(text.substr(0, end)); end = text.find('\n')) {
        text.remove_prefix(end + 1);
        ++line;
    }
    throw undecodable(stream_->name(), line, QStringLiteral("UTF-8"));
}

} // namespace hazemap::input
