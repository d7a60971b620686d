#include "core/project/csv_writer.h"

namespace hazemap {
namespace {

constexpr std::size_t bufferBytes = 1 << 16;

bool isPlainNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number);
}

bool isFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos && !isPlainNumber(text);
}

} // namespace

void CsvWriter::cell(std::string_view text) {
    separate();
    const bool quoted =
        std::ranges::any_of(text, [](char byte) { return byte == ',' || byte == '"' || byte == '\r' || byte == '\n'; });
    if (quoted) {
        buffer_ += '"';
    }
    if (isFormula(text)) {
        buffer_ += '\'';
    }
    if (!quoted) {
        buffer_ += text;
        return;
    }
    for (const char byte : text) {
        buffer_.append(byte == '"' ? 2 : 1, byte);
    }
    buffer_ += '"';
}

void CsvWriter::endRow() {
    buffer_ += '\n';
    inRow_ = false;
    if (buffer_.size() >= bufferBytes) {
        finish();
    }
}

void CsvWriter::finish() {
    sink_(buffer_);
    buffer_.clear();
}

void CsvWriter::separate() {
    if (inRow_) {
        buffer_ += ',';
    }
    inRow_ = true;
}

void saveCsv(const QString& path, const std::function<void(CsvWriter&)>& write, const std::stop_token& stop) {
    const auto writeTo = [&write](const ByteSink& sink) {
        CsvWriter csv(sink);
        write(csv);
        csv.finish();
    };
    saveFile(path, writeTo, stop);
}

} // namespace hazemap
