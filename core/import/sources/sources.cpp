#include "core/import/sources/sources.h"

#include "core/import/movielens.h"

namespace hazemap::input {
namespace {

bool isNamedLikeData(const SourceFile& file) {
    const QString name = file.plainName();
    const QStringList suffixes{"csv", "tsv",  "jsonl", "ndjson", "json", "log",
                               "dat", "data", "seq",   "mtx",    "tab",  "psv"};
    return suffixes.contains(name.section(u'.', -1)) || name.contains(u".log") || name.contains(u"access_log");
}

/// Such as the page that a failed download leaves.
bool isMarkup(const TextBlock& head) {
    const std::string start = lowered(trimmed(head.text()).substr(0, 9));
    return start.starts_with("<!doctype") || start.starts_with("<html") || start.starts_with("<?xml");
}

/// The files that hold the rows; none when each file is a document.
std::vector<SourceFile> dataFiles(Reading& reading) {
    const FileSet& source = reading.fileSet();
    if (const auto ratings = findMovieLensRatings(source)) {
        return {*ratings};
    }
    std::vector<SourceFile> files = source.files();
    if (!std::ranges::all_of(files, std::mem_fn(&SourceFile::describesOthers))) {
        std::erase_if(files, std::mem_fn(&SourceFile::describesOthers));
    }
    const bool wantsDocuments = reading.options.kind == DataKind::Documents;
    if (source.isSingleFile() || (files.size() == 1 && !wantsDocuments) ||
        (reading.options.kind && !wantsDocuments && std::ranges::none_of(files, isNamedLikeData))) {
        return files;
    }
    const std::size_t all = files.size();
    std::erase_if(files, std::not_fn(isNamedLikeData));
    return files.size() * 2 >= all || (reading.options.kind && !wantsDocuments) ? files : std::vector<SourceFile>();
}

bool openText(Reading& reading, Plan& plan) {
    static constexpr std::array formats{openMatrixMarket, openDeclaredSequences, openJson,
                                        openAccessLog,    openDelimited,         openLines};
    std::vector<SourceFile> files = dataFiles(reading);
    if (files.empty()) {
        return false;
    }
    const auto text = std::make_shared<TextSource>(reading.fileSet(), std::move(files),
                                                   Dialect{.encoding = reading.options.encoding});
    plan.sheet.source = text;
    plan.file = text->files[0];
    if (trimmed(text->head().text()).empty()) {
        throw UserError(inFile(text->name(), Import::tr("the file is empty.")));
    }
    if (isMarkup(text->head()) && reading.options.kind != DataKind::Documents) {
        throw UserError(inFile(text->name(), Import::tr("this is a web page or XML. Save the data as CSV.")));
    }
    return std::ranges::any_of(formats, [&](auto open) { return open(reading, *text, plan); });
}

bool refuseOfficeDocument(Reading& reading, Plan&) {
    if (reading.fileSet().isOfficeDocument()) {
        throw reading.error(Import::tr("this is a spreadsheet or an office document. Save it as CSV."));
    }
    return false;
}

} // namespace

void openSource(Reading& reading, Plan& plan) {
    // One that is not a file must come first. The last takes whatever is left.
    for (const auto open : {refuseOfficeDocument, openNetflix, openText, openDocumentFiles}) {
        if (open(reading, plan)) {
            return;
        }
    }
}

} // namespace hazemap::input
