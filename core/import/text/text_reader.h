#pragma once

#include "core/import/errors.h"
#include "core/import/text/byte_stream.h"
#include "core/import/text/dialect.h"
#include "core/import/text/json_list.h"

#include <QStringDecoder>

#include <optional>

namespace hazemap::input {

/// Whole records of valid UTF-8. Every line ends in "\n" or "\r\n".
struct TextBlock {
    /// Line ends after the text, which spare the scanners the checks for its end.
    static constexpr std::size_t padding = 64;

    std::string bytes = std::string(padding, '\n');
    Offset firstLine = 1;
    Offset lines = 0;
    bool endsFile = false;

    std::string_view text() const { return {bytes.data(), bytes.size() - padding}; }
};

class BinaryFile : public UserError {
public:
    using UserError::UserError;
};

/// Decodes a stream and cuts it into blocks that can be scanned independently.
class TextReader {
public:
    static constexpr std::size_t usualBlockSize = std::size_t{256} * 1024;

    TextReader(std::unique_ptr<ByteStream> stream, Dialect dialect, std::size_t blockSize = usualBlockSize);

    bool next(TextBlock& block);
    Offset consumed() const { return stream_->consumed(); }

private:
    void append(std::string& text, std::size_t count);
    void followByteOrderMark(std::string_view start);
    void inspectStart(std::string& text);
    std::size_t endOfRecords(std::string_view text) const;
    void checkText(std::string_view text) const;

    std::unique_ptr<ByteStream> stream_;
    Dialect dialect_;
    std::size_t blockSize_;
    /// None for UTF-8, which is only checked. Never move a decoder: one that uses ICU then stops reporting errors.
    std::unique_ptr<QStringDecoder> decoder_;
    std::optional<JsonList> list_;
    std::string rest_;
    Offset line_ = 1;
    bool started_ = false;
    bool ended_ = false;
};

} // namespace hazemap::input
