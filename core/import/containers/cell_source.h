#pragma once

#include "core/data/string_list.h"
#include "core/import/row_source.h"

#include <functional>

namespace hazemap::input {

/// A block's worth of rows that were never lines of text.
struct Cells {
    StringList texts;
    std::vector<std::size_t> ends;
    std::vector<Offset> lines;
    double fractionDone = 1;
    bool isLast = false;

    void add(std::string_view cell);
    /// A row of empty cells is dropped.
    void endRow(Offset line);
    bool isFull() const;
};

/// One pass over the rows. Throws UserError or Cancelled.
class CellReader {
public:
    virtual ~CellReader() = default;
    /// Adds rows until `cells` is full, or marks it as the last.
    virtual void fill(Cells& cells) = 0;
};

/// Keeps the first blocks and the open reader, so that taking a sample costs no second pass.
class CellSource final : public RowSource {
public:
    using Opener = std::function<std::unique_ptr<CellReader>()>;

    CellSource(QString name, QString format, Opener open)
        : name_(std::move(name)), format_(std::move(format)), open_(std::move(open)) {}

    QString name() const override { return name_; }
    QString format() const override { return format_; }
    void rewind() override;
    std::unique_ptr<RowBlock> nextBlock() override;

    std::size_t margin = 0; ///< The empty columns before the table.
    std::size_t width = 0;  ///< Shorter rows are filled up to this.

private:
    QString name_;
    QString format_;
    Opener open_;
    std::unique_ptr<CellReader> reader_;
    std::vector<std::shared_ptr<const Cells>> head_;
    std::size_t served_ = 0;
    bool ended_ = false;
};

} // namespace hazemap::input
