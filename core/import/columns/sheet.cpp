#include "core/import/columns/sheet.h"

#include "core/import/input_limits.h"
#include "core/import/messages.h"

namespace hazemap::input {

Sample::Sample(const TextBlock& head, const Dialect& dialect, std::size_t mostRecords) {
    const auto block = std::make_shared<TextBlock>(head);
    RecordScanner scanner(*block, dialect);
    for (Record record; records.size() < mostRecords && scanner.next(record);) {
        records.push_back(record);
    }
    text = block;
}

TextBlock readHead(Source& source, const SourceFile& file, const QString& encoding) {
    constexpr std::ptrdiff_t enoughLines = 100;
    constexpr std::size_t enoughBytes = 4 * megabyte;
    // As JSON, a list comes as lines, and any other text as it is.
    TextReader reader(source.open(file), {.syntax = Syntax::JsonLines, .encoding = encoding});
    TextBlock head;
    std::ptrdiff_t lines = 0;
    for (TextBlock block; lines < enoughLines && head.text().size() < enoughBytes && reader.next(block);) {
        lines += std::ranges::count(block.text(), '\n');
        head.bytes.insert(head.text().size(), block.text());
        head.endsFile = block.endsFile;
    }
    return head;
}

QString Sheet::title(Index column) const {
    return names[column].empty() ? Import::tr("Column %1").arg(column + 1) : fromUtf8(names[column]);
}

void Sheet::takeSample(const TextBlock& head) {
    constexpr std::size_t sampleSize = 2000;
    sample = Sample(head, dialect, sampleSize);
    std::erase_if(sample.records, [this](const Record& record) {
        return record.line < firstLine || record.malformed || isComment(record) || !fits(record) ||
               (hasHeader && isHeader(record));
    });
}

} // namespace hazemap::input
