#include "core/import/row_source.h"

namespace hazemap::input {

std::size_t Record::usedWidth() const {
    std::size_t width = fields.size();
    while (width > 0 && fields[width - 1].empty()) {
        --width;
    }
    return width;
}

bool Record::isComment(std::size_t width) const {
    const std::string_view first = (*this)[0];
    if (!mayBeComment || (!first.starts_with('#') && !first.starts_with('%'))) {
        return false;
    }
    return malformed || first.size() == 1 || first[1] == ' ' || first[1] == first[0] || usedWidth() * 2 <= width ||
           fields.size() < width;
}

void Sample::take(std::shared_ptr<RowBlock> block, std::size_t mostRecords) {
    for (Record record; records.size() < mostRecords && block->next(record);) {
        records.push_back(record);
    }
    storage.push_back(std::move(block));
}

Sample RowSource::firstRecords(std::size_t count) {
    Sample sample;
    rewind();
    for (std::unique_ptr<RowBlock> block; sample.records.size() < count && (block = nextBlock());) {
        sample.take(std::move(block), count);
    }
    return sample;
}

} // namespace hazemap::input
