#pragma once

#include "core/import/columns/sheet.h"
#include "core/import/reading.h"
#include "core/import/text/record_scanner.h"

namespace hazemap::input {

/// The rows of one or more text files of the same shape.
class TextSource final : public RowSource {
public:
    TextSource(FileSet& fileSet, std::vector<SourceFile> parts, Dialect spelling)
        : files(std::move(parts)), dialect(std::move(spelling)), fileSet_(fileSet) {}

    QString name() const override { return files[0].name; }
    QString format() const override;
    std::string_view delimiter() const override { return dialect.splitLine ? std::string_view() : dialect.delimiter; }
    void rewind() override;
    std::unique_ptr<RowBlock> nextBlock() override;
    Sample firstRecords(std::size_t count) override;

    /// The start of the first file that is not empty: enough lines to tell its format.
    const TextBlock& head();
    /// Throws unless the files are plainly parts of one: they have the same header, or else names that differ in
    /// numbers.
    void checkFilesMatch(const Reading& reading, bool hasHeader) const;

    /// Each file's name without its suffix, if these differ in more than their numbers; else nothing.
    std::vector<std::string> distinctNames() const;

    std::vector<SourceFile> files;
    std::vector<std::string> addedCells; ///< Per file: a last cell for each of its rows. Or empty.
    std::vector<std::string> header;     ///< With the name of that cell.
    /// Changes the dialect for the blocks that follow this text.
    std::function<void(std::string_view, Dialect&)> afterBlock;
    Dialect dialect;
    QString formatName; ///< Where no delimiter names it.

private:
    FileSet& fileSet_;
    std::optional<TextBlock> head_;
    std::optional<TextReader> reader_;
    std::size_t file_ = 0;
    double totalBytes_ = 0;
    double finishedBytes_ = 0;
};

/// A side file whose format is known. The user's encoding comes before the dialect's.
Sheet sideSheet(Reading& reading, const SourceFile& file, Dialect dialect);

std::string firstLineOf(FileSet& fileSet, const SourceFile& file, const QString& encoding);

/// The characters that ReadOptions::delimiter stands for.
std::string delimiterFromOption(const QString& option);

/// Throws if there are more columns than `limit`.
void checkWidth(const Reading& reading, std::size_t width, std::size_t limit);

} // namespace hazemap::input
