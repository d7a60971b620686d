#include "core/import/sources/sources.h"

#include "core/import/columns/column_option.h"
#include "core/import/columns/vocabulary.h"
#include "core/import/containers/containers.h"
#include "core/import/movielens.h"

namespace hazemap::input {
namespace {

bool isNamedLikeData(const SourceFile& file) {
    const QString name = file.plainName();
    const QStringList suffixes{"csv", "tsv",  "jsonl", "ndjson", "json", "log",
                               "dat", "data", "seq",   "mtx",    "tab",  "psv"};
    return suffixes.contains(name.section(u'.', -1)) || name.contains(u".log") || name.contains(u"access_log");
}

/// CloudFront and Firehose give their logs no suffix.
bool startsAsLog(FileSet& fileSet, const SourceFile& file) {
    std::string start(1000, ' ');
    fileSet.open(file)->read(start);
    const std::string_view line = std::string_view(start).substr(0, start.find('\n'));
    return (start.starts_with('#') && contains(start, "#Fields:")) || start.starts_with("{\"") ||
           (contains(line, "] \"") && contains(line, " HTTP/"));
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
    if (!wantsDocuments && std::ranges::none_of(files, isNamedLikeData) && startsAsLog(reading.fileSet(), files[0])) {
        return files;
    }
    const auto others = std::ranges::stable_partition(files, isNamedLikeData);
    if (others.size() * 2 > files.size() && (!reading.options.kind || wantsDocuments)) {
        return {};
    }
    if (!others.empty()) {
        reading.note(
            Import::tr("Files that were not read: %L1, such as %2.").arg(others.size()).arg(others.front().name));
    }
    files.erase(others.begin(), others.end());
    return files;
}

/// Where files with the same header have names of their own, those say something about their rows.
void addFileColumn(TextSource& text, Plan& plan) {
    Sheet& sheet = plan.sheet;
    if (plan.reader || !sheet.hasHeader || sheet.allowsShortRows ||
        findColumn(sheet, QStringLiteral("file")) != noIndex) {
        return;
    }
    text.addedCells = text.distinctNames();
    if (!text.addedCells.empty()) {
        sheet.fileColumn = static_cast<Index>(sheet.width());
        sheet.names.emplace_back("file");
        text.header = sheet.names;
        plan.filesAreTypes = std::ranges::any_of(text.addedCells, [&text](const std::string& name) {
            return weightOfType(name) != weightOfType(text.addedCells[0]);
        });
        plan.profiles.clear();
    }
}

bool openText(Reading& reading, Plan& plan) {
    static constexpr std::array formats{openMatrixMarket, openDeclaredSequences, openJson, openW3cLog,
                                        openAccessLog,    openDelimited,         openLines};
    std::vector<SourceFile> files = dataFiles(reading);
    if (files.empty()) {
        return false;
    }
    const auto text = std::make_shared<TextSource>(reading.fileSet(), std::move(files),
                                                   Dialect{.encoding = reading.options.encoding});
    plan.sheet.source = text;
    if (trimmed(text->head().text()).empty()) {
        throw UserError(inFile(text->name(), Import::tr("the file is empty.")));
    }
    if (isMarkup(text->head()) && reading.options.kind != DataKind::Documents) {
        throw UserError(inFile(text->name(), Import::tr("this is a web page or XML. Save the data as CSV.")));
    }
    plan.file = text->files[0];
    const bool opened = std::ranges::any_of(formats, [&](auto open) { return open(reading, *text, plan); });
    addFileColumn(*text, plan);
    return opened;
}

} // namespace

void openSource(Reading& reading, Plan& plan) {
    // One that is not a file must come first. The last takes whatever is left.
    for (const auto open : {openDatabase, openSpreadsheet, openXes, openNpy, refuseForeignFormat, openNetflix, openText,
                            openDocumentFiles}) {
        if (open(reading, plan)) {
            return;
        }
    }
}

} // namespace hazemap::input
