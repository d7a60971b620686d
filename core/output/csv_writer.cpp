#include "core/output/csv_writer.h"

#include "core/import/formula_guard.h"

namespace hazemap {
namespace {

constexpr std::size_t bufferBytes = 1 << 16;

} // namespace

void CsvWriter::cell(std::string_view text) {
    separate();
    const std::string guarded = text_ == CsvText::Guarded ? guardFormulas(text) : std::string();
    text = text_ == CsvText::Guarded ? guarded : text;
    const auto needsQuotes = [](char byte) { return byte == ',' || byte == '"' || byte == '\r' || byte == '\n'; };
    if (std::ranges::none_of(text, needsQuotes)) {
        buffer_ += text;
        return;
    }
    buffer_ += '"';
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

void saveCsv(const QString& path, const std::function<void(CsvWriter&)>& write, const std::stop_token& stop,
             CsvText text) {
    const auto writeTo = [&write, text](const ByteSink& sink) {
        CsvWriter csv(sink, text);
        write(csv);
        csv.finish();
    };
    saveFile(path, writeTo, stop);
}

} // namespace hazemap
