#include "core/import/sources/text_source.h"

#include "core/import/input_limits.h"

#include <QRegularExpression>

namespace hazemap::input {
namespace {

TextBlock readHead(FileSet& source, const SourceFile& file, const QString& encoding) {
    constexpr std::ptrdiff_t enoughLines = 100;
    constexpr std::size_t enoughBytes = 4 * megabyte;
    TextReader reader(source.open(file), {.encoding = encoding, .unwrapsJsonList = true});
    TextBlock head;
    std::ptrdiff_t lines = 0;
    for (TextBlock block; lines < enoughLines && head.text().size() < enoughBytes && reader.next(block);) {
        lines += std::ranges::count(block.text(), '\n');
        head.bytes.insert(head.text().size(), block.text());
        head.endsFile = block.endsFile;
    }
    return head;
}

/// Without numbers, and without the random tokens that Spark and Firehose put into the names of parts.
std::string lettersOfName(const SourceFile& file) {
    static const QRegularExpression numbering(QStringLiteral(R"([0-9a-f]*\d[0-9a-f]*|\P{L})"));
    return file.plainName().remove(numbering).toStdString();
}

class WithAddedCell final : public RowBlock {
public:
    WithAddedCell(std::unique_ptr<RowBlock> rows, const std::vector<std::string>& header, std::string_view cell)
        : RowBlock(*rows), rows_(std::move(rows)), header_(header), cell_(cell) {}

    bool next(Record& record) override {
        const bool found = rows_->next(record);
        const std::size_t width = header_.size() - 1;
        if (found && record.fields.size() >= width) {
            record.fields.resize(std::max(width, record.usedWidth()));
            record.fields.push_back(record[0] == header_[0] && record[width - 1] == header_[width - 1]
                                        ? std::string_view(header_.back())
                                        : cell_);
        }
        return found;
    }
    bool mayContain(std::string_view text) const override { return rows_->mayContain(text); }
    bool hasAtMost(std::size_t rows) const override { return rows_->hasAtMost(rows); }

private:
    std::unique_ptr<RowBlock> rows_;
    const std::vector<std::string>& header_;
    std::string_view cell_;
};

} // namespace

QString TextSource::format() const {
    const std::string_view mark = delimiter();
    return mark.empty()   ? formatName
           : mark == ","  ? Import::tr("comma-separated")
           : mark == ";"  ? Import::tr("semicolon-separated")
           : mark == "\t" ? Import::tr("tab-separated")
           : mark == " "  ? Import::tr("space-separated")
                          : Import::tr("separated by “%1”").arg(fromUtf8(mark));
}

void TextSource::rewind() {
    reader_.reset();
    file_ = 0;
    totalBytes_ = finishedBytes_ = 0;
    for (const SourceFile& file : files) {
        totalBytes_ += static_cast<double>(file.size);
    }
}

std::unique_ptr<RowBlock> TextSource::nextBlock() {
    for (; file_ < files.size(); ++file_) {
        if (!reader_) {
            reader_.emplace(fileSet_.open(files[file_]), dialect);
        }
        if (TextBlock text; reader_->next(text)) {
            Dialect own = dialect;
            if (afterBlock) {
                afterBlock(text.text(), dialect);
            }
            std::unique_ptr<RowBlock> block = std::make_unique<RecordScanner>(std::move(text), std::move(own));
            if (!addedCells.empty()) {
                block = std::make_unique<WithAddedCell>(std::move(block), header, addedCells[file_]);
            }
            const double bytesDone = finishedBytes_ + static_cast<double>(reader_->consumed());
            block->origin = files[file_].name;
            block->fractionDone = bytesDone > 0 && bytesDone < totalBytes_ ? bytesDone / totalBytes_ : 1;
            return block;
        }
        reader_.reset();
        finishedBytes_ += static_cast<double>(files[file_].size);
    }
    return nullptr;
}

Sample TextSource::firstRecords(std::size_t count) {
    // A file of a day or an hour may be too short to judge by.
    return files.size() > 1 ? RowSource::firstRecords(count) : firstRecordsOf(head(), dialect, count);
}

std::vector<std::string> TextSource::distinctNames() const {
    std::vector<std::string> names;
    if (std::ranges::any_of(
            files, [this](const SourceFile& file) { return lettersOfName(file) != lettersOfName(files[0]); })) {
        for (const SourceFile& file : files) {
            names.push_back(file.plainName().section(u'.', 0, 0).toStdString());
        }
    }
    return names;
}

const TextBlock& TextSource::head() {
    // The newest of some rotated logs is often empty.
    while (!head_ || (trimmed(head_->text()).empty() && files.size() > 1)) {
        files.erase(files.begin(), files.begin() + (head_ ? 1 : 0));
        head_ = readHead(fileSet_, files[0], dialect.encoding);
    }
    return *head_;
}

void TextSource::checkFilesMatch(const Reading& reading, bool hasHeader) const {
    const auto shapeOf = [&](const SourceFile& file) {
        return hasHeader ? firstLineOf(fileSet_, file, dialect.encoding) : lettersOfName(file);
    };
    const std::string first = files.size() > 1 ? shapeOf(files[0]) : std::string();
    for (const SourceFile& file : std::span(files).subspan(1)) {
        reading.checkStop();
        if (const std::string shape = shapeOf(file); shape != first && !(hasHeader && shape.empty())) {
            throw reading.error(Import::tr("it holds different data files, such as %1 and %2. Open one of them.")
                                    .arg(files[0].name, file.name));
        }
    }
}

Sheet sideSheet(Reading& reading, const SourceFile& file, Dialect dialect) {
    dialect.encoding = reading.options.encoding.isEmpty() ? dialect.encoding : reading.options.encoding;
    return {std::make_shared<TextSource>(reading.fileSet(), std::vector{file}, std::move(dialect))};
}

std::string firstLineOf(FileSet& fileSet, const SourceFile& file, const QString& encoding) {
    const TextBlock head = readHead(fileSet, file, encoding);
    return std::string(trimmed(head.text().substr(0, head.text().find('\n'))));
}

std::string delimiterFromOption(const QString& option) {
    if (option.contains(u'\n') || option.contains(u'\r') || option.contains(u'"')) {
        throw UserError(Import::tr("A delimiter cannot hold a line end or a quote."));
    }
    return option == u"tab" || option == u"\\t" ? "\t" : option == u"space" ? " " : option.toStdString();
}

void checkWidth(const Reading& reading, std::size_t width, std::size_t limit) {
    if (width > limit) {
        throw reading.error(Import::tr("it has more than %L1 columns, which is the limit.").arg(limit));
    }
}

} // namespace hazemap::input
