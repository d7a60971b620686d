#include "core/import/sources/text_source.h"

#include "core/import/input_limits.h"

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
            auto block = std::make_unique<RecordScanner>(std::move(text), dialect);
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

const TextBlock& TextSource::head() {
    if (!head_) {
        head_ = readHead(fileSet_, files[0], dialect.encoding);
    }
    return *head_;
}

void TextSource::checkFilesMatch(const Reading& reading, bool hasHeader) const {
    const auto shapeOf = [&](const SourceFile& file) {
        return hasHeader
                   ? firstLineOf(fileSet_, file, dialect.encoding)
                   : file.plainName().removeIf([](QChar character) { return !character.isLetter(); }).toStdString();
    };
    const std::string first = files.size() > 1 ? shapeOf(files[0]) : std::string();
    for (const SourceFile& file : std::span(files).subspan(1)) {
        reading.checkStop();
        if (shapeOf(file) != first) {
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
