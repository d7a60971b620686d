#include "core/import/containers/cell_source.h"

#include "core/import/input_limits.h"
#include "core/import/text/ascii.h"

namespace hazemap::input {
namespace {

constexpr std::size_t blocksKept = 16;

class CellBlock final : public RowBlock {
public:
    CellBlock(std::shared_ptr<const Cells> cells, const CellSource& source)
        : cells_(std::move(cells)), margin_(source.margin), width_(source.width) {
        origin = source.name();
        endsFile = cells_->isLast;
        mostRows = cells_->lines.size();
        bytes = cells_->texts.bytes.size() + cells_->texts.size() * sizeof(Offset);
        fractionDone = cells_->fractionDone;
    }

    bool next(Record& record) override {
        if (row_ == mostRows) {
            return false;
        }
        record.fields.clear();
        for (std::size_t cell = row_ == 0 ? 0 : cells_->ends[row_ - 1]; cell < cells_->ends[row_]; ++cell) {
            record.fields.push_back(cells_->texts[cell]);
        }
        record.fields.resize(std::max(record.fields.size(), margin_ + width_));
        // Whatever stands in the margin goes to the end, where it makes the row too wide.
        std::ranges::rotate(record.fields, record.fields.begin() + static_cast<std::ptrdiff_t>(margin_));
        record.fields.resize(std::max(record.usedWidth(), width_));
        record.line = cells_->lines[row_++];
        return true;
    }

    bool hasAtMost(std::size_t rows) const override { return mostRows - row_ <= rows; }

private:
    std::shared_ptr<const Cells> cells_;
    std::size_t margin_;
    std::size_t width_;
    std::size_t row_ = 0;
};

} // namespace

void Cells::add(std::string_view cell) {
    texts.add(trimmed(cell));
}

void Cells::endRow(Offset line) {
    const std::size_t start = ends.empty() ? 0 : ends.back();
    if (texts.offsets[start] == texts.bytes.size()) {
        texts.offsets.resize(start + 1);
    } else {
        ends.push_back(texts.size());
        lines.push_back(line);
    }
}

bool Cells::isFull() const {
    return texts.bytes.size() + texts.size() * sizeof(Offset) >= megabyte / 4;
}

void CellSource::rewind() {
    // A query may give its rows in another order each time, so a new pass keeps nothing of the last.
    if (served_ > head_.size()) {
        reader_.reset();
        head_.clear();
        ended_ = false;
    }
    served_ = 0;
}

std::unique_ptr<RowBlock> CellSource::nextBlock() {
    if (served_ < head_.size()) {
        return std::make_unique<CellBlock>(head_[served_++], *this);
    }
    if (ended_) {
        return nullptr;
    }
    const auto cells = std::make_shared<Cells>();
    try {
        reader_ = reader_ ? std::move(reader_) : open_();
        reader_->fill(*cells);
    } catch (...) {
        served_ = head_.size() + 1; // A reader that has failed cannot go on.
        throw;
    }
    ended_ = cells->isLast;
    if (served_++ < blocksKept) {
        head_.push_back(cells);
    }
    return std::make_unique<CellBlock>(cells, *this);
}

} // namespace hazemap::input
