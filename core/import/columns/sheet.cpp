#include "core/import/columns/sheet.h"

#include "core/import/messages.h"

namespace hazemap::input {

QString Sheet::title(Index column) const {
    return names[column].empty() ? Import::tr("Column %1").arg(column + 1) : fromUtf8(names[column]);
}

void Sheet::takeSample() {
    constexpr std::size_t sampleSize = 2000;
    sample = source->firstRecords(sampleSize);
    std::erase_if(sample.records, [this](const Record& record) {
        return record.line < firstLine || record.malformed || isComment(record) || !fits(record) ||
               (hasHeader && isHeader(record));
    });
}

} // namespace hazemap::input
