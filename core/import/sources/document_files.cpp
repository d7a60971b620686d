#include "core/import/attributes.h"
#include "core/import/input_limits.h"
#include "core/import/sources/sources.h"
#include "core/import/words.h"

namespace hazemap::input {
namespace {

/// Nothing for a file that is not text, such as a picture among the documents.
std::optional<std::string> readText(Reading& reading, const SourceFile& file, std::exception_ptr& firstRefusal) {
    const std::size_t blockSize = std::min<std::size_t>(file.size + 1024, TextReader::usualBlockSize);
    TextReader reader(reading.fileSet().open(file), {.quotes = false, .encoding = reading.options.encoding}, blockSize);
    std::string text;
    try {
        for (TextBlock block; reader.next(block);) {
            text += block.text();
            if (text.size() > longestDocument) {
                throw UserError(inFile(
                    file.name,
                    Import::tr("a document is longer than the limit of %1 MB.").arg(longestDocument / megabyte)));
            }
        }
    } catch (const BinaryFile&) {
        firstRefusal = firstRefusal ? firstRefusal : std::current_exception();
        return std::nullopt;
    }
    std::erase(text, '\r');
    return text;
}

/// Each file's folder, without the folders that all of them are in.
StringList foldersOf(const StringList& paths) {
    std::string_view common = paths.empty() ? std::string_view() : paths[0];
    for (std::size_t row = 0; row < paths.size(); ++row) {
        common = {common.begin(), std::ranges::mismatch(common, paths[row]).in1};
    }
    const std::size_t start = common.rfind('/') + 1;
    StringList folders;
    for (std::size_t row = 0; row < paths.size(); ++row) {
        const std::string_view path = paths[row].substr(start);
        folders.add(contains(path, "/") ? path.substr(0, path.rfind('/')) : std::string_view());
    }
    return folders;
}

Documents readDocumentFiles(Reading& reading, const Plan&) {
    const std::vector<SourceFile>& files = reading.fileSet().files();
    Documents documents;
    std::exception_ptr firstRefusal;
    for (const SourceFile& file : files) {
        reading.checkStop();
        reading.tally.countRows();
        if (const auto text = readText(reading, file, firstRefusal)) {
            documents.rows.ids.add(file.name.toStdString());
            documents.texts.add(trimmed(*text));
        } else {
            reading.tally.skipMany(Skip::NotText, 1);
        }
        if (reading.tally.rows() % 256 == 0 || file.size > megabyte) {
            reading.needMemory(5 * static_cast<double>(documents.texts.bytes.size()));
            reading.control.report(static_cast<double>(reading.tally.rows()) / static_cast<double>(files.size()));
        }
    }
    if (documents.texts.empty() && firstRefusal) {
        std::rethrow_exception(firstRefusal);
    }
    addAttribute(documents.rows, makeAttribute("Folder", foldersOf(documents.rows.ids), CellFormat("none", '.'), true));
    countWords(reading, documents);
    return documents;
}

} // namespace

bool openDocumentFiles(Reading& reading, Plan& plan) {
    plan.kind = DataKind::Documents;
    plan.reader = {.title = Import::tr("text files"), .readOther = readDocumentFiles, .isFixed = true};
    // There are no rows to preview, so the sample lists the files.
    const std::vector<SourceFile>& files = reading.fileSet().files();
    Sample& sample = plan.sheet.sample;
    for (const SourceFile& file : std::span(files).first(std::min(files.size(), recordsJudged))) {
        const auto name = std::make_shared<std::string>(file.name.toStdString());
        sample.storage.push_back(name);
        sample.records.push_back({{*name}, sample.storage.size()});
    }
    return true;
}

} // namespace hazemap::input
