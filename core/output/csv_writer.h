#pragma once

#include "core/output/save_file.h"

#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace hazemap {

enum class CsvText {
    Guarded, ///< Safe to open in a spreadsheet: see `guardFormulas`.
    Raw      ///< Exactly as it is, for scripts.
};

/// Writes UTF-8 CSV (RFC 4180, with LF line ends) that is the same in every locale.
class CsvWriter {
public:
    explicit CsvWriter(ByteSink sink, CsvText text = CsvText::Guarded) : sink_(std::move(sink)), text_(text) {}

    void cell(std::string_view text);
    void cell(const QString& text) { cell(std::string_view(text.toStdString())); }
    void cell(const char* text) { cell(std::string_view(text)); }

    /// With the fewest digits that read back as the same value. NaN is an empty cell.
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    void cell(Number number) {
        std::array<char, 32> digits;
        const char* end = std::isnan(number) ? digits.data()
                                             : std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        separate();
        buffer_.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
    }

    void cells(const auto&... values) { (cell(values), ...); }
    void endRow();
    void row(const auto&... values) {
        cells(values...);
        endRow();
    }

    /// Hands the remaining rows to the sink.
    void finish();

private:
    void separate();

    ByteSink sink_;
    CsvText text_;
    std::string buffer_;
    bool inRow_ = false;
};

/// Saves whatever `write` puts into the writer, atomically.
void saveCsv(const QString& path, const std::function<void(CsvWriter&)>& write, const std::stop_token& stop = {},
             CsvText text = CsvText::Guarded);

} // namespace hazemap
